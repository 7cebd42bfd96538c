import type { Gun } from '@guncircle/shared';
import { formatList, t, tContext } from '@guncircle/shared/words';

/** What sets a gun apart, from its figures, so that a modder's gun is described too. */
export function describeGun(gun: Gun): string {
  const { damage, pellets, barrels, burst, charge, pierce, bounces, blast, homing, slow, burn, range } = gun;
  const bullets = pellets * barrels.length;
  const traits = [
    bullets > 1
      ? tContext('of a gun', '{bullets} × {damage} damage', { bullets, damage })
      : t('{damage} damage', { damage }),
    tContext('of a gun', 'range {range}', { range }),
    burst && tContext('of a gun', 'bursts of {shots}', { shots: burst.shots }),
    charge && tContext('of a gun', 'hold to charge'),
    pierce && tContext('of a gun', 'pierces {bodies}', { bodies: pierce }),
    bounces && tContext('of a gun', '{bounces, plural, one {bounces once} other {bounces # times}}', { bounces }),
    blast && tContext('of a gun', 'explodes for {damage}', { damage: blast.damage }),
    homing && tContext('of a gun whose bullets follow their target', 'homes'),
    slow && tContext('of a gun', 'slows'),
    burn && tContext('of a gun', 'burns for {damage}', { damage: Math.round(burn.damage * burn.seconds) }),
  ];
  return formatList(
    traits.filter((trait) => typeof trait === 'string'),
    'unit',
  );
}
