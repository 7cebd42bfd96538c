import type { Gun } from '../content/guns.ts';
import { cosSteps, degreesToSteps, sinSteps, wrapSteps } from '../math/angle.ts';
import { noise } from '../math/random.ts';
import { classOf, gunOf, gunsOf, type Rules } from './branch-system.ts';
import { quantise, secondsToTicks, TICK_RATE } from './constants.ts';
import type { PlayerState } from './player.ts';
import { statFactor } from './progression.ts';

/** The share of its recoil that a gun keeps each tick. */
export const RECOIL_KEPT = 0.9;
const MAX_RECOIL = Math.round(degreesToSteps(35));
const SWITCH_TICKS = secondsToTicks(0.3);
/** The share of its damage that a charging gun does when it is only tapped. */
const LEAST_POWER = 0.2;
/** In one shot, from all its barrels. */
export const MAX_BULLETS_PER_SHOT = 24;
export const PATTERN_BITS = 5;
/** Within these two, a pellet's path drawn backwards from the tip always ends inside the shooter. */
export const MAX_SPREAD = 40;
export const MAX_BARREL_LENGTH = 60;

/** How a player's bullets fly. All are whole numbers. */
export interface Ballistics {
  gun: number;
  /** World units a second. */
  speed: number;
  range: number;
  /** The width of the cone, in steps of a turn. */
  spread: number;
}

/** One pull of the trigger. */
export interface Shot {
  /** The shooter's centre. */
  x: number;
  y: number;
  /** Aim plus recoil, in steps of a turn. */
  angle: number;
  /** Decides how the pellets scatter and to which side the gun kicks. */
  pattern: number;
  ballistics: Ballistics;
  /** Below 1 for a gun that was let go before it was charged. Only the shooter and the server know it. */
  power?: number;
}

export const recoilSide = (pattern: number): number => (pattern % 2 === 0 ? -1 : 1);

export const magazineSize = (rules: Rules, state: PlayerState, gun: Gun = gunOf(rules, state)): number =>
  Math.max(1, Math.round(gun.magazine * classOf(rules, state).multipliers.magazine));

export const reloadTicks = (rules: Rules, state: PlayerState): number =>
  Math.max(1, secondsToTicks(gunOf(rules, state).reloadTime / statFactor(rules, state, 'reload')));

export function ballisticsOf(rules: Rules, state: PlayerState): Ballistics {
  const gun = gunOf(rules, state);
  const { range, accuracy } = classOf(rules, state).multipliers;
  return {
    gun: state.gun,
    speed: Math.ceil(gun.bulletSpeed * statFactor(rules, state, 'bulletSpeed')),
    range: Math.round(gun.range * range),
    spread: Math.round(degreesToSteps(Math.min(MAX_SPREAD, gun.spread / accuracy))),
  };
}

const cooldownTicks = (rules: Rules, state: PlayerState, seconds: number): number =>
  quantise((seconds * TICK_RATE) / statFactor(rules, state, 'reload'));

/** Ends a charge or a burst. */
export function holdFire(rules: Rules, state: PlayerState): void {
  // Or cutting each burst short would be a way to fire faster.
  if (state.burst > 0) state.cooldown += cooldownTicks(rules, state, gunOf(rules, state).cooldown);
  state.charge = 0;
  state.burst = 0;
}

export const chargeTicks = (rules: Rules, state: PlayerState): number =>
  Math.ceil((gunOf(rules, state).charge * TICK_RATE) / statFactor(rules, state, 'reload'));

export function startReload(rules: Rules, state: PlayerState): void {
  if (state.reloading === 0 && (state.ammo[state.gun] as number) < magazineSize(rules, state)) {
    state.reloading = reloadTicks(rules, state);
    holdFire(rules, state);
  }
}

/** The cooldown carries over and each gun keeps its own rounds, so switching never speeds up fire. */
export function switchGun(rules: Rules, state: PlayerState, gun: number): void {
  if (gun === state.gun || !gunsOf(rules, state).includes(gun)) return;
  holdFire(rules, state);
  state.gun = gun;
  state.reloading = 0;
  state.cooldown = Math.max(state.cooldown, SWITCH_TICKS);
}

/** One tick of firing, recoil recovery and reloading. */
export function stepGun(rules: Rules, state: PlayerState, shooting: boolean): Shot | null {
  const ready = state.cooldown < 1 && state.reloading === 0 && state.ammo[state.gun] !== 0;
  const power = ready && (shooting || state.burst + state.charge > 0) ? pullTrigger(rules, state, shooting) : 0;
  const shot = power > 0 ? fire(rules, state, power) : null;
  state.cooldown = Math.max(0, state.cooldown - 1);
  state.recoil = (state.recoil * RECOIL_KEPT) | 0;
  if (state.reloading > 0 && --state.reloading === 0) state.ammo[state.gun] = magazineSize(rules, state);
  if (state.ammo[state.gun] === 0) startReload(rules, state);
  return shot;
}

/** Gives the power of the shot that is due, or 0 while the gun charges. It fires when it is full or is let go. */
function pullTrigger(rules: Rules, state: PlayerState, isHeld: boolean): number {
  if (gunOf(rules, state).charge === 0) return 1;
  const full = chargeTicks(rules, state);
  if (isHeld && state.burst === 0 && ++state.charge < full) return 0;
  return LEAST_POWER + (1 - LEAST_POWER) * Math.min(1, state.charge / full);
}

function fire(rules: Rules, state: PlayerState, power: number): Shot {
  const gun = gunOf(rules, state);
  const angle = wrapSteps(state.aim + state.recoil);
  const pattern = Math.floor(noise(state.seed, state.shots) * 2 ** PATTERN_BITS);
  const kick = Math.round(degreesToSteps(gun.recoil) / statFactor(rules, state, 'recoilControl'));

  state.shots++;
  state.shielded = false;
  state.ammo[state.gun] = (state.ammo[state.gun] as number) - 1;
  state.burst = state.burst > 0 ? state.burst - 1 : (gun.burst?.shots ?? 1) - 1;
  // The whole of a burst has the power that it was charged to.
  if (state.burst === 0) state.charge = 0;
  const wait = gun.burst && state.burst > 0 ? gun.burst.gap : gun.cooldown;
  // The part of a tick that was left over counts, so every point of the reload stat matters.
  state.cooldown += cooldownTicks(rules, state, wait);
  state.recoil = Math.max(-MAX_RECOIL, Math.min(MAX_RECOIL, state.recoil + recoilSide(pattern) * kick));
  state.vx = quantise(state.vx - (cosSteps(angle) * gun.kickback) / TICK_RATE);
  state.vy = quantise(state.vy - (sinSteps(angle) * gun.kickback) / TICK_RATE);
  return { x: state.x, y: state.y, angle, pattern, ballistics: ballisticsOf(rules, state), power };
}
