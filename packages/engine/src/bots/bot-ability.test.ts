import { secondsToTicks } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { lightFuse } from '../entities/warning.ts';
import { adjust, apply, box, builtInRules, content, inClass, makeWorld, place, step } from '../test-world.js';
import { botInput } from './bot.ts';
import { createBot } from './bot-state.ts';

function play(world, bots, ticks, afterTick) {
  for (let tick = 0; tick < ticks; tick++) {
    for (const bot of bots) apply(world, { type: 'input', player: bot.player.id, input: botInput(bot, world) });
    step(world);
    afterTick?.();
  }
}

test.each(content.abilities.map(({ id }, index) => [id, index]))('a bot uses its %s in a fight', (_, ability) => {
  const world = makeWorld({ obstacles: [box('cover', 1300, 500, 500, 1000)] });
  const branch = builtInRules.classes.findIndex((each) => each.ability === ability);
  const bots = [place(world, 1100, 1000, { branch }), place(world, 1400, 1000, { firedAt: 0 })].map((player) =>
    createBot(player, 1, false),
  );
  const [{ player }] = bots;
  let isUsed = false;
  play(world, bots, secondsToTicks(30), () => {
    isUsed ||= player.usingAbility;
    // The fight is to last, and to go badly.
    for (const each of world.players) adjust(world, each, { hp: 0.6 * each.maxHp });
    if (world.tick % 600 === 0)
      apply(world, { type: 'teleport', player: bots[1].player.id, x: player.x + 160, y: player.y });
  });
  expect(isUsed).toBe(true);
});

test('a skilled bot walks out of a warning', () => {
  const survives = (isWarned) => {
    const world = makeWorld();
    // It would otherwise walk through the middle.
    const bot = { ...createBot(place(world, 1000, 1000, inClass('soldier')), 1), destination: { x: 2800, y: 1000 } };
    const explosion = { x: 1150, y: 1000, radius: 200, damage: 500, owner: null, team: 0, life: 0, means: 0 };
    if (isWarned) lightFuse(world, explosion, 1);
    play(world, [bot], 60);
    if (!isWarned) lightFuse(world, explosion, 0);
    play(world, [bot], 2);
    return bot.player.death === null;
  };
  expect([survives(true), survives(false)]).toEqual([true, false]);
});
