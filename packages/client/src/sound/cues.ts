import type { ArenaEvent, Connection, LiveFrame, ShownSelf } from '@guncircle/sdk';
import {
  clamp,
  distance,
  type Flight,
  type MatchStatus,
  PLAYER_RADIUS,
  type SwarmPhase,
  touchesZone,
} from '@guncircle/shared';
import type { EFFECTS } from './effects.ts';
import type { Speaker } from './speaker.ts';

/** In world units. Others' shots fade to nothing at this distance. */
const EARSHOT = 900;
const OTHERS_LOUDNESS = 0.5;
/** Pellets that land together, a heap of orbs, or a crowd's shots make one sound. */
const REPEAT_MS = 60;

const FRESH_TICKS = 6;
/** A copy of what is listened for in a frame, whose own state is changed in place. */
interface Moment {
  alive: boolean;
  shots: number;
  level: number;
  xp: number;
  coins: number;
  medkits: number;
  swarm: SwarmPhase;
  abilityReady: boolean;
  charging: boolean;
  /** Changes when a supply drop is taken. */
  supplies: number;
  /** Whether a warning lies under the player. */
  isWarned: boolean;
  match: MatchStatus;
}

/** Decides what is heard, from the arena's events and from what changes between frames. */
export class Cues {
  private readonly connection: Connection;
  private readonly speaker: Speaker;
  private readonly playedAt = new Map<keyof typeof EFFECTS, number>();
  private readonly heardBullets = new WeakSet<object>();
  private heardOtherAt = -Infinity;
  private heardBlast = 0;
  private last: Moment | null = null;

  constructor(connection: Connection, speaker: Speaker) {
    this.connection = connection;
    this.speaker = speaker;
  }

  note(event: ArenaEvent): void {
    if (event.type === 'hit') this.play(event.fatal ? 'kill' : 'hit');
    if (event.type === 'hurt' || event.type === 'death') this.play(event.type);
  }

  update(frame: LiveFrame): void {
    const { last } = this;
    const { alive, level, xp, coins, state, vitals } = frame.self;
    const { swarm } = frame.match;
    const now = {
      alive,
      level,
      xp,
      coins: coins + vitals.unsavedCoins,
      shots: state.shots,
      medkits: vitals.medkits,
      swarm,
      abilityReady: frame.self.abilityReady,
      charging: frame.self.charging,
      supplies: state.gift + state.boost,
      isWarned: frame.entities.some(
        (it) => it.kind === 'warning' && !it.friendly && touchesZone(it, frame.self, PLAYER_RADIUS),
      ),
      match: frame.match,
    };
    this.last = now;
    if (!last) return;
    if (last.alive && alive) this.hearSelf(last, now, frame.self);
    this.hearOthers(frame);
    this.hearBlasts(frame);
    if (now.match !== last.match) this.hearMatch(last.match, now.match);
    if (swarm !== last.swarm && swarm === 'gathering') this.play('swarmGathers');
    if (swarm !== last.swarm && swarm === 'hunting') this.play('zombiesCome');
  }

  private hearMatch(before: MatchStatus, now: MatchStatus): void {
    const has = ({ markers }: MatchStatus, kind: string): boolean => markers.some((it) => it.kind === kind);
    const carriers = ({ markers }: MatchStatus): number =>
      markers.filter((it) => it.kind === 'flag' && it.id > 0).length;
    const isCounting = ({ phase, isPaused }: MatchStatus): boolean => phase === 'countdown' || isPaused;
    for (const kind of ['supply', 'boss'] as const) if (has(now, kind) && !has(before, kind)) this.play(kind);
    if (before.phase === 'breather' && now.phase === 'playing') this.play('zombiesCome');
    if (isCounting(now) && now.secondsLeft !== before.secondsLeft && now.secondsLeft <= 3) this.play('count');
    if (isCounting(before) && !isCounting(now)) this.play('go');
    if (carriers(now) > carriers(before)) this.play('flag');
    if (now.phase === 'over' && before.phase !== 'over') this.play('over');
    else if (has(now, 'flag') && now.scores.some((score, team) => score > (before.scores[team] ?? score)))
      this.play('point');
  }
  private play(effect: keyof typeof EFFECTS): void {
    const now = performance.now();
    if (now < (this.playedAt.get(effect) ?? -Infinity) + REPEAT_MS) return;
    this.playedAt.set(effect, now);
    this.speaker.playEffect(effect);
  }

  private hearSelf(before: Moment, now: Moment, self: ShownSelf): void {
    if (now.shots > before.shots) this.speaker.playShot(this.connection.rules, self.gun);
    if (now.abilityReady !== before.abilityReady) this.play(now.abilityReady ? 'abilityReady' : 'ability');
    if (now.charging && !before.charging) this.play('charge');
    if (now.isWarned && !before.isWarned) this.play('warning');
    if (now.supplies !== before.supplies) this.play('levelUp');
    if (now.level > before.level) this.play('levelUp');
    else if (now.xp > before.xp) this.play('orb');
    if (now.coins > before.coins || now.medkits > before.medkits) this.play('coin');
  }

  private hearBlasts({ entities, focus }: LiveFrame): void {
    const blast = entities.findLast(({ kind }) => kind === 'blast');
    if (!blast || blast.id === this.heardBlast || blast.age > FRESH_TICKS) return;
    this.heardBlast = blast.id;
    const loudness = 1 - distance(focus, blast) / (2 * EARSHOT);
    this.speaker.playEffect('blast', {
      loudness,
      pan: clamp((blast.x - focus.x) / EARSHOT, -1, 1),
    });
  }

  private hearOthers({ focus }: LiveFrame): void {
    const { rules, session } = this.connection;
    const now = performance.now();
    let previous: Flight | null = null;
    for (const bullet of session.world.otherBullets.incoming.values()) {
      if (this.heardBullets.has(bullet)) continue;
      this.heardBullets.add(bullet);
      const { flight } = bullet;
      const isNextPellet = previous?.born === flight.born && previous.gun === flight.gun;
      previous = flight;
      const nearness = 1 - distance(focus, flight) / EARSHOT;
      if (isNextPellet || nearness <= 0 || now < this.heardOtherAt + REPEAT_MS) continue;
      this.heardOtherAt = now;
      const placing = { loudness: OTHERS_LOUDNESS * nearness, pan: (flight.x - focus.x) / EARSHOT };
      this.speaker.playShot(rules, flight.gun, placing);
    }
  }
}
