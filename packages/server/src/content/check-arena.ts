import { type Breed, MAX_BULLETS_PER_SHOT, TICK_RATE, timingOf } from '@guncircle/shared';
import type { FieldPath } from '@guncircle/shared/files';
import type { Faults } from './faults.ts';
import type { Tables } from './tables.ts';

/** One zombie and all that can come out of it, alive or in turn. */
const MAX_FAMILY = 64;

/** A pack may replace one file and lack things that the other, built-in files name. Those then go without them. */
export function fitBuiltIns({ guns, abilities, branches, supplies }: Tables): void {
  for (const branch of branches.rows) {
    if (branches.isBuiltIn(branch, 'unlocks'))
      branch.unlocks = branch.unlocks.filter((category) => guns.has(category, 'category'));
    if (branches.isBuiltIn(branch, 'ability') && branch.ability && !abilities.has(branch.ability, 'id'))
      branch.ability = null;
  }
  supplies.rows = supplies.rows.filter(
    (it) => it.gun === null || guns.has(it.gun, 'id') || !supplies.isBuiltIn(it, 'gun'),
  );
}

/** The rules of guns, abilities, supplies and zombies that span fields, rows or files. */
export function checkArena(tables: Tables, faults: Faults): void {
  const { guns, abilities, branches, supplies } = tables;
  for (const gun of guns.rows) {
    const bullets = gun.barrels.length * gun.pellets;
    if (bullets > MAX_BULLETS_PER_SHOT)
      faults.error(
        guns.where(gun, 'barrels'),
        `with its pellets a shot has ${bullets} bullets, and the limit is ${MAX_BULLETS_PER_SHOT}`,
      );
  }
  for (const ability of abilities.rows) {
    const busy = ability.windUp + timingOf(ability).active / TICK_RATE;
    if (ability.cooldown < busy + 0.1)
      faults.error(
        abilities.where(ability, 'cooldown'),
        `must be longer than the ${busy.toFixed(1)} s that the ability takes`,
      );
  }
  for (const branch of branches.rows) {
    if (branch.ability && !abilities.has(branch.ability, 'id'))
      faults.error(branches.where(branch, 'ability'), `there is no ability "${branch.ability}"`);
  }
  for (const supply of supplies.rows) {
    if (supply.gun && !guns.has(supply.gun, 'id'))
      faults.error(supplies.where(supply, 'gun'), `there is no gun "${supply.gun}"`);
    if ((supply.gun === null) === (Object.keys(supply.multipliers).length === 0))
      faults.error(supplies.where(supply), 'must have either a gun or multipliers');
  }
  checkZombies(tables, faults);
}

/** A summoner has twice its `count` alive at most, and so counts for that many. */
function broodsOf({ split, attacks }: Breed): { zombie: string; count: number; field: FieldPath }[] {
  const summons = attacks.flatMap((attack, index) =>
    attack.kind === 'summon'
      ? { zombie: attack.zombie, count: 2 * attack.count, field: ['attacks', index, 'zombie'] }
      : [],
  );
  return split ? [{ ...split, field: ['split', 'zombie'] }, ...summons] : summons;
}

function checkZombies({ zombies }: Tables, faults: Faults): void {
  if (zombies.whole && !zombies.rows.some(({ weight, boss }) => weight > 0 && !boss))
    faults.error(zombies.where(), 'needs a zombie that is no boss and has a weight above 0');
  const sizes = new Map<Breed, number>();
  /** Infinity for one that is part of a cycle, or leads to one. */
  const familyOf = (breed: Breed, trail: Breed[]): number => {
    let size = 1;
    for (const { zombie, count, field } of broodsOf(breed)) {
      const child = zombies.rows.find(({ id }) => id === zombie);
      const line = [...trail, breed];
      if (!zombies.has(zombie, 'id')) faults.error(zombies.where(breed, ...field), `there is no zombie "${zombie}"`);
      if (child && line.includes(child)) {
        const ids = [...line.slice(line.indexOf(child)), child].map(({ id }) => id);
        faults.error(zombies.where(breed, ...field), `these would multiply without end: ${ids.join(' -> ')}`);
        size = Infinity;
      } else if (child) size += count * (sizes.get(child) ?? familyOf(child, line));
    }
    sizes.set(breed, size);
    return size;
  };
  for (const breed of zombies.rows) {
    const size = sizes.get(breed) ?? familyOf(breed, []);
    if (size > MAX_FAMILY && size < Infinity)
      faults.error(zombies.where(breed), `one of these can become ${size} zombies, and the limit is ${MAX_FAMILY}`);
    breed.phases.forEach(({ below }, index) => {
      if (below >= (breed.phases[index - 1]?.below ?? 1))
        faults.error(zombies.where(breed, 'phases', index, 'below'), 'must be less than that of the phase before');
    });
    breed.attacks.forEach(({ phase }, index) => {
      if (phase > breed.phases.length)
        faults.error(
          zombies.where(breed, 'attacks', index, 'phase'),
          `is never reached: the zombie's last phase is ${breed.phases.length}`,
        );
    });
  }
}
