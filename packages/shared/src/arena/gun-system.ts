import type { Gun } from '../content/types.ts';
import { cosSteps, degreesToSteps, sinSteps, wrapSteps } from '../math/angle.ts';
import { noise } from '../math/random.ts';
import { classOf, gunOf, type Rules } from './branch-system.ts';
import { quantise, secondsToTicks, TICK_RATE } from './constants.ts';
import type { PlayerState } from './player.ts';
import { statFactor } from './progression.ts';

/** The share of its recoil that a gun keeps each tick. */
export const RECOIL_KEPT = 0.9;
const MAX_RECOIL = Math.round(degreesToSteps(35));
const SWITCH_TICKS = secondsToTicks(0.3);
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

export function startReload(rules: Rules, state: PlayerState): void {
  if (state.reloading === 0 && (state.ammo[state.gun] as number) < magazineSize(rules, state)) {
    state.reloading = reloadTicks(rules, state);
  }
}

/** The cooldown carries over and each gun keeps its own rounds, so switching never speeds up fire. */
export function switchGun(rules: Rules, state: PlayerState, gun: number): void {
  if (gun === state.gun || !classOf(rules, state).guns.includes(gun)) return;
  state.gun = gun;
  state.reloading = 0;
  state.cooldown = Math.max(state.cooldown, SWITCH_TICKS);
}

/** One tick of firing, recoil recovery and reloading. */
export function stepGun(rules: Rules, state: PlayerState, shooting: boolean): Shot | null {
  const ready = state.cooldown < 1 && state.reloading === 0 && state.ammo[state.gun] !== 0;
  const shot = shooting && ready ? fire(rules, state) : null;
  state.cooldown = Math.max(0, state.cooldown - 1);
  state.recoil = (state.recoil * RECOIL_KEPT) | 0;
  if (state.reloading > 0 && --state.reloading === 0) state.ammo[state.gun] = magazineSize(rules, state);
  if (state.ammo[state.gun] === 0) startReload(rules, state);
  return shot;
}

function fire(rules: Rules, state: PlayerState): Shot {
  const gun = gunOf(rules, state);
  const angle = wrapSteps(state.aim + state.recoil);
  const pattern = Math.floor(noise(state.seed, state.shots) * 2 ** PATTERN_BITS);
  const kick = Math.round(degreesToSteps(gun.recoil) / statFactor(rules, state, 'recoilControl'));

  state.shots++;
  state.shielded = false;
  state.ammo[state.gun] = (state.ammo[state.gun] as number) - 1;
  // The part of a tick that was left over counts, so every point of the reload stat matters.
  state.cooldown += quantise((gun.cooldown * TICK_RATE) / statFactor(rules, state, 'reload'));
  state.recoil = Math.max(-MAX_RECOIL, Math.min(MAX_RECOIL, state.recoil + recoilSide(pattern) * kick));
  state.vx = quantise(state.vx - (cosSteps(angle) * gun.kickback) / TICK_RATE);
  state.vy = quantise(state.vy - (sinSteps(angle) * gun.kickback) / TICK_RATE);
  return { x: state.x, y: state.y, angle, pattern, ballistics: ballisticsOf(rules, state) };
}
