import type { ArenaEvent, Connection, LiveFrame, ShownSelf } from '@guncircle/sdk';
import { distance, type Flight, gunOf, type SwarmPhase } from '@guncircle/shared';
import { EFFECTS, shotOf } from './effects.ts';
import type { Speaker } from './speaker.ts';

/** In world units. Others' shots fade to nothing at this distance. */
const EARSHOT = 900;
const OTHERS_LOUDNESS = 0.5;
/** Pellets that land together, a heap of orbs, or a crowd's shots make one sound. */
const REPEAT_MS = 60;

/** A copy of what is listened for in a frame, whose own state is changed in place. */
interface Moment {
  alive: boolean;
  shots: number;
  level: number;
  xp: number;
  coins: number;
  medkits: number;
  swarm: SwarmPhase;
  match: LiveFrame['match']['phase'];
}

/** Decides what is heard, from the arena's events and from what changes between frames. */
export class Cues {
  private readonly connection: Connection;
  private readonly speaker: Speaker;
  private readonly playedAt = new Map<keyof typeof EFFECTS, number>();
  private readonly heardBullets = new WeakSet<object>();
  private heardOtherAt = -Infinity;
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
      match: frame.match.phase,
    };
    this.last = now;
    if (!last) return;
    if (last.alive && alive) this.hearSelf(last, now, frame.self);
    this.hearOthers(frame);
    if (swarm !== last.swarm && swarm === 'gathering') this.play('swarmGathers');
    if (swarm !== last.swarm && swarm === 'hunting') this.play('zombiesCome');
    if (last.match === 'breather' && now.match === 'playing') this.play('zombiesCome');
  }

  private play(effect: keyof typeof EFFECTS): void {
    const now = performance.now();
    if (now < (this.playedAt.get(effect) ?? -Infinity) + REPEAT_MS) return;
    this.playedAt.set(effect, now);
    this.speaker.play(EFFECTS[effect]);
  }

  private hearSelf(before: Moment, now: Moment, self: ShownSelf): void {
    if (now.shots > before.shots) this.speaker.play(shotOf(gunOf(this.connection.rules, self)));
    if (now.level > before.level) this.play('levelUp');
    else if (now.xp > before.xp) this.play('orb');
    if (now.coins > before.coins || now.medkits > before.medkits) this.play('coin');
  }

  private hearOthers({ focus }: LiveFrame): void {
    const { rules, session } = this.connection;
    const now = performance.now();
    let previous: Flight | null = null;
    for (const bullet of session.world.otherBullets.incoming.values()) {
      if (this.heardBullets.has(bullet)) continue;
      this.heardBullets.add(bullet);
      const { flight } = bullet;
      const isNextPellet = previous?.born === flight.born && previous.x === flight.x && previous.y === flight.y;
      previous = flight;
      const nearness = 1 - distance(focus, flight) / EARSHOT;
      if (isNextPellet || nearness <= 0 || now < this.heardOtherAt + REPEAT_MS) continue;
      this.heardOtherAt = now;
      const placing = { loudness: OTHERS_LOUDNESS * nearness, pan: (flight.x - focus.x) / EARSHOT };
      this.speaker.play(shotOf(gunOf(rules, flight)), placing);
    }
  }
}
