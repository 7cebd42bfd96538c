import { PRECISION } from '../arena/constants.ts';
import { blankState, type PlayerState, type Vitals } from '../arena/player.ts';
import { STATS } from '../content/types.ts';
import type { Layout } from './bits.ts';
import { int, list, referenced } from './layouts.ts';
import type { Update } from './tracks.ts';

/** All that a player is told about themselves. */
export interface Self {
  state: PlayerState;
  vitals: Vitals;
}

/** How the truth differs from what the client gets by running its own inputs. Usually it does not. */
export interface SelfChanges {
  /** Counts from zero instead, which would fix a client that had somehow drifted. */
  whole: boolean;
  differences: Update[];
}

// A field's index counts through these two lists, then the ranks, and then the guns' rounds. Those that change most come
// first, where an index is cheapest.
const VITALS = [
  'hp',
  'xp',
  'rank',
  'kills',
  'coins',
  'unsavedCoins',
  'combo',
  'comboEndsAt',
  'medkits',
  'looted',
  'burning',
  'perkPicks',
] as const;
const STATE = [
  ...(['x', 'y', 'vx', 'vy', 'cooldown'] as const),
  ...(['fighting', 'aim', 'recoil', 'gun', 'reloading', 'seed', 'shots', 'level', 'branch', 'doors'] as const),
  ...(['abilityCooldown', 'thrustTicks', 'thrustAngle', 'slowed', 'charge', 'burst', 'gift', 'boost'] as const),
  ...(['frozen', 'perks'] as const),
  ...(['alive', 'shielded', 'usingAbility'] as const),
];
/** So many of `STATE` are counted in parts of `PRECISION`. */
const FINE_FIELDS = 5;
export const SELF_FIELDS: readonly string[] = [...VITALS, ...STATE, ...STATS];

export const blankSelf = (guns: number): Self => ({
  vitals: {
    hp: 0,
    xp: 0,
    rank: 0,
    kills: 0,
    coins: 0,
    unsavedCoins: 0,
    combo: 0,
    comboEndsAt: 0,
    medkits: 0,
    looted: 0,
    burning: 0,
    perkPicks: 0,
  },
  state: blankState(guns),
});

/** The fields are spelled out, since this runs for every snapshot. A test holds them to the lists above. */
export function diffSelf(expected: Self, actual: Self, whole: boolean): SelfChanges {
  const { vitals: u, state: a } = whole ? blankSelf(actual.state.ammo.length) : expected;
  const { vitals: v, state: b } = actual;
  const differences: Update[] = [];
  let index = 0;
  note(differences, index++, Math.ceil(v.hp) - Math.ceil(u.hp));
  note(differences, index++, v.xp - u.xp);
  note(differences, index++, v.rank - u.rank);
  note(differences, index++, v.kills - u.kills);
  note(differences, index++, v.coins - u.coins);
  note(differences, index++, v.unsavedCoins - u.unsavedCoins);
  note(differences, index++, v.combo - u.combo);
  note(differences, index++, v.comboEndsAt - u.comboEndsAt);
  note(differences, index++, v.medkits - u.medkits);
  note(differences, index++, v.looted - u.looted);
  note(differences, index++, v.burning - u.burning);
  note(differences, index++, v.perkPicks - u.perkPicks);
  note(differences, index++, (b.x - a.x) * PRECISION);
  note(differences, index++, (b.y - a.y) * PRECISION);
  note(differences, index++, (b.vx - a.vx) * PRECISION);
  note(differences, index++, (b.vy - a.vy) * PRECISION);
  note(differences, index++, (b.cooldown - a.cooldown) * PRECISION);
  note(differences, index++, b.fighting - a.fighting);
  note(differences, index++, b.aim - a.aim);
  note(differences, index++, b.recoil - a.recoil);
  note(differences, index++, b.gun - a.gun);
  note(differences, index++, b.reloading - a.reloading);
  note(differences, index++, b.seed - a.seed);
  note(differences, index++, b.shots - a.shots);
  note(differences, index++, b.level - a.level);
  note(differences, index++, b.branch - a.branch);
  note(differences, index++, b.doors - a.doors);
  note(differences, index++, b.abilityCooldown - a.abilityCooldown);
  note(differences, index++, b.thrustTicks - a.thrustTicks);
  note(differences, index++, b.thrustAngle - a.thrustAngle);
  note(differences, index++, b.slowed - a.slowed);
  note(differences, index++, b.charge - a.charge);
  note(differences, index++, b.burst - a.burst);
  note(differences, index++, b.gift - a.gift);
  note(differences, index++, b.boost - a.boost);
  note(differences, index++, b.frozen - a.frozen);
  note(differences, index++, b.perks - a.perks);
  note(differences, index++, b.alive === a.alive ? 0 : 1);
  note(differences, index++, b.shielded === a.shielded ? 0 : 1);
  note(differences, index++, b.usingAbility === a.usingAbility ? 0 : 1);
  for (let stat = 0; stat < STATS.length; stat++)
    note(differences, index++, (b.ranks[stat] as number) - (a.ranks[stat] as number));
  for (let gun = 0; gun < b.ammo.length; gun++)
    note(differences, index++, (b.ammo[gun] as number) - (a.ammo[gun] as number));
  return { whole, differences };
}

function note(differences: Update[], index: number, value: number): void {
  if ((value | 0) !== 0) differences.push({ index, value: value | 0 });
}

/** It may change `expected`, and give it back. */
export function patchSelf(expected: Self, { whole, differences }: SelfChanges): Self {
  const self = whole ? blankSelf(expected.state.ammo.length) : expected;
  const { vitals, state } = self;
  for (const { index, value } of differences) {
    const vital = VITALS[index];
    const field = index < VITALS.length ? undefined : STATE[index - VITALS.length];
    if (vital) vitals[vital] += value;
    else if (field === 'alive' || field === 'shielded' || field === 'usingAbility') state[field] = !state[field];
    else if (field) state[field] += index - VITALS.length < FINE_FIELDS ? value / PRECISION : value;
    else if (index < SELF_FIELDS.length) add(state.ranks, index - VITALS.length - STATE.length, value);
    else add(state.ammo, index - SELF_FIELDS.length, value);
  }
  return self;
}

function add(row: number[], index: number, value: number): void {
  row[index] = referenced(row, index) + value;
}

const differenceLayout: Layout<Update> = (wire, value) => ({
  index: wire.uint(value?.index, 2),
  value: int(wire, value?.value, 3),
});

export const selfChangesLayout: Layout<SelfChanges> = (wire, value) => ({
  whole: wire.flag(value?.whole),
  differences: list(wire, value?.differences, differenceLayout),
});
