import { expect, test } from 'vitest';
import { loadContent } from '../../../server/src/content/load-content.ts';
import { STATS, TRAITS } from '../content/types.ts';
import { classOf, createRules, offeredBranches } from './branch-system.ts';
import { magazineSize } from './gun-system.ts';
import { newLife } from './new-life.ts';
import { copyState } from './player.ts';
import { levelForXp, MAX_LEVEL, MAX_RANK, statFactor, unspentPoints, xpForLevel } from './progression.ts';
import { applyChoice } from './step-player.ts';

const content = loadContent();
const { guns, branches } = content;
const rules = createRules(content);
const atLevel = (level) => ({ ...newLife(rules, 0, 0, 1), level });
const pathTo = (id) => branches.filter((branch) => branch.id === id).flatMap((end) => [...pathTo(end.parent), end]);
const choiceOf = (branch) => ({ kind: 'branch', index: branches.indexOf(branch) + 1 });

test('there are 45 levels, each beginning exactly at its XP', () => {
  expect([xpForLevel(rules, 1), levelForXp(rules, 0), MAX_LEVEL, levelForXp(rules, 1e9)]).toEqual([0, 1, 45, 45]);
  for (let level = 2; level <= MAX_LEVEL; level++) {
    expect([levelForXp(rules, xpForLevel(rules, level) - 1), levelForXp(rules, xpForLevel(rules, level))]).toEqual([
      level - 1,
      level,
    ]);
  }
});

test.each(STATS.map((stat, index) => [stat, index]))('%s can be raised to its cap and no further', (stat, index) => {
  const state = atLevel(MAX_LEVEL);
  for (let press = 0; press < 20; press++) applyChoice(rules, state, { kind: 'upgrade', index });
  expect(state.ranks).toEqual(STATS.map((other) => (other === stat ? MAX_RANK : 0)));
  expect(statFactor(rules, state, stat)).toBeCloseTo(1 + MAX_RANK * rules.arena.stats[stat]);
  expect(rules.arena.stats[stat]).toBeGreaterThan(0);
});

test('each level brings one point', () => {
  const state = atLevel(4);
  for (const index of STATS.keys()) applyChoice(rules, state, { kind: 'upgrade', index });
  expect([state.ranks, unspentPoints(state)]).toEqual([[1, 1, 1, 0, 0, 0, 0, 0], 0]);
});

test('there are 19 branches, and every milestone but the last leads on', () => {
  const tiers = Math.max(...rules.classes.map(({ tier }) => tier));
  expect(branches).toHaveLength(19);
  expect(rules.classes.filter(({ tier, children }) => tier < tiers && children.length === 0)).toEqual([]);
});

test.each(branches)('$name is reached along its path, and inherits all of it', ({ id }) => {
  const path = pathTo(id);
  const state = atLevel(1);
  for (const branch of path) {
    state.level = branch.level - 1;
    expect(offeredBranches(rules, state)).not.toContain(choiceOf(branch).index);
    state.level++;
    applyChoice(rules, state, choiceOf(branch));
    expect(classOf(rules, state).branch).toBe(branch);
  }
  for (const trait of TRAITS) {
    const product = path.reduce((total, { multipliers }) => total * (multipliers[trait] ?? 1), 1);
    expect(classOf(rules, state).multipliers[trait]).toBeCloseTo(product);
  }
  const categories = [guns[0].category, ...path.flatMap(({ unlocks }) => unlocks)];
  guns.forEach((gun, index) => {
    applyChoice(rules, state, { kind: 'gun', index });
    expect(state.gun === index).toBe(categories.includes(gun.category));
  });
});

test.each([0.5, 2])('a branch with %d times the magazine hands over a full gun, and overfills none', (magazine) => {
  const branch = { ...branches[0], parent: null, multipliers: { magazine }, unlocks: [guns[1].category] };
  const ownRules = createRules({ ...content, branches: [branch] });
  const state = atLevel(MAX_LEVEL);
  applyChoice(ownRules, state, { kind: 'branch', index: 1 });
  expect([state.gun, state.ammo[1]]).toEqual([1, magazineSize(ownRules, state)]);
  expect(state.ammo[0]).toBe(Math.min(guns[0].magazine, magazineSize(ownRules, state, guns[0])));
});

test('no choice that a packet can carry does anything for a newcomer', () => {
  const state = atLevel(1);
  for (const kind of ['upgrade', 'branch', 'gun', 'reload', 'respawn']) {
    for (let index = 0; index < 128; index++) applyChoice(rules, state, { kind, index });
  }
  expect(state).toEqual(atLevel(1));
});

test('even at the top level, nobody skips a tier, changes path or raises a stat that does not exist', () => {
  rules.classes.forEach(({ branch: current }, branch) => {
    const state = { ...atLevel(MAX_LEVEL), branch };
    const before = copyState(state);
    for (let index = 0; index < 128; index++) {
      if (branches[index - 1]?.parent !== (current?.id ?? null)) applyChoice(rules, state, { kind: 'branch', index });
      applyChoice(rules, state, { kind: 'upgrade', index: STATS.length + index });
    }
    expect(state).toEqual(before);
  });
});
