import { distance } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { firstVisit } from '../../bench/balance/newcomer.ts';
import { Simulation } from '../../bench/simulation/simulation.ts';
import { openGround, place } from './support.js';

const botsOf = ({ world }) => world.players.filter(({ bot }) => bot);

function duel() {
  const simulation = new Simulation({ arenaSize: 3000, bots: 2 });
  const person = simulation.host.join('Ada');
  return { simulation, person, bot: simulation.host.crew.bots[0] };
}

test('bots fill a quiet room, give way to people and come back', () => {
  const simulation = new Simulation({ arenaSize: 2000, bots: 3 });
  expect(botsOf(simulation)).toHaveLength(3);
  const people = [1, 2, 3, 4].map((count) => {
    const client = simulation.join();
    expect(botsOf(simulation)).toHaveLength(Math.max(0, 3 - count));
    return client;
  });
  for (const client of people.slice(1)) simulation.leave(client);
  simulation.run(0.2);
  expect(people[0].roster.leaderboard.map(({ bot }) => bot).sort()).toEqual([false, true, true]);
});

test('left to themselves, bots roam, collect, fight, respawn and upgrade', () => {
  const simulation = new Simulation({ arenaSize: 3000, bots: 10 });
  const walked = new Map(botsOf(simulation).map((bot) => [bot, 0]));
  const seen = { deaths: 0, upgraded: false, chose: false };
  simulation.run(120, (events) => {
    seen.deaths += events.filter(({ type }) => type === 'death').length;
    for (const [bot, sum] of walked) {
      walked.set(bot, sum + Math.hypot(bot.vx, bot.vy));
      seen.upgraded ||= bot.ranks.some(Boolean);
      seen.chose ||= bot.branch > 0;
    }
  });
  expect(seen).toMatchObject({ upgraded: true, chose: true });
  expect(seen.deaths).toBeGreaterThan(10);
  expect(Math.min(...walked.values())).toBeGreaterThan(120 * 130);
});

test('a bot does not see a player in cover', () => {
  const { simulation, person, bot } = duel();
  const cover = simulation.world.terrain.obstacles.find(({ kind }) => kind === 'cover');
  const standAt = (x) => {
    simulation.run(0.5, () => {
      place(person, x, cover.y + 30);
      place(bot.player, cover.x - 60, cover.y + 30);
    });
    return bot.target;
  };
  expect(standAt(cover.x + cover.width + 30)).toBe(person);
  expect(standAt(cover.x + cover.width - 10)).toBeNull();
});

test('a bot that is losing runs away', () => {
  const { simulation, person, bot } = duel();
  const { x, y } = openGround(simulation.world, 600);
  place(person, x, y);
  place(bot.player, x + 300, y);
  Object.assign(bot.player, { hp: 10, hurtAt: simulation.world.tick });
  simulation.run(1.2);
  expect(distance(person, bot.player)).toBeGreaterThan(450);
});

test('a newcomer meets an opponent within 15 s, and survives the first minute more often than not', () => {
  const visits = Array.from({ length: 12 }, (_, seed) => firstVisit(seed + 1, (seed % 2) * 30));
  expect(Math.max(...visits.map(({ metOpponent }) => metOpponent))).toBeLessThanOrEqual(15);
  expect(visits.filter(({ died }) => died > 60).length).toBeGreaterThan(6);
});
