import { FULL_TURN, stepsBetween, wrapSteps } from '../math/angle.ts';
import { clamp } from '../math/geometry.ts';
import { abilityAge, stepAbility } from './ability-system.ts';
import { classOf, offeredBranches, type Rules } from './branch-system.ts';
import { PLAYER_RADIUS, TICK_RATE } from './constants.ts';
import { holdFire, magazineSize, type Shot, startReload, stepGun, switchGun } from './gun-system.ts';
import { walk } from './movement.ts';
import { FIGHT_TICKS, isInOutpost, passesOf } from './outposts.ts';
import type { Choice, Input, PlayerState } from './player.ts';
import { canUpgrade, statFactor } from './progression.ts';
import type { Terrain } from './terrain.ts';

/** A half turn takes two ticks. */
export const MAX_TURN_PER_TICK = FULL_TURN / 4;

/** During a wind-up: about 130 degrees a second, so that a warning on the ground can be stepped out of. */
const AIMED_TURN_PER_TICK = Math.floor(FULL_TURN / 160);

/** One tick of one player. The server runs it to decide, and the client runs it to predict. */
export function stepPlayer(rules: Rules, terrain: Terrain, state: PlayerState, input: Input): Shot | null {
  if (!state.alive) return null;
  if (input.choice) applyChoice(rules, state, input.choice);
  if (state.frozen > 0) {
    state.frozen--;
    state.aim = input.aim;
    state.vx = state.vy = 0;
    return null;
  }
  const { timing } = classOf(rules, state);
  stepAbility(timing, terrain, state, input);
  const { usingAbility } = state;
  const age = abilityAge(timing, state);
  const isWindingUp = usingAbility && age < 0;
  // Up to the tick in which it strikes, or it could swing away from its warning at the last moment.
  const isAimed = usingAbility && age <= 0 && (timing.kind === 'ram' || timing.kind === 'pull');
  const most = isAimed ? AIMED_TURN_PER_TICK : MAX_TURN_PER_TICK;
  state.aim = wrapSteps(state.aim + clamp(stepsBetween(state.aim, input.aim), -most, most));

  const haste = usingAbility && age >= 0 ? timing.haste : 1;
  const speed =
    input.move === null ? 0 : (rules.arena.player.speed / TICK_RATE) * statFactor(rules, state, 'speed') * haste;
  walk(state, PLAYER_RADIUS, input.move ?? 0, speed, terrain, passesOf(state));

  if (isWindingUp) holdFire(rules, state);
  // Whoever is fighting is outside, which saves looking.
  const shooting =
    input.shooting && !isWindingUp && !terrain.isPeaceful && (state.fighting > 0 || !isInOutpost(terrain, state));
  const shot = stepGun(rules, state, shooting);
  const isAttacking = shot !== null || state.charge > 0;
  if (isAttacking && timing.kind === 'cloak') state.usingAbility = false;
  state.fighting = isAttacking ? FIGHT_TICKS : Math.max(0, state.fighting - 1);
  return shot;
}

/** A choice that the player has not earned changes nothing. */
export function applyChoice(rules: Rules, state: PlayerState, { kind, index }: Choice): void {
  if (kind === 'reload') startReload(rules, state);
  if (kind === 'gun') switchGun(rules, state, index);
  if (kind === 'upgrade' && canUpgrade(state, index)) state.ranks[index] = (state.ranks[index] as number) + 1;
  if (kind === 'branch' && offeredBranches(rules, state).includes(index)) takeBranch(rules, state, index);
}

function takeBranch(rules: Rules, state: PlayerState, branch: number): void {
  const owned = classOf(rules, state).guns;
  state.branch = branch;
  state.abilityCooldown = 0;
  state.usingAbility = false;
  // A branch may resize magazines: a new gun comes full, and no gun holds more than fits.
  rules.guns.forEach((gun, index) => {
    const size = magazineSize(rules, state, gun);
    state.ammo[index] = owned.includes(index) ? Math.min(size, state.ammo[index] as number) : size;
  });
  switchGun(rules, state, classOf(rules, state).guns[owned.length] ?? state.gun);
}
