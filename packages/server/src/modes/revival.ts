import { clamp, distance, type Fallen, magazineSize, maxHp, REVIVE_DISTANCE, secondsToTicks } from '@guncircle/shared';
import { killPlayer } from '../arena/damage.ts';
import { spawnAt } from '../arena/spawning.ts';
import type { Gains, Player, World } from '../arena/world.ts';

export const REVIVE_TICKS = secondsToTicks(2.5);
/** Progress drains at this share of the rate at which it builds, so that one can step out to dodge. */
const DRAIN = 0.25;
const REVIVED_HEALTH = 0.5;

/** Players who are down keep all that they have gained, and get up when an ally stands by them. */
export class Revival {
  private readonly down = new Map<Player, { gains: Gains; ticks: number }>();

  private readonly known = new WeakSet<Player>();
  /** How many have left during this wave while down. As many newcomers arrive down, or leaving would be a cure. */
  private deserters = 0;

  get fallen(): Fallen[] {
    return Array.from(this.down, ([{ id, x, y }, { ticks }]) => ({ id, x, y, progress: ticks / REVIVE_TICKS }));
  }

  step(world: World): void {
    for (const player of this.down.keys()) if (!world.players.includes(player) && !player.bot) this.deserters++;
    for (const player of world.players) {
      if (this.known.has(player)) continue;
      this.known.add(player);
      if (this.deserters === 0 || player.bot) continue;
      this.deserters--;
      killPlayer(world, player, null);
    }
    for (const event of world.events) {
      if (event.type !== 'death') continue;
      this.down.set(event.victim, { gains: event.gains, ticks: 0 });
      Object.assign(event.victim, event.gains);
    }
    for (const [player, entry] of this.down) {
      const isHelped = world.players.some((other) => other.alive && distance(other, player) <= REVIVE_DISTANCE);
      entry.ticks = clamp(entry.ticks + (isHelped ? 1 : -DRAIN), 0, REVIVE_TICKS);
      if (!world.players.includes(player)) this.down.delete(player);
      else if (entry.ticks === REVIVE_TICKS) this.raise(world, player, entry.gains);
    }
  }

  raiseAll(world: World): void {
    this.deserters = 0;
    for (const [player, { gains }] of this.down) this.raise(world, player, gains);
  }

  forgetAll(): void {
    this.deserters = 0;
    this.down.clear();
  }

  private raise(world: World, player: Player, gains: Gains): void {
    this.down.delete(player);
    spawnAt(world, player, player);
    Object.assign(player, gains);
    player.ammo = world.rules.guns.map((gun) => magazineSize(world.rules, player, gun));
    player.maxHp = maxHp(world.rules, player);
    player.hp = player.maxHp * REVIVED_HEALTH;
  }
}
