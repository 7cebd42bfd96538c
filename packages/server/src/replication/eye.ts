import { areAllies, secondsToTicks } from '@guncircle/shared';
import { isWatcher, type Player, type World } from '../arena/world.ts';

/** The view stays on a death this long before it moves on. */
const OWN_DEATH_TICKS = secondsToTicks(1);
const OTHER_DEATH_TICKS = secondsToTicks(3);

/** Whose view a client gets: its own in life, its killer's or an ally's in death, and anyone's for a watcher. */
export class Eye {
  private followed: Player | null = null;
  private readonly world: World;
  private readonly self: Player;

  constructor(world: World, self: Player) {
    this.world = world;
    this.self = self;
  }

  get viewer(): Player {
    return this.followed ?? this.self;
  }

  /** Call before each snapshot. */
  update(): void {
    const { world, self } = this;
    if (this.followed && !(this.mayFollow(this.followed) && world.players.includes(this.followed)))
      this.followed = null;
    const { viewer } = this;
    if (viewer.alive || world.tick < viewer.diedAt + (viewer === self ? OWN_DEATH_TICKS : OTHER_DEATH_TICKS)) return;
    const choices = this.choices();
    const best = choices.find((player) => player === self.killer) ?? choices.find(({ bot }) => !bot) ?? choices[0];
    this.followed = best ?? this.followed;
  }

  turn(step: 1 | -1): void {
    // The keys that turn are those that one was dodging with.
    if (this.world.tick < this.self.diedAt + OWN_DEATH_TICKS) return;
    const choices = this.choices();
    const place = choices.indexOf(this.viewer);
    this.followed = choices.at((place < 0 && step < 0 ? -1 : place + step) % choices.length) ?? this.followed;
  }

  private choices(): Player[] {
    return this.world.players.filter((player) => player.alive && this.mayFollow(player));
  }

  private mayFollow(player: Player): boolean {
    const { self } = this;
    return !self.alive && (isWatcher(self) || player === self.killer || areAllies(self, player));
  }
}
