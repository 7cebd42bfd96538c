import {
  BROKEN,
  ballisticsOf,
  breedOf,
  clamp,
  classOf,
  contains,
  cornersOf,
  distance,
  gunOf,
  gunsOf,
  isClearBetween,
  type Killer,
  MAX_CHAT_LENGTH,
  type Obstacle,
  offeredBranches,
  offeredPerks,
  overlaps,
  type Point,
  passFor,
  STATS,
  TICK_RATE,
  toRadians,
  unpackMeans,
  unspentPoints,
  viewAround,
} from '@guncircle/shared';
import type * as api from './api.ts';
import { castOf, type LiveFrame } from './arena/frame.ts';
import { matchView } from './arena/match-view.ts';
import { BotTalk } from './bot-talk.ts';
import type { Connection } from './connection.ts';

function indexOf(id: string, ids: readonly string[], what: string): number {
  if (!ids.includes(id))
    throw new TypeError(`There is no ${what} ${JSON.stringify(id)}. There are: ${ids.join(', ')}.`);
  return ids.indexOf(id);
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

const obstacleView = ({
  kind,
  x,
  y,
  width,
  height,
  radius,
  slant,
  team,
  direction,
  exit,
}: Obstacle): api.ObstacleView => ({
  kind,
  x,
  y,
  width,
  height,
  ...(radius > 0 && { radius }),
  ...(slant && { corners: cornersOf(slant) }),
  ...(team > 0 && { team }),
  ...(kind === 'boost' && { direction: toRadians(direction) }),
  ...(exit && { to: { ...exit } }),
});

function missionView({ mission, notes }: LiveFrame['roster'], tick: number): api.MissionView | null {
  if (!mission) return null;
  const { id, name, status, bag } = mission;
  const objectives = mission.objectives.map(({ endsAt, ...objective }) => ({
    ...objective,
    secondsLeft: Math.max(0, Math.ceil((endsAt - tick) / TICK_RATE)),
  }));
  return { id, name, status, objectives, bag, notes };
}

/** The public face of a `Connection`: ids from the content where the inside has numbers. */
export class BotConnection implements api.ArenaConnection {
  readonly inner: Connection;

  private readonly talking: BotTalk;
  constructor(connection: Connection) {
    this.inner = connection;
    this.talking = new BotTalk(connection);
  }

  onTick(listener: (view: api.ArenaView) => void): () => void {
    return this.inner.onTick((frame) => listener(this.viewOf(frame)));
  }

  onKill(listener: (kill: api.Kill) => void): () => void {
    return this.inner.events.add((event) => {
      if (event.type !== 'kill') return;
      const { kind, item } = unpackMeans(this.inner.rules, event.means);
      const victim = this.fighter({ zombie: false, id: event.victim });
      listener({ killer: this.fighter(event.killer), victim, cause: item?.id ?? kind });
    });
  }

  onDeath(listener: (death: api.Death) => void): () => void {
    return this.inner.events.add((event) => {
      if (event.type !== 'death') return;
      const { killer, ticksAlive, kills, level } = event.death;
      listener({ killer: killer && this.fighter(killer), secondsAlive: ticksAlive / TICK_RATE, kills, level });
    });
  }

  onClose(listener: (reason: Error) => void): () => void {
    return this.inner.onClose(listener);
  }

  control(controls: Partial<api.Controls>): void {
    this.inner.control(controls);
  }

  upgrade(stat: api.Stat): void {
    this.inner.choose({ kind: 'upgrade', index: indexOf(stat, STATS, 'stat') });
  }

  chooseBranch(id: string): void {
    this.inner.choose({ kind: 'branch', index: 1 + indexOf(id, idsOf(this.inner.rules.branches), 'branch') });
  }

  choosePerk(stat: api.Stat): void {
    this.inner.choose({ kind: 'perk', index: indexOf(stat, STATS, 'stat') });
  }

  switchGun(id: string): void {
    this.inner.choose({ kind: 'gun', index: indexOf(id, idsOf(this.inner.rules.guns), 'gun') });
  }

  reload(): void {
    this.inner.choose({ kind: 'reload', index: 0 });
  }

  canHit(point: Point): boolean {
    const { rules, session } = this.inner;
    const { prediction, terrain } = session.world;
    const { state } = prediction;
    const reach = gunOf(rules, state).barrelLength + ballisticsOf(rules, state).range;
    return distance(state, point) <= reach && isClearBetween(terrain, state, point);
  }

  ready(isReady: boolean = true): void {
    this.inner.order({ type: 'ready', isReady: Boolean(isReady) });
  }

  chooseTeam(team: number): void {
    if (!Number.isSafeInteger(team)) throw new TypeError('A team is a whole number from 1.');
    this.inner.order({ type: 'team', team });
  }

  start(): void {
    this.inner.order({ type: 'start' });
  }

  say(text: string, to: 'room' | 'team' = 'room'): void {
    if (typeof text !== 'string' || text.length > MAX_CHAT_LENGTH)
      throw new TypeError(`A message is text of up to ${MAX_CHAT_LENGTH} characters.`);
    indexOf(to, ['room', 'team'], 'audience');
    this.inner.say({ type: 'say', text, to });
  }

  ping({ x, y }: Point): void {
    if (!Number.isFinite(x + y)) throw new TypeError('A point has a finite x and y.');
    const inside = (value: number): number => Math.round(clamp(value, 0, this.inner.session.world.terrain.size));
    this.inner.say({ type: 'ping', x: inside(x), y: inside(y) });
  }

  onChat(listener: (line: api.ChatView) => void): () => void {
    return this.inner.chat.messages.add((message) => {
      if (message.type !== 'line') return;
      const { name, to, text = null, phrase = null, at = null } = message;
      listener({ name, to, text, phrase, at });
    });
  }

  talk(id: string): Promise<api.PassageView> {
    return this.talking.open(id);
  }

  choose(choice: number): Promise<api.PassageView> {
    return this.talking.choose(choice);
  }

  answer(text: string): Promise<api.PassageView> {
    return this.talking.answer(text);
  }

  note(): Promise<void> {
    return this.talking.note();
  }

  leave(): Promise<void> {
    return this.inner.leave();
  }

  private fighter({ zombie, id }: Killer): api.Fighter {
    const { rules, roster, session } = this.inner;
    if (zombie) return { id: null, name: breedOf(rules, { breed: id }).name, you: false };
    return { id, name: roster.get(id).name, you: id === session.world.playerId };
  }

  private viewOf({
    self: { state, vitals, ...self },
    players,
    bullets,
    orbs,
    zombies,
    entities,
    fallen,
    match,
    roster,
    tick,
    terrain: { size: arenaSize, npcSpawns },
  }: LiveFrame): api.ArenaView {
    const { rules, session } = this.inner;
    const { obstacles, wear } = session.world.terrain;
    const view = viewAround(self, arenaSize);
    const branchId = (branch: number): string => classOf(rules, { branch }).branch?.id as string;
    return {
      self: {
        ...self,
        upgradePoints: unspentPoints(state),
        ranks: Object.fromEntries(STATS.map((stat, index) => [stat, state.ranks[index]])) as api.SelfView['ranks'],
        branchId: branchId(state.branch) ?? null,
        branchOffers: offeredBranches(rules, state).map(branchId),
        perkOffers: offeredPerks(state, vitals, match).map((stat) => STATS[stat] as api.Stat),
        gunId: gunOf(rules, state).id,
        gunIds: gunsOf(rules, state).map((gun) => gunOf(rules, { gun }).id),
        bulletSpeed: ballisticsOf(rules, state).speed,
        reloading: state.reloading > 0,
      },
      players,
      bullets,
      orbs,
      zombies,
      entities: entities.map(({ id, kind, x, y, radius, length, angle, friendly }) => ({
        id,
        kind,
        x,
        y,
        radius,
        length,
        angle,
        friendly,
      })),
      fallen,
      match: matchView(match, roster),
      mission: missionView(roster, tick),
      characters: npcSpawns.flatMap(({ npc, x, y }) => {
        const character = castOf(this.inner)[npc];
        return character && contains(view, { x, y }) ? { id: character.id, name: character.name, x, y } : [];
      }),
      obstacles: obstacles
        .filter((obstacle) => wear[obstacle.id] !== BROKEN && overlaps(view, obstacle))
        .map((it) => ({ ...obstacleView(it), ...(it.kind === 'door' && { open: (state.doors & passFor(it)) !== 0 }) })),
      arenaSize,
    };
  }
}
