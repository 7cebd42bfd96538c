import { areAllies, type Point, secondsToTicks } from '@guncircle/shared';
import { isOut } from '../match/sides.ts';
import { isWatcher, type Player } from '../world/entity-types.ts';
import { isHiddenFrom } from '../world/sight.ts';
import type { World } from '../world/world.ts';

/** The view stays on a death this long before it moves on. */
const OWN_DEATH_TICKS = secondsToTicks(1);
const OTHER_DEATH_TICKS = secondsToTicks(3);

/**
 * Where a client looks from: its own body in life, its killer's or an ally's in death, and anyone's for a watcher.
 * Following a player lends their position, never their sight into cover.
 */
export class SpectatorCamera {
  /** It shows the whole map, and follows nobody. */
  readonly seesAll: boolean;
  private followed: Player | null = null;
  private lastSeenAt: Point;
  private readonly world: World;
  private readonly self: Player;

  constructor(world: World, self: Player, seesAll: boolean) {
    this.seesAll = seesAll;
    this.world = world;
    this.self = self;
    this.lastSeenAt = self;
  }

  get viewer(): Player {
    return this.followed ?? this.self;
  }

  /** It waits while the followed player hides, because what comes into a moving view would trace their steps. */
  get position(): Point {
    return this.followed ? this.lastSeenAt : this.self;
  }

  /** Call before each snapshot. */
  update(): void {
    this.moveOn();
    const { viewer } = this;
    if (viewer === this.self || this.isInSight(viewer)) this.lastSeenAt = { x: viewer.x, y: viewer.y };
  }

  turn(step: 1 | -1): void {
    // The keys that turn are those that one was dodging with.
    if (this.world.tick < this.self.diedAt + OWN_DEATH_TICKS) return;
    const choices = this.choices();
    const index = choices.indexOf(this.viewer);
    this.followed = choices.at((index < 0 && step < 0 ? -1 : index + step) % choices.length) ?? this.followed;
  }

  /** Finds someone to follow in place of a player who has died or left. */
  private moveOn(): void {
    const { world, self } = this;
    if (this.followed && !(this.mayFollow(this.followed) && world.players.includes(this.followed)))
      this.followed = null;
    const { viewer } = this;
    if (viewer.alive || world.tick < viewer.diedAt + (viewer === self ? OWN_DEATH_TICKS : OTHER_DEATH_TICKS)) return;
    const choices = this.choices();
    const inSight = choices.filter((player) => this.isInSight(player));
    const best = choices.find((player) => player === self.killer) ?? inSight.find(({ bot }) => !bot) ?? inSight[0];
    this.followed = best ?? choices[0] ?? this.followed;
  }

  private isInSight(player: Player): boolean {
    return player.alive && !isHiddenFrom(this.world, this.self, player);
  }

  private choices(): Player[] {
    return this.world.players.filter((player) => player.alive && this.mayFollow(player));
  }

  /** One whose whole side is out may follow anyone, and one who can still be revived only allies. */
  private mayFollow(player: Player): boolean {
    const { self, world } = this;
    if (self.alive || this.seesAll) return false;
    if (isWatcher(self) || areAllies(self, player)) return true;
    return world.mode.respawns ? player === self.killer : isOut(world, self);
  }
}
