import { distance } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { firstVisit } from '../../bench/balance/newcomer.ts';
import { adjust, join, place } from '../../bench/virtual-room/staging.ts';
import { VirtualRoom } from '../../bench/virtual-room/virtual-room.ts';
import { openGround } from './support.js';

const botsOf = ({ world }) => world.players.filter(({ bot }) => bot);

function duel() {
  const room = new VirtualRoom({ arenaSize: 3000, bots: 2 });
  const person = join(room, 'Ada');
  return { room, person, bot: room.world.bots[0] };
}

test('bots fill a quiet room, give way to people and come back', () => {
  const room = new VirtualRoom({ arenaSize: 2000, bots: 3 });
  expect(botsOf(room)).toHaveLength(3);
  const people = [1, 2, 3, 4].map((count) => {
    const client = room.join();
    expect(botsOf(room)).toHaveLength(Math.max(0, 3 - count));
    return client;
  });
  for (const client of people.slice(1)) room.leave(client);
  room.run(0.2);
  expect(people[0].roster.leaderboard.map(({ bot }) => bot).sort()).toEqual([false, true, true]);
});

test('left to themselves, bots roam, collect, fight, respawn and upgrade', () => {
  const room = new VirtualRoom({ arenaSize: 3000, bots: 10 });
  const walked = new Map(botsOf(room).map((bot) => [bot, 0]));
  const seen = { deaths: 0, upgraded: false, chose: false };
  room.run(120, (events) => {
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
  const { room, person, bot } = duel();
  const cover = room.world.terrain.obstacles.find(({ kind }) => kind === 'cover');
  const standAt = (x) => {
    room.run(0.5, () => {
      place(room, person, x, cover.y + 30);
      place(room, bot.player, cover.x - 60, cover.y + 30);
    });
    return bot.target;
  };
  expect(standAt(cover.x + cover.width + 30)).toBe(person);
  expect(standAt(cover.x + cover.width - 10)).toBeNull();
});

test('a bot that is losing runs away', () => {
  const { room, person, bot } = duel();
  const { x, y } = openGround(room.world, 600);
  place(room, person, x, y);
  place(room, bot.player, x + 300, y);
  adjust(room, bot.player, { hp: 10, hurtAt: room.world.tick });
  room.run(1.2);
  expect(distance(person, bot.player)).toBeGreaterThan(450);
});

test('a newcomer meets an opponent within 15 s, and survives the first minute more often than not', () => {
  const visits = Array.from({ length: 12 }, (_, seed) => firstVisit(seed + 1, (seed % 2) * 30));
  expect(Math.max(...visits.map(({ metOpponent }) => metOpponent))).toBeLessThanOrEqual(15);
  expect(visits.filter(({ died }) => died > 60).length).toBeGreaterThan(6);
});
