import { killPlayer } from '../../../packages/server/src/arena/damage.ts';
import { gainXp } from '../../../packages/server/src/arena/orbs.ts';
import { TEAM_TARGET, xpForLevel } from '../../../packages/shared/src/index.ts';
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
    const rival = host.join(NAMES[index] ?? `Long-named ${index}`);
    gainXp(rival, xpForLevel(30) + 10_000 - 100 * index);
    return rival;
  });
}

function fillFeed({ world, room }, killers) {
  for (const killer of killers.slice(0, 5).reverse()) {
    const victim = room.host.join('Montgomery Major');
    killPlayer(world, victim, killer);
  }
}

/** The free-for-all, from a newcomer's first sight of it to death. */
export async function walkFight(visitor, look) {
  const { page, server, body, world, room } = await visitor.join(OWN_NAME);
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
  Object.assign(body, { medkits: 2, combo: 12, comboEndsAt: world.tick + 100_000 });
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
  Object.assign(rivals[1], { x: body.x + 200, y: body.y });
  Object.assign(world.horde, { phase: 'gathering', until: Infinity, rally: { x: 4900, y: body.y } });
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

  killPlayer(world, body, rivals[0]);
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
    return { room, world: room.host.world };
  };
  const teams = await open('teams');
  const rivals = addRivals(teams.room);
  await button(page, 'Watch').click();
  const score = page.getByRole('region', { name: 'Team score' });
  await expect(button(page, 'Next player')).toBeVisible();
  await look('watching', [score]);
  await button(page, 'Join the fight').click();
  await expect(ownRow(page)).toBeVisible();
  const body = teams.world.players.find(({ name }) => name === OWN_NAME);
  const enemy = rivals.find(({ team }) => team !== body.team);
  for (let kill = 0; kill < TEAM_TARGET; kill++) killPlayer(teams.world, enemy, body);
  await expect(score).toContainText('wins!');
  await switchToTouch(page);
  await look('teams', [score, ownRow(page)]);

  const { room, world } = await open('horde');
  await button(page, 'PLAY').click();
  const wave = page.getByRole('region', { name: 'Wave' });
  await expect(wave).toContainText('Wave 1');
  room.host.join(NAMES[1]);
  // The wave is kept from coming, and from ending. Nobody is revived.
  Object.assign(world.mode, { until: 0, admitZombie: () => {} });
  await expect(wave).toContainText('zombies left');
  await look('horde', [wave]);
  const down = world.players.find(({ name }) => name === OWN_NAME);
  Object.assign(down, { x: 60, y: 60 });
  killPlayer(world, down, null);
  await expect(page.getByText('You are down')).toBeVisible();
  await look('down', [wave]);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Remove')).toBeVisible();
  await look('pause menu of the creator');
  await page.keyboard.press('Escape');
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
