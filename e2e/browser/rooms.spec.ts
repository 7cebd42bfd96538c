import { encode } from 'uqr';
import { adjust, kill, place } from '../../bench/virtual-room/staging.ts';
import { Connection } from '../../packages/sdk/src/index.ts';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { contains } from '../../packages/shared/src/index.ts';
import { audit } from './audit.js';
import { expect, poll, test, texts } from './fixtures.js';
import { answer, question } from './naming.js';
import { fingersOn, middleOf, phone, switchToTouch } from './phone.js';
import { handsOn, LATER, QUICKLY } from './presses.js';

const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const namesSeenBy = async (visitor) => texts(await visitor.frame());

test('friends meet in a private room', async ({ visit, server }) => {
  const ada = await visit({ hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });

  await test.step('a desktop and a phone meet through an invite link, and the creator can remove the guest', async () => {
    await ada.page.goto(server.url);
    await button(ada, 'Create a private room').click();
    await ada.page.getByRole('slider', { name: 'Bots' }).fill('0');
    await audit(ada.page, 960, 540);
    await button(ada, 'Create').click();
    await button(ada, 'Copy link').click();
    const link = await ada.page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${server.url}/r/${[...server.rooms][0].roomId}`);
    const squares = await ada.page.getByRole('img', { name: 'QR code of the link' }).locator('path').getAttribute('d');
    const wanted = encode(link, { border: 3, ecc: 'M' }).data.flatMap((row, y) =>
      row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])),
    );
    expect(squares.match(/M\d+ \d+/g)).toEqual(wanted);
    await audit(ada.page, 960, 540);
    await ada.join('Ada', link);
    const bob = await (await visit(phone())).join('Bob', link);
    for (const guest of [ada, bob]) await button(guest, 'Warm up').click();
    await switchToTouch(bob.page);

    const { x, y } = ada.clearing();
    await ada.moveTo({ x, y });
    await bob.moveTo({ x: x + 150, y });
    await poll(() => namesSeenBy(ada)).toContain('Bob');
    const thumb = await (await fingersOn(bob.page)).push('right', -60, 0);
    await poll(() => ada.body.lastAttacker?.name).toBe('Bob');
    await thumb.lift();

    ada.host.lobby.obey({ type: 'start' });
    await expect(bob.page.getByRole('region', { name: 'Countdown' })).toBeVisible();
    await button(bob, 'Pause menu').tap();
    await expect(bob.page.getByRole('list', { name: 'People here' })).toHaveText('AdaBob');
    await audit(bob.page, 360, 740);
    await ada.page.keyboard.press('Escape');
    await button(ada, 'Remove Bob').click();
    await expect(bob.page.getByRole('alert')).toContainText("The room's owner removed you.");
    expect(ada.world.players).toEqual([ada.body]);
    await bob.page.close();
  });

  await test.step('Remove takes no press that was meant for the row before, whether it was removed or left', async () => {
    const { page } = ada;
    const link = `${server.url}/r/${ada.room.roomId}`;
    await page.setViewportSize({ width: 800, height: 800 });
    const guests = {};
    for (const name of ['Ben', 'Cy', 'Di', 'Eve']) guests[name] = await joinArena(link, { name });
    const people = () => ada.world.players.map(({ name }) => name).join();
    const hands = await handsOn(page);
    await expect(button(ada, 'Remove Eve')).toBeVisible();
    const spot = await middleOf(button(ada, 'Remove Ben'));
    await hands.tap(spot, LATER);
    await expect(button(ada, 'Let Ben back in')).toBeAttached();
    await hands.tap(spot, QUICKLY);

    await ada.ticks(30);
    // The press comes in the moment that Cy's row goes.
    const pressed = button(ada, 'Remove Cy').evaluate(async (gone, { x, y }) => {
      window.isReady = true;
      await new Promise((resolve) => new MutationObserver(resolve).observe(gone.closest('ul'), { childList: true }));
      const target = document.elementFromPoint(x, y);
      const details = { bubbles: true, cancelable: true, clientX: x, clientY: y, pointerType: 'mouse', detail: 1 };
      for (const type of ['pointerdown', 'mousedown', 'click']) target.dispatchEvent(new PointerEvent(type, details));
      return target.ariaLabel;
    }, spot);
    await poll(() => page.evaluate(() => window.isReady)).toBe(true);
    await guests.Cy.leave();
    expect(await pressed).toBe('Remove Di');
    await ada.ticks(60);
    await button(ada, 'Remove Eve').click();
    await poll(people).toBe('Ada,Di');
    await guests.Di.leave();
    await page.keyboard.press('Escape');
  });

  await test.step('Back opens the pause menu, and an invitation outranks the seat that the tab already has', async () => {
    const { page, world } = ada;
    await page.goBack();
    await expect(page.getByRole('region', { name: 'Room menu' })).toBeVisible();
    const { code, link } = await createRoom(server.url);
    await page.goto(link);
    await expect(page.getByRole('heading', { name: `Room ${code}` })).toBeVisible();
    await poll(() => world.players).toEqual([]);
  });

  await test.step('a player who is moved to the other side is told', async () => {
    const { link } = await createRoom(server.url, { mode: 'teams', bots: 3, skill: 'easy' });
    await ada.join('Ada', link);
    await expect(ada.page.getByRole('region', { name: 'Team score' })).toContainText('With Moon');
    adjust(ada.host, ada.body, { team: 1 });
    await expect(ada.page.getByText('You were moved to Sun')).toBeVisible();
  });
});

test('people watch a public room, and join it', async ({ ada, visit, server }) => {
  await test.step('a watcher picks a public room from the menu, switches players and joins; the dead follow their killer', async () => {
    const friend = await Connection.open(server.url, { name: 'Bob' });
    const bob = ada.world.players.at(-1);
    place(ada.host, bob, 4900, 4900);
    const cy = await visit();
    await cy.page.goto(server.url);
    await expect(cy.page.getByRole('list', { name: 'Public rooms' })).toContainText('2 of 50 players');
    await button(cy, `Watch ${ada.room.roomId}`).click();
    await expect(cy.page.getByText('Watching Ada')).toBeVisible();
    await poll(() => namesSeenBy(cy)).toContain('Ada');
    await audit(cy.page, 960, 540);
    await cy.page.keyboard.press('KeyD');
    await poll(async () => contains((await cy.frame()).view, bob)).toBe(true);
    await cy.page.keyboard.press('Space');
    await poll(() => [ada.world.players.length, ada.host.watcherCount]).toEqual([3, 0]);
    await cy.page.close();

    kill(ada.host, ada.body, bob);
    await expect(ada.page.getByText('Watching Bob')).toBeVisible();
    await poll(() => namesSeenBy(ada)).toContain('Bob');
    await ada.page.close();
    await friend.leave();
  });

  await test.step('a watcher and one who joins from the list are asked for a name, once', async () => {
    await server.restart();
    const company = await Connection.open(server.url, { name: 'Ada' });
    const [room] = server.rooms;
    const { world } = room.host;
    const names = () => poll(() => world.players.map(({ name }) => name));
    const { page } = await visit({ isAskedForName: true });
    await page.goto(server.url);
    await page.getByRole('button', { name: /code/i }).click();
    await page.getByRole('textbox', { name: 'Room code' }).fill(`Come! ${server.url}/r/${room.roomId}?from=chat :)`);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Watch', exact: true }).click();
    await page.getByRole('button', { name: /Join the fight/ }).click();
    await question(page).getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('Watching Ada')).toBeVisible();
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press('Enter');
    await answer(page, 'sh1thead');
    await expect(question(page)).toContainText('That name is not allowed here.');
    await answer(page, 'Anushka');
    await names().toEqual(['Ada', 'Anushka']);

    const second = await page.context().newPage();
    await page.close();
    await second.goto(server.url);
    await second.getByRole('button', { name: `Join ${room.roomId}` }).click();
    await expect(second.getByLabel('Arena', { exact: true })).toBeVisible();
    expect(world.players.at(-1).name).toMatch(/^Anushka/);
    await second.close();

    const cy = await visit({ isAskedForName: true });
    await cy.page.goto(server.url);
    await cy.page.getByRole('button', { name: `Join ${room.roomId}` }).click();
    await answer(cy.page, 'Cy');
    await names().toContain('Cy');
    await company.leave();
  });
});
