import {
  type Ability,
  type AbilityKind,
  abilityAge,
  abilityOf,
  abilityZone,
  angleTo,
  classOf,
  distance,
  packMeans,
  RAM_REACH,
  toRadians,
  type Zone,
} from '@guncircle/shared';
import { foesIn, ramInto, seenAt, strike, strikeAround } from '../combat/strikes.ts';
import { showRing } from '../entities/blast.ts';
import { releaseDrones } from '../entities/drone.ts';
import { throwGrenade } from '../entities/grenade.ts';
import { spreadHealing } from '../entities/heal.ts';
import { layMine } from '../entities/mine.ts';
import { buildTurret } from '../entities/turret.ts';
import { raiseWall } from '../entities/wall.ts';
import { isCreature, type Player } from '../world/entity-types.ts';
import { PATIENCE_TICKS } from '../world/input-queue.ts';
import { reveal, sideOf } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import { powerOf } from './deployed.ts';

/** A pulled body lands this far from the puller's centre. */
const PULLED_TO = 80;

/** `time` is the moment that was on the player's screen. */
type Effect<Kind extends AbilityKind> = (world: World, player: Player, ability: Ability<Kind>, time: number) => void;

const meansFor = ({ rules }: World, player: Player): number => packMeans('ability', classOf(rules, player).ability);

const scaled = <Blow extends { damage: number }>(world: World, player: Player, blow: Blow): Blow => ({
  ...blow,
  damage: blow.damage * powerOf(world, player),
});

/** What each kind does when its wind-up ends. A dash, a cloak and a scan are all in the player's own state. */
const EFFECTS: { [Kind in AbilityKind]?: Effect<Kind> } = {
  ram(_, player) {
    player.rammed = [];
  },
  shove(world, player, ability, time) {
    showRing(world, player, ability.radius);
    strikeAround(world, player, scaled(world, player, ability), meansFor(world, player), time);
  },
  pull(world, player, ability, time) {
    const zone = abilityZone(ability, player, toRadians(player.aim)) as Zone;
    const [foe] = foesIn(world, sideOf(player), zone, time)
      .filter(({ body }) => isCreature(body))
      .sort((a, b) => distance(player, a) - distance(player, b));
    if (!foe) return;
    const blow = scaled(world, player, { damage: ability.damage, push: distance(player, foe.body) - PULLED_TO });
    strike(world, player, foe.body, blow, meansFor(world, player), angleTo(foe.body, player));
  },
  heal: spreadHealing,
  grenade: throwGrenade,
  mine: layMine,
  wall: raiseWall,
  turret: buildTurret,
  drones: releaseDrones,
};

/** Call after each step of a player who is using their ability. */
export function applyAbility(world: World, player: Player, viewTick: number): void {
  const { timing } = classOf(world.rules, player);
  const { kind } = timing;
  const age = abilityAge(timing, player);
  // Whatever others must be able to answer gives its user away, as a shot does.
  if (age <= 0 && kind !== 'dash' && kind !== 'cloak') reveal(world, player);
  if (age + timing.windUp === 0) player.abilityEndsAt = world.tick + timing.windUp + timing.active + PATIENCE_TICKS;
  if (age === 0 || (age > 0 && kind === 'ram')) takeEffect(world, player, age, seenAt(world, viewTick));
}

function takeEffect(world: World, player: Player, age: number, time: number): void {
  const ability = abilityOf(world.rules, player);
  if (age === 0) (EFFECTS[ability.kind] as Effect<AbilityKind> | undefined)?.(world, player, ability, time);
  if (ability.kind === 'ram')
    ramInto(world, player, scaled(world, player, ability), RAM_REACH, meansFor(world, player), time);
}
