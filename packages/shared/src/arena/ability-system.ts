import { type AbilityTiming, classOf, type Rules } from './branch-system.ts';
import { thrust } from './movement.ts';
import { FIGHT_TICKS, isInOutpost } from './outposts.ts';
import type { Input, PlayerState } from './player.ts';
import type { Terrain } from './terrain.ts';

/** `active` is for those that go with the player for a while: a dash, a ram, a cloak and a scan. */
export const ABILITY_PHASES = ['ready', 'windingUp', 'active', 'cooling'] as const;
export type AbilityPhase = (typeof ABILITY_PHASES)[number];

/** Ticks since the wind-up ended: below 0 during it, and 0 in the tick at which the ability takes effect. */
export const abilityAge = ({ cooldown, windUp }: AbilityTiming, state: PlayerState): number =>
  cooldown - state.abilityCooldown - windUp;

export function abilityPhase(rules: Rules, state: PlayerState): AbilityPhase {
  if (!state.usingAbility) return state.abilityCooldown === 0 ? 'ready' : 'cooling';
  const { timing } = classOf(rules, state);
  const age = abilityAge(timing, state);
  return age < 0 ? 'windingUp' : age < timing.active ? 'active' : 'cooling';
}

/** One tick of an ability: all that its user can predict. The server alone does what it does to others. */
export function stepAbility(timing: AbilityTiming, terrain: Terrain, state: PlayerState, input: Input): void {
  if (state.abilityCooldown > 0) state.abilityCooldown--;
  else if (input.ability && (state.fighting > 0 || !isInOutpost(terrain, state))) begin(timing, state);
  if (!state.usingAbility) return;
  const age = abilityAge(timing, state);
  if (age === 0) thrust(state, timing.kind === 'dash' ? (input.move ?? state.aim) : state.aim, timing.distance);
  if (age > timing.active || state.abilityCooldown === 0) state.usingAbility = false;
}

function begin({ kind, cooldown }: AbilityTiming, state: PlayerState): void {
  state.abilityCooldown = cooldown;
  state.usingAbility = true;
  // A dash harms nobody, so it may be the way into an outpost.
  if (kind === 'dash') return;
  state.shielded = false;
  state.fighting = FIGHT_TICKS;
}
