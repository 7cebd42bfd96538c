import {
  adjust,
  adjustMode,
  clear,
  giveXp,
  join,
  kill,
  pauseBots,
  place,
} from '../../../bench/virtual-room/staging.ts';
import { TEAM_TARGET } from '../../../packages/engine/src/modes/teams.ts';
import { xpForLevel } from '../../../packages/shared/src/index.ts';
import { expect } from '../fixtures.js';
import { switchToTouch, UPRIGHT } from '../phone.js';
import { choices, readOnTo, say, speech, walkUpTo } from '../talking.js';

/** As long as a name may be. The first is as wide as well. */
const NAMES = ['WWWWWWWWWWWWWWWW', 'Maximiliana Wolf', 'Ada', 'Bartholomew Ames', 'Kim'];
const OWN_NAME = 'Wilhelmina Woods';

const button = (page, name) => page.getByRole('button', { name });
const ownRow = (page) => page.getByRole('list', { name: 'Leaderboard' }).locator('.own');
const leader = (page) => page.getByRole('list', { name: 'Leaderboard' }).getByRole('listitem').first();

/** Eleven rivals, who all lead a newcomer. */
function addRivals({ host }) {
  return Array.from({ length: 11 }, (_, index) => {
    const rival = join(host, NAMES[index] ?? `Long-named ${index}`);
    giveXp(host, rival, xpForLevel(30) + 10_000 - 100 * index);
    return rival;
  });
}

function fillFeed({ host }, killers) {
  for (const killer of killers.slice(0, 5).reverse()) {
    const victim = join(host, 'Montgomery Major');
    kill(host, victim, killer);
  }
}

/** The free-for-all, from a newcomer's first sight of it to death. */
export async function walkFight(visitor, look) {
  const { page, server, body, world, room, host } = await visitor.join(OWN_NAME);
  const rivals = addRivals(room);
  await expect(page.getByText('New here?')).toBeVisible();
  await look('newcomer', [ownRow(page), leader(page)]);

  await (await walkUpTo(visitor, 'okoro')).click();
  await readOnTo(page, choices(page).first());
  await look('conversation');
  await say(page, 'looking for work');
  await say(page, 'Put down 10 zombies');
  await expect(speech(page)).toContainText('any size');
  await button(page, 'Add to Notepad').click();
  await button(page, 'Close').click();
  await page.keyboard.press('KeyJ');
  await expect(page.getByRole('dialog', { name: 'Notepad' })).toContainText('any size');
  await look('notepad');
  await button(page, 'Close').click();

  const task = page.getByText('Zombies 0 / 10');
  visitor.reachLevel(10);
  adjust(host, body, { medkits: 2, combo: 12, comboEndsAt: world.tick + 100_000 });
  // In a small window the class cards come close to the player, and must still take a click.
  await page.setViewportSize(UPRIGHT);
  await button(page, 'Brawler').click();
  await expect(button(page, 'Juggernaut')).toBeVisible();
  fillFeed(visitor, rivals);
  await expect(page.getByRole('list', { name: 'Kill feed' })).toContainText('killed');
  await look('upgrades by mouse', [ownRow(page), task, button(page, 'Talk to')]);
  await switchToTouch(page);
  await button(page, 'Upgrade:').tap();
  await look('upgrades by touch', [ownRow(page), task, button(page, 'Juggernaut')]);
  await button(page, 'Juggernaut').tap();
  await button(page, 'Upgrade:').tap();

  await visitor.moveTo(visitor.clearing());
  place(host, rivals[1], body.x + 200, body.y);
  adjustMode(host, { swarm: { phase: 'gathering', until: Infinity, rally: { x: 4900, y: body.y } } });
  await expect(ownRow(page)).toContainText(/^12/);
  fillFeed(visitor, rivals);
  await look('fight by touch', [ownRow(page), leader(page), task, page.getByText('Juggernaut')]);

  await page.keyboard.press('KeyI');
  server.warn();
  const warning = page.getByText('The server is stopping');
  await expect(warning).toBeVisible();
  await look('warning', [ownRow(page), warning]);
  await page.keyboard.press('KeyI');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'People here' })).toBeVisible();
  await look('pause menu', [warning]);
  await page.keyboard.press('Escape');

  kill(host, body, rivals[0]);
  await expect(page.getByText('Killed by')).toBeVisible();
  await look('dead', [warning]);
}

/** Teams, as a watcher and as a player, and a Horde. */
export async function walkModes(visitor, look) {
  const { page, server } = visitor;
  const open = async (mode) => {
    const answer = await page.request.post(`${server.url}/api/rooms`, { data: { mode, bots: 3, skill: 'easy' } });
    const { code, key } = await answer.json();
    const room = [...server.rooms].find(({ roomId }) => roomId === code);
    await page.goto(`${server.url}/r/${code}`);
    await page.evaluate((entry) => localStorage.setItem('guncircle.roomKeys', entry), `${code}:${key}`);
    return room;
  };
  const teams = await open('teams');
  const rivals = addRivals(teams);
  await button(page, 'Watch').click();
  const score = page.getByRole('region', { name: 'Team score' });
  await expect(button(page, 'Next player')).toBeVisible();
  await look('watching', [score]);
  await button(page, 'Join the fight').click();
  await expect(ownRow(page)).toBeVisible();
  const body = teams.host.world.players.find(({ name }) => name === OWN_NAME);
  const enemy = rivals.find(({ team }) => team !== body.team);
  adjustMode(teams.host, { scores: [1, 2].map((team) => (team === body.team ? TEAM_TARGET - 1 : 0)) });
  kill(teams.host, enemy, body);
  await expect(score).toContainText('wins!');
  await switchToTouch(page);
  await look('teams', [score, ownRow(page)]);

  const room = await open('horde');
  const { host } = room;
  await button(page, 'PLAY').click();
  const wave = page.getByRole('region', { name: 'Wave' });
  await expect(wave).toContainText('Wave 1');
  join(host, NAMES[1]);
  // The wave never ends, no zombie gets near, and nobody is revived.
  pauseBots(host);
  adjustMode(host, { phase: 'playing', waiting: 9999 });
  const sweeper = setInterval(() => clear(host, 'zombie'), 100).unref();
  await expect(wave).toContainText('zombies left');
  await look('horde', [wave]);
  const down = host.world.players.find(({ name }) => name === OWN_NAME);
  place(host, down, 60, 60);
  kill(host, down);
  await expect(page.getByText('You are down')).toBeVisible();
  await look('down', [wave]);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Remove')).toBeVisible();
  await look('pause menu of the creator');
  await page.keyboard.press('Escape');
  clearInterval(sweeper);
  adjustMode(host, { phase: 'breather', until: host.world.tick + 60 * 600 });
  return room;
}

/** What takes the arena's place when the connection fails. The visitor must be in `room`. It stops the server. */
export async function walkNotices({ page, server }, room, look) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/matchmake/**', (route) => released.then(() => route.continue()));
  room.clients[0].ref.terminate();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await look('reconnecting');
  release();
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await server.stop();
  await expect(page.getByText('as soon as it is back')).toBeVisible();
  await look('server gone');
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert').first()).toBeVisible();
  await look('page with a warning');
  await page.getByRole('link', { name: 'Play' }).click();
  await button(page, 'PLAY').click();
  await expect(button(page, 'Try again')).toBeVisible();
  await look('failure');
}
