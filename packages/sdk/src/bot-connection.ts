import {
  BROKEN,
  ballisticsOf,
  breedOf,
  classOf,
  distance,
  gunOf,
  gunsOf,
  isClearBetween,
  type Killer,
  offeredBranches,
  overlaps,
  type Point,
  STATS,
  TICK_RATE,
  unpackMeans,
  unspentPoints,
  viewAround,
} from '@guncircle/shared';
import type * as api from './api.ts';
import type { LiveFrame } from './arena/frame.ts';
import type { Connection } from './connection.ts';

function indexOf(id: string, ids: readonly string[], what: string): number {
  if (!ids.includes(id))
    throw new TypeError(`There is no ${what} ${JSON.stringify(id)}. There are: ${ids.join(', ')}.`);
  return ids.indexOf(id);
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** The public face of a `Connection`: ids from the content where the inside has numbers. */
export class BotConnection implements api.ArenaConnection {
  readonly inner: Connection;

  constructor(connection: Connection) {
    this.inner = connection;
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

  leave(): Promise<void> {
    return this.inner.leave();
  }

  private fighter({ zombie, id }: Killer): api.Fighter {
    const { rules, roster, session } = this.inner;
    if (zombie) return { id: null, name: breedOf(rules, { breed: id }).name, you: false };
    return { id, name: roster.get(id).name, you: id === session.world.playerId };
  }

  private viewOf({
    self: { state, vitals: _, ...self },
    players,
    bullets,
    orbs,
    zombies,
    entities,
    fallen,
    match: { mode, phase, secondsLeft, scores, wave, zombiesLeft },
    terrain: { size: arenaSize },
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
      match: { mode, phase, secondsLeft, scores, wave, zombiesLeft },
      obstacles: obstacles
        .filter((obstacle) => wear[obstacle.id] !== BROKEN && overlaps(view, obstacle))
        .map(({ kind, x, y, width, height, radius }) => ({ kind, x, y, width, height, ...(radius > 0 && { radius }) })),
      arenaSize,
    };
  }
}
