import './class-gains.css';
import { abilityOf, classOf, gunOf, type Rules, type Trait } from '@guncircle/shared';
import { formatPercent, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { rich } from '../language/rich.ts';

export const TRAIT_NAMES: Record<Trait, string> = {
  health: tContext('a stat', 'Health'),
  regen: tContext('a stat', 'Regeneration'),
  speed: tContext('a stat', 'Speed'),
  damage: tContext('a stat', 'Damage'),
  bulletSpeed: tContext('a stat', 'Bullet speed'),
  reload: tContext('a stat', 'Reload'),
  recoilControl: tContext('a stat', 'Recoil control'),
  crit: tContext('a stat', 'Critical chance'),
  magazine: tContext('a stat', 'Magazine'),
  range: tContext('a stat', 'Range'),
  accuracy: tContext('a stat', 'Accuracy'),
  pickup: tContext('a stat', 'Pickup'),
};

export const signedPercent = (share: number): string =>
  formatPercent(share, { signDisplay: 'always' }).replace('-', '−');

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
          {rich('<label>Ability: </label>{name}', {
            name: abilityOf(rules, { branch }).name,
            label: (words) => <span>{words}</span>,
          })}
        </b>
      )}
      {effects.map(([trait, factor]) => (
        <span key={trait} class={factor < 1 ? 'loss' : 'gain'}>
          {TRAIT_NAMES[trait]} <bdi>{signedPercent(factor - 1)}</bdi>
        </span>
      ))}
    </span>
  );
}
