import { cosSteps, FULL_TURN, sinSteps, stepsBetween, wrapSteps } from '../math/angle.ts';
import { clamp } from '../math/geometry.ts';
import { classOf, offeredBranches, type Rules } from './branch-system.ts';
import { PLAYER_RADIUS, TICK_RATE } from './constants.ts';
import { magazineSize, type Shot, startReload, stepGun, switchGun } from './gun-system.ts';
import { moveCircle } from './movement.ts';
import { FIGHT_TICKS, isInOutpost, passesOf } from './outposts.ts';
import type { Choice, Input, PlayerState } from './player.ts';
import { canUpgrade, statFactor } from './progression.ts';
import type { Terrain } from './terrain.ts';

const BASE_SPEED = 260 / TICK_RATE;
/** A half turn takes two ticks. */
export const MAX_TURN_PER_TICK = FULL_TURN / 4;

/** One tick of one player. The server runs it to decide, and the client runs it to predict. */
export function stepPlayer(rules: Rules, terrain: Terrain, state: PlayerState, input: Input): Shot | null {
  if (!state.alive) return null;
  if (input.choice) applyChoice(rules, state, input.choice);
  const turn = stepsBetween(state.aim, input.aim);
  state.aim = wrapSteps(state.aim + clamp(turn, -MAX_TURN_PER_TICK, MAX_TURN_PER_TICK));

  const speed = input.move === null ? 0 : BASE_SPEED * statFactor(rules, state, 'speed');
  const heading = input.move ?? 0;
  moveCircle(state, PLAYER_RADIUS, cosSteps(heading) * speed, sinSteps(heading) * speed, terrain, passesOf(state));
  // Whoever is fighting is outside, which saves looking.
  const shot = stepGun(rules, state, input.shooting && (state.fighting > 0 || !isInOutpost(terrain, state)));
  state.fighting = shot ? FIGHT_TICKS : Math.max(0, state.fighting - 1);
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
  // A branch may resize magazines: a new gun comes full, and no gun holds more than fits.
  rules.guns.forEach((gun, index) => {
    const size = magazineSize(rules, state, gun);
    state.ammo[index] = owned.includes(index) ? Math.min(size, state.ammo[index] as number) : size;
  });
  switchGun(rules, state, classOf(rules, state).guns[owned.length] ?? state.gun);
}
