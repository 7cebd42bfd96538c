import { readFileSync } from 'node:fs';
import { adjustRound, kill, pauseBots, place } from '../../bench/virtual-room/staging.ts';
import { audit } from './audit.js';
import { expect, poll, test, texts } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { phone } from './phone.js';

const button = ({ page }, name) => page.getByRole('button', { name, exact: true });
const region = ({ page }, name) => page.getByRole('region', { name, exact: true });
const messages = ({ page }) => page.getByRole('log', { name: 'Messages' });
const chatField = ({ page }) => page.getByRole('textbox', { name: 'Chat' });

/** Runs the room on to a phase, without the wait. */
function skipTo({ host }, phase) {
  for (let tick = 0; host.simulation.status().phase !== phase && tick < 1000; tick++) host.tick(performance.now());
  expect(host.simulation.status().phase).toBe(phase);
}

test('one link takes a desktop and a phone through three modes', async ({ visit, server }) => {
  const ada = await visit({ viewport: { width: 1280, height: 720 } });
  const bob = await visit(phone());
  const pad = await gamepadFor(ada.page);
  let link = '';

  await test.step('in the lobby they pick one team, talk, and the owner sets the match', async () => {
    await ada.page.goto(server.url);
    await button(ada, 'Create a private room').click();
    await ada.page.getByRole('radio', { name: 'Capture the Flag' }).check();
    await button(ada, 'Create').click();
    link = await ada.page.getByRole('textbox', { name: 'Link to this room' }).inputValue();
    await ada.join('Ada', link);
    await bob.join('Bob', link);
    await button(bob, 'Join Sun').tap();
    await button(bob, 'Ready').tap();
    await expect(ada.page.getByRole('list', { name: 'Sun' })).toHaveText('AdaownerBob✓ ready');
    await ada.page.getByRole('combobox', { name: 'Score limit' }).selectOption('1 capture');
    await ada.page.getByRole('combobox', { name: 'Bots', exact: true }).selectOption('2');
    await expect(region(bob, 'Match settings')).toContainText('1 capture');
    await chatField(bob).fill('<b>ready</b> 準備');
    await button(bob, 'Send').tap();
    await expect(messages(ada)).toHaveText('Bob <b>ready</b> 準備');
    await audit(ada.page, 1280, 720);
    await button(ada, 'Start').click();
    await expect(region(bob, 'Countdown')).toContainText('Carry their flag to yours');
    pauseBots(ada.host);
    skipTo(ada, 'playing');
  });

  await test.step('typing moves nobody, and an input method keeps its Enter and its Escape', async () => {
    const { page, body } = ada;
    await expect(region(ada, 'Team score')).toContainText('With Sun, first to 1');
    const { x, y } = body;
    await page.keyboard.press('KeyY');
    await expect(chatField(ada)).toBeFocused();
    await page.keyboard.type('wasd ', { delay: 40 });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'いく', selectionStart: 2, selectionEnd: 2 });
    await chatField(ada).dispatchEvent('keydown', { key: 'Escape', isComposing: true });
    await devtools.send('Input.insertText', { text: '行く' });
    await page.keyboard.press('Enter');
    await expect(bob.page.getByText('[team] Ada wasd 行く')).toBeVisible();
    expect([body.x, body.y]).toEqual([x, y]);
  });

  await test.step('a thumb and a gamepad ping and use the wheel', async () => {
    await button(bob, 'Chat and pings').tap();
    await button(bob, 'Help!').tap();
    await expect(messages(ada)).toContainText('Bob Help!');
    await button(bob, 'Chat and pings').tap();
    await button(bob, 'Ping').tap();
    await bob.page.touchscreen.tap(180, 300);
    await poll(async () => texts(await bob.frame())).toContain('!');
    await pad.press('LS');
    await expect(button(ada, 'Ping')).toBeFocused();
    await pad.hold({ left: [1, 0] });
    await expect(button(ada, 'Defend!')).toBeFocused();
    await pad.press('A');
    await expect(bob.page.getByText('Ada Defend!')).toBeVisible();
    await pad.unplug();
  });

  await test.step('the owner pauses, a phone reloads, and a capture ends the match', async () => {
    await ada.page.keyboard.press('Escape');
    await button(ada, 'Pause match').click();
    await expect(region(bob, 'Paused')).toBeVisible();
    await bob.page.reload();
    await expect(region(bob, 'Paused')).toBeVisible();
    await button(ada, 'Resume match').click();
    await expect(region(bob, 'Paused')).toBeHidden();
    const [ours, theirs] = ada.world.map.objectives;
    place(ada.host, bob.body, theirs.x, theirs.y);
    await expect(ada.page.getByText(/Bob.? has their flag/)).toBeVisible();
    await ada.page.keyboard.down('Tab');
    await expect(ada.page.getByRole('table', { name: 'Scoreboard' }).getByRole('row')).toHaveCount(5);
    await ada.page.keyboard.up('Tab');
    place(ada.host, bob.body, ours.x, ours.y);
    await expect(region(bob, 'Results')).toContainText('Sun wins');
    await expect(ada.page.getByRole('list', { name: 'Awards' })).toContainText('LinchpinBob1 capture');
    skipTo(ada, 'lobby');
  });

  await test.step('they vote for the last circle, which a late joiner watches', async () => {
    await button(ada, 'Last Circle Standing').click();
    await bob.page.getByRole('button', { name: 'Last Circle Standing' }).tap();
    await expect(bob.page.getByText('Next: Last Circle Standing')).toBeVisible();
    await button(ada, 'Start').click();
    await expect(region(bob, 'Countdown')).toBeVisible();
    pauseBots(ada.host);
    skipTo(ada, 'playing');
    for (let tick = 0; tick < 630; tick++) ada.host.tick(performance.now());
    const cy = await (await visit()).join('Cy', link);
    await expect(cy.page.getByRole('alert')).toContainText('This round has begun');
    await expect(cy.page.getByText(/^Watching/)).toBeVisible();
    for (const player of ada.world.players) if (player.alive && player !== ada.body) kill(ada.host, player, ada.body);
    await expect(region(cy, 'Results')).toContainText(/Ada.? wins/);
    skipTo(ada, 'lobby');
    await expect(region(cy, 'Lobby')).toBeVisible();
    await cy.page.close();
  });

  await test.step('the owner picks the hill, and the standings have all three', async () => {
    await button(ada, 'Next match').click();
    await ada.page.getByRole('radio', { name: 'King of the Hill' }).check();
    await expect(bob.page.getByText('Next: King of the Hill')).toBeVisible();
    await button(ada, 'Start').click();
    await expect(region(bob, 'Countdown')).toBeVisible();
    pauseBots(ada.host);
    skipTo(ada, 'playing');
    const [hill] = ada.world.map.objectives;
    place(ada.host, bob.body, hill.x + 100, hill.y);
    await expect(bob.page.getByText('Sun holds the hill')).toBeVisible();
    adjustRound(ada.host, { scores: [99, 0] });
    await expect(region(ada, 'Results')).toContainText('Sun wins');
    skipTo(ada, 'lobby');
    await button(ada, 'Standings').click();
    await expect(ada.page.getByRole('table', { name: 'Standings' }).getByRole('row').nth(1)).toHaveText('1Ada93330');
    const [download] = await Promise.all([ada.page.waitForEvent('download'), button(ada, 'Save as CSV').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('evening,,2,Bob,');
  });

  await test.step('one mutes the other, and the Bunker has the matches', async () => {
    await button(ada, 'Mute or report').click();
    await ada.page.getByRole('combobox', { name: 'Person' }).selectOption('Bob');
    await button(ada, 'Mute for me').click();
    await expect(messages(ada)).not.toContainText('Bob');
    await button(bob, 'Leave').tap();
    await bob.page.goto(`${server.url}/bunker?tab=matches`);
    await expect(bob.page.getByRole('list', { name: 'Arena matches' }).getByRole('listitem')).toHaveText([
      /^Won 100 – 0/,
      /^Place 2 of 4/,
      /^Won 1 – 0/,
    ]);
  });
});
