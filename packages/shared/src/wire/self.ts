import { PRECISION } from '../arena/constants.ts';
import type { PlayerState, Vitals } from '../arena/player.ts';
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

type Field = (value: number | undefined) => number;

const fine = (field: Field, value: number = 0): number => field(value * PRECISION) / PRECISION;
const truth = (field: Field, value?: boolean): boolean => field(value ? 1 : 0) === 1;

function row(field: Field, values: number[] | undefined, count: number): number[] {
  const result: number[] = [];
  for (let index = 0; index < count; index++) result.push(field(values?.[index]));
  return result;
}

/** Visits every field as a whole number. Those that change most come first, where an index is cheapest. */
export const selfFields = (field: Field, guns: number, self?: Self): Self => ({
  vitals: {
    hp: field(Math.ceil(self?.vitals.hp ?? 0)),
    xp: field(self?.vitals.xp),
    rank: field(self?.vitals.rank),
    kills: field(self?.vitals.kills),
    coins: field(self?.vitals.coins),
    unsavedCoins: field(self?.vitals.unsavedCoins),
    combo: field(self?.vitals.combo),
    comboEndsAt: field(self?.vitals.comboEndsAt),
    medkits: field(self?.vitals.medkits),
    looted: field(self?.vitals.looted),
  },
  state: {
    fighting: field(self?.state.fighting),
    x: fine(field, self?.state.x),
    y: fine(field, self?.state.y),
    vx: fine(field, self?.state.vx),
    vy: fine(field, self?.state.vy),
    alive: truth(field, self?.state.alive),
    shielded: truth(field, self?.state.shielded),
    aim: field(self?.state.aim),
    recoil: field(self?.state.recoil),
    gun: field(self?.state.gun),
    cooldown: fine(field, self?.state.cooldown),
    reloading: field(self?.state.reloading),
    ammo: row(field, self?.state.ammo, guns),
    seed: field(self?.state.seed),
    shots: field(self?.state.shots),
    level: field(self?.state.level),
    ranks: row(field, self?.state.ranks, STATS.length),
    branch: field(self?.state.branch),
    doors: field(self?.state.doors),
  },
});

export const blankSelf = (guns: number): Self => selfFields(() => 0, guns);

function flatten(self: Self): number[] {
  const values: number[] = [];
  const collect: Field = (value = 0) => {
    values.push(value);
    return value;
  };
  selfFields(collect, self.state.ammo.length, self);
  return values;
}

const sameRow = (a: number[], b: number[]): boolean => a.every((value, index) => value === b[index]);

/** The usual case, answered without building anything. A test holds it to every field of `selfFields`. */
const isSame = ({ state: a, vitals: u }: Self, { state: b, vitals: v }: Self): boolean =>
  Math.ceil(u.hp) === Math.ceil(v.hp) &&
  u.xp === v.xp &&
  u.rank === v.rank &&
  u.kills === v.kills &&
  u.coins === v.coins &&
  u.unsavedCoins === v.unsavedCoins &&
  u.combo === v.combo &&
  u.comboEndsAt === v.comboEndsAt &&
  u.medkits === v.medkits &&
  u.looted === v.looted &&
  a.fighting === b.fighting &&
  a.doors === b.doors &&
  a.x === b.x &&
  a.y === b.y &&
  a.vx === b.vx &&
  a.vy === b.vy &&
  a.alive === b.alive &&
  a.shielded === b.shielded &&
  a.aim === b.aim &&
  a.recoil === b.recoil &&
  a.gun === b.gun &&
  a.cooldown === b.cooldown &&
  a.reloading === b.reloading &&
  a.seed === b.seed &&
  a.shots === b.shots &&
  a.level === b.level &&
  a.branch === b.branch &&
  sameRow(a.ammo, b.ammo) &&
  sameRow(a.ranks, b.ranks);

export function diffSelf(expected: Self, actual: Self, whole: boolean): SelfChanges {
  if (!whole && isSame(expected, actual)) return { whole, differences: [] };
  const before = whole ? [] : flatten(expected);
  const after = flatten(actual);
  const differences: Update[] = [];
  for (let index = 0; index < after.length; index++) {
    const value = (after[index] as number) - (before[index] ?? 0);
    if (value !== 0) differences.push({ index, value });
  }
  return { whole, differences };
}

export function patchSelf(expected: Self, { whole, differences }: SelfChanges): Self {
  if (!whole && differences.length === 0) return expected;
  const values = flatten(expected);
  if (whole) values.fill(0);
  for (const { index, value } of differences) values[index] = referenced(values, index) + value;
  let next = 0;
  return selfFields(() => values[next++] as number, expected.state.ammo.length);
}

const differenceLayout: Layout<Update> = (wire, value) => ({
  index: wire.uint(value?.index, 2),
  value: int(wire, value?.value, 3),
});

export const selfChangesLayout: Layout<SelfChanges> = (wire, value) => ({
  whole: wire.flag(value?.whole),
  differences: list(wire, value?.differences, differenceLayout),
});
