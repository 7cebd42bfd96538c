import './class-gains.css';
import { abilityOf, classOf, gunOf, type Rules, type Trait } from '@guncircle/shared';
import type { JSX } from 'preact';

export const TRAIT_NAMES: Record<Trait, string> = {
  health: 'Health',
  regen: 'Regeneration',
  speed: 'Speed',
  damage: 'Damage',
  bulletSpeed: 'Bullet speed',
  reload: 'Reload',
  recoilControl: 'Recoil control',
  crit: 'Critical chance',
  magazine: 'Magazine',
  range: 'Range',
  accuracy: 'Accuracy',
  pickup: 'Pickup',
};

/** What a class has that the class `from`, which leads to it, has not. */
export function ClassGains({ rules, branch, from }: { rules: Rules; branch: number; from: number }): JSX.Element {
  const [offered, before] = [classOf(rules, { branch }), classOf(rules, { branch: from })];
  const effects = Object.entries(offered.branch?.multipliers ?? {}) as [Trait, number][];
  return (
    <span class="effects">
      {offered.guns.slice(before.guns.length).map((gun) => (
        <b key={gun}>+ {gunOf(rules, { gun }).name}</b>
      ))}
      {offered.ability !== before.ability && (
        <b class="new-ability">
          <span>Ability: </span>
          {abilityOf(rules, { branch }).name}
        </b>
      )}
      {effects.map(([trait, factor]) => (
        <span key={trait} class={factor < 1 ? 'loss' : 'gain'}>
          {TRAIT_NAMES[trait]} {factor < 1 ? '−' : '+'}
          {Math.round(Math.abs(factor - 1) * 100)}%
        </span>
      ))}
    </span>
  );
}
