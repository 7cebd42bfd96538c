import { adjust, clear, dropOrbs } from '../../bench/virtual-room/staging.ts';
import { centreOf } from '../../packages/shared/src/index.ts';
import { writePack } from '../support/pack.js';
import { expect, poll, test, texts } from './fixtures.js';
import { chatWith, placesOf, readOnTo, say, speech, walkUpTo } from './talking.js';

const hintOn = (page) => page.locator('.play-hint');

/** Reaching the first character ends the arrow, which the later hints wait for. */
async function followArrow(ada) {
  const { x, y } = ada.world.terrain.npcSpawns.find(({ npc }) => npc === 0);
  await poll(() => Math.hypot(ada.body.vx, ada.body.vy)).toBe(0);
  await ada.moveTo({ x: x + 40, y });
  await expect(ada.page.getByText('Follow the arrow')).toBeHidden();
  await ada.moveTo(ada.clearing());
}

/** Walks north at Alex's door for long enough to pass it. Gives whether it did. */
async function tryDoor(visitor) {
  const { page, body } = visitor;
  const { door } = placesOf(visitor, 'alex');
  await visitor.moveTo({ x: centreOf(door).x, y: door.y + door.height + 30 });
  await page.keyboard.down('KeyW');
  await poll(() => body.y).toBeLessThan(door.y + door.height + 25);
  await visitor.ticks(25);
  await page.keyboard.up('KeyW');
  await poll(() => body.vy).toBe(0);
  return body.y < door.y;
}

test('a newcomer follows the hints, and visits the outposts', async ({ visit, server }, testInfo) => {
  // Too few for one to grow, so that none is collected before its turn.
  await server.restart({
    content: writePack(testInfo.outputPath('pack'), { 'arena.json': { change: { orbs: { density: 0.0001 } } } }),
  });
  const ada = await (await visit({ reducedMotion: 'reduce' })).join('Ada');

  await test.step('hints come one at a time, go when followed, stay away, and can be had again', async () => {
    await ada.moveTo(ada.clearing());
    const { page, body } = ada;
    const hint = hintOn(page);
    clear(ada.host, 'crate');
    await expect(hint).toContainText('Move with');
    await page.keyboard.down('d');
    await expect(hint.filter({ hasText: 'Move' })).toBeHidden();
    await page.keyboard.up('d');
    await followArrow(ada);

    await expect(hint).toContainText('Aim with the mouse');
    await page.mouse.move(700, 270);
    await page.mouse.down();
    await expect(hint).toContainText('Collect');
    await page.mouse.up();

    const orbsDrawn = async () => (await ada.frame()).marks.filter(({ colour }) => colour === '#b980f0');
    dropOrbs(ada.host, { x: body.x + 140, y: body.y }, 400);
    await poll(orbsDrawn).not.toEqual([]);
    await page.keyboard.down('d');
    await expect(hint).toContainText('Spend your upgrade point');
    await page.keyboard.up('d');
    await page.keyboard.press('1');
    await expect(hint).toContainText('Use your ability with Shift');
    await page.keyboard.press('ShiftLeft');
    await expect(hint).toBeHidden();

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave' }).click();
    await ada.join('Ada');
    await expect(hint).toBeHidden();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Show the hints again' }).click();
    await expect(hint).toContainText('Move with');
  });

  await test.step('a newcomer is shown to an outpost, which is shut during a fight, and a medkit heals', async () => {
    await ada.page.evaluate(() => localStorage.clear());
    await ada.page.reload();
    await ada.findBody();
    await ada.startOver();
    const { page, body } = ada;
    const { npc, spawn } = placesOf(ada, 'marta');
    const hint = page.getByText(`Follow the arrow to ${npc.name}`);
    await expect(hint).toBeVisible();
    await walkUpTo(ada, 'marta');
    await expect(page.getByText('off the leaderboard')).toBeVisible();
    expect(texts(await ada.frame())).toEqual(expect.arrayContaining(['OUTPOST', npc.name, npc.role]));

    await ada.moveTo({ x: spawn.x, y: spawn.y + 190 });
    await expect(page.getByText('off the leaderboard')).toBeHidden();
    await expect(hint).toBeHidden();
    await page.mouse.click(480, 500);
    await expect(page.getByText(/the outpost opens in [1-4] s/)).toBeVisible();
    expect(texts(await ada.frame())).toContain('OUTPOST: SHUT');

    adjust(ada.host, body, { medkits: 1, hp: 10 });
    await expect(page.getByRole('button', { name: 'Medkit ×1' })).toBeVisible();
    await page.keyboard.press('h');
    await expect(page.getByRole('button', { name: 'Medkit' })).toBeHidden();
    expect(body.hp).toBeGreaterThan(40);
  });

  await test.step('Alex opens the server room for one player, and remembers after a restart', async () => {
    await ada.startOver();
    const { page } = ada;
    const locked = 'Server room: locked. Alex keeps the key';
    expect(await tryDoor(ada)).toBe(false);
    await expect(page.getByText(locked)).toBeVisible();

    await walkUpTo(ada, 'alex');
    await page.keyboard.press('e');
    for (const words of ['I need to get into', 'file a ticket', 'restart it', "I'm a contractor"])
      await say(page, words);
    await readOnTo(page, page.getByText('Server room unlocked'));
    await expect(page.getByRole('figure', { name: 'Alex' }).locator('.flash')).toBeAttached();
    for (let press = 0; press < 2; press++) {
      await page.getByRole('button', { name: 'Add to Notepad' }).click();
      await expect(page.getByText('Added to your notepad')).toBeVisible();
    }
    await page.getByRole('button', { name: 'Close' }).click();

    expect(await tryDoor(ada)).toBe(true);
    await expect(page.getByText(locked)).toBeHidden();
    await ada.moveTo(centreOf(placesOf(ada, 'alex').vault));
    await expect(page.getByText(/Server room chest: \+\d+ coins/)).toBeVisible();
    const bob = await (await visit()).join('Bob');
    expect(await tryDoor(bob)).toBe(false);
    await bob.page.close();

    await page.keyboard.press('j');
    const notepad = page.getByRole('dialog', { name: 'Notepad' });
    await expect(notepad.getByText('Conversation: Alex')).toHaveCount(1);
    expect(await notepad.getByText('Alex: ').innerText()).toMatch(/^Alex: .*\n\nYou: I need to get into.*\n\nAlex: /s);
    await page.keyboard.press('j');
    await expect(notepad).toBeHidden();

    // A new tab, since this one would first say that its circle was lost.
    const context = page.context();
    await page.close();
    ada.page = await context.newPage();
    await server.restart();
    await ada.join('Ada');
    await (await walkUpTo(ada, 'alex')).click();
    await expect(chatWith(ada.page, 'Alex')).toBeVisible();
    await expect(speech(ada.page)).toContainText('Welcome back, Ada. I opened the server room for you');
    await ada.page.keyboard.press('Escape');
    expect(await tryDoor(ada)).toBe(true);

    await ada.page.keyboard.press('Escape');
    await ada.page.getByRole('button', { name: 'Leave' }).click();
    await ada.page.getByRole('link', { name: 'Bunker' }).click();
    const saved = ada.page.getByRole('region', { name: 'Notepad' });
    await expect(saved).toContainText(/Conversations.*Conversation: Alex.*The server room is open/s);
    await saved.getByRole('button', { name: 'Delete Conversation: Alex' }).click();
    await expect(saved.getByRole('button', { name: 'Keep it' })).toBeFocused();
    await saved.getByRole('button', { name: 'Delete for good' }).click();
    await expect(saved).toContainText('Nothing yet');
  });
});
