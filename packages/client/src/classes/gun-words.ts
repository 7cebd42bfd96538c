import type { Gun } from '@guncircle/shared';

/** What sets a gun apart, from its figures, so that a modder's gun is described too. */
export function describeGun(gun: Gun): string {
  const { damage, pellets, barrels, burst, charge, pierce, bounces, blast, homing, slow, burn, range } = gun;
  const bullets = pellets * barrels.length;
  const traits = [
    bullets > 1 ? `${bullets} × ${damage} damage` : `${damage} damage`,
    `range ${range}`,
    burst && `bursts of ${burst.shots}`,
    charge && 'hold to charge',
    pierce && `pierces ${pierce}`,
    bounces && (bounces === 1 ? 'bounces once' : `bounces ${bounces} times`),
    blast && `explodes for ${blast.damage}`,
    homing && 'homes',
    slow && 'slows',
    burn && `burns for ${Math.round(burn.damage * burn.seconds)}`,
  ];
  return traits.filter(Boolean).join(', ');
}
