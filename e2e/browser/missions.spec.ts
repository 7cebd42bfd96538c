import { harm, place } from '../../bench/virtual-room/staging.ts';
import { audit } from './audit.js';
import { editorOn } from './editing.js';
import { expect, poll, test } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { look } from './legibility.js';
import { fingersOn, phone } from './phone.js';

const button = ({ page }, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const objectives = ({ page }) => page.getByRole('list', { name: 'Objectives' }).first();
const markerOf = ({ world }, id) => world.mission.map.markers.find((it) => it.id === id || it.item === id);

/** A click would make the page take the player for one with a mouse. */
const press = async (target, options) =>
  (await target.page().evaluate(() => navigator.maxTouchPoints)) ? target.tap(options) : target.click(options);

async function approach(visitor, id, name) {
  const { x, y } = markerOf(visitor, id);
  place(visitor.host, visitor.body, x, y + 80);
  await press(button(visitor, new RegExp(`Talk to ${name}`)));
}

/** Reads on until something shows, or until the conversation has closed. */
async function readOn({ page }, wanted) {
  const dialog = page.getByRole('dialog');
  await poll(async () => {
    if (wanted ? await wanted.isVisible() : await dialog.isHidden()) return true;
    await press(dialog.getByRole('region', { name: 'Dialogue' }), { timeout: 500 }).catch(() => {});
    return false;
  }).toBe(true);
}

async function choose(visitor, text) {
  const choice = button(visitor, new RegExp(text));
  await readOn(visitor, choice);
  // A press on what has only just appeared is ignored.
  await poll(() =>
    press(choice, { timeout: 500 }).then(
      () => false,
      () => true,
    ),
  ).toBe(true);
}

/** Stands at a position with no zombie left alive, until an objective shows. */
async function advance(visitor, at, next) {
  const { host, body, world } = visitor;
  await poll(() => {
    const goal =
      typeof at === 'string' ? (world.entities.pickup.find(({ item }) => item === at) ?? markerOf(visitor, at)) : at;
    for (const zombie of [...world.zombies]) harm(host, zombie, 1000, body);
    place(host, body, goal.x, goal.y);
    return objectives(visitor).innerText();
  }).toContain(next);
}

test('the first mission is played on a phone', async ({ visit, server }) => {
  const ada = await visit({ ...phone(), reducedMotion: 'reduce' });
  const { page } = ada;
  const fingers = await fingersOn(page);
  await page.goto(server.url);
  await button(ada, 'Missions').tap();
  const start = page.getByRole('region', { name: 'First Day' }).getByRole('button', { name: 'Play alone' });
  await expect(start).toBeVisible();
  await look(page, 'missions');
  await start.tap();
  await expect(objectives(ada)).toContainText('Talk to Pip');
  await ada.findBody();
  const { host, body, world } = ada;

  await test.step('a thumb walks to Pip, who teaches touch', async () => {
    const walking = await fingers.push('left', 50, -8);
    await expect(button(ada, /Talk to Pip/)).toBeVisible();
    await walking.lift();
    await approach(ada, 'pip', 'Pip');
    await choose(ada, 'How do I shoot');
    await expect(page.getByRole('dialog')).toContainText('Drag on the right');
    await readOn(ada);
  });

  await test.step('a crate is shot open, and the badge goes in the bag', async () => {
    await advance(ada, 'firing-line', 'take the badge');
    await look(page, 'mission', [objectives(ada).getByRole('listitem')]);
    const badge = markerOf(ada, 'badge');
    place(host, body, badge.x - 130, badge.y);
    const [firing, walking] = [await fingers.push('right', 60, 0), await fingers.push('left', 50, 0)];
    await expect(button(ada, /Bag: Badge/)).toBeVisible();
    for (const finger of [firing, walking]) await finger.lift();
  });

  await test.step('the password is noted, read and typed', async () => {
    await advance(ada, body, 'Get your kit');
    await approach(ada, 'odd', 'Odd');
    await choose(ada, 'kit for me');
    await readOn(ada);
    await advance(ada, 'far-side', 'Find the fuses');
    await advance(ada, 'fuse', 'Start the generator');
    await approach(ada, 'generator', 'Generator');
    await choose(ada, 'Put the fuses in');
    await readOn(ada);
    await advance(ada, body, 'its password');
    await button(ada, 'Notepad').tap();
    const [, password] = /IS (\w+)/.exec(await page.getByRole('list', { name: 'Party notes' }).innerText());
    await look(page, 'journal');
    await button(ada, 'Close').tap();
    await approach(ada, 'gate', 'Gate');
    const field = page.getByRole('textbox', { name: 'Your answer' });
    await readOn(ada, field);
    await look(page, 'typed answer');
    await field.pressSequentially(`${password[0].toUpperCase()} ${password.slice(1)}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('CORRECT');
    await readOn(ada);
  });

  await test.step('it ends on the results, and can be played again', async () => {
    await advance(ada, 'yard', 'Hold out');
    while (!world.modeState.objectives.some(({ id }) => id === 'report')) {
      for (const zombie of [...world.zombies]) harm(host, zombie, 1000, body);
      host.tick(performance.now());
    }
    await approach(ada, 'brann', 'Captain Brann');
    await choose(ada, 'Run');
    await choose(ada, 'Do I have the job');
    await readOn(ada);
    await expect(page.getByRole('region', { name: 'Results' })).toContainText(/Hired.*Won.*50 coins.*Talk to Pip/);
    await look(page, 'results of a mission');
    await audit(page, 360, 740);
    await button(ada, /Play again/).tap();
    await expect(objectives(ada)).toContainText('Talk to Pip');
  });
});

test('a lobby picks a mission, a gamepad spells an answer, and the big screen follows', async ({ visit, server }) => {
  const ada = await visit({ reducedMotion: 'reduce', viewport: { width: 1280, height: 720 } });
  const { page } = ada;
  const pad = await gamepadFor(page);
  await page.goto(server.url);
  await button(ada, 'Missions').click();
  await page.getByRole('region', { name: 'First Day' }).getByRole('button', { name: 'With friends' }).click();
  const link = await page.getByRole('textbox', { name: 'Link to this room' }).inputValue();
  await ada.join('Ada', link);
  await page.getByRole('combobox', { name: 'Mission' }).selectOption('clockwork');
  await expect(page.getByRole('combobox', { name: 'Time limit' })).toHaveValue('20');
  await look(page, 'lobby of a mission');
  await button(ada, 'Start').click();
  await expect(objectives(ada)).toContainText('Ask the butler');
  await approach(ada, 'tock', 'Tock');
  await choose(ada, 'Thank you');
  await readOn(ada);
  await look(page, 'mission with no guns');
  const screen = await page.context().newPage();
  await screen.goto(`${link}/screen`);
  await expect(screen.getByRole('list', { name: 'Objectives' })).toContainText('Get the pendulum');
  await look(screen, 'big screen of a mission');
  await screen.close();

  ada.host.simulation.apply({ type: 'tell', player: ada.body.id, variables: { brass: 1, iron: 2, glass: 1 } });
  await approach(ada, 'workshop-lock', 'Workshop lock');
  const field = page.getByRole('textbox', { name: 'Your answer' });
  await readOn(ada, field);
  await pad.press('up');
  for (const [turn, spelt] of [
    ['right', '1'],
    ['right', '12'],
    ['left', '121'],
  ]) {
    await page.getByRole('combobox', { name: 'Character' }).focus();
    await pad.press(turn, 'down', 'A');
    await expect(field).toHaveValue(spelt);
  }
  await pad.press('down', 'down', 'A');
  await expect(page.getByRole('dialog')).toContainText('the workshop is open');
});

test("the editor places a mission's parts and play-tests them", async ({ visit, server }) => {
  const ada = await visit({ viewport: { width: 1280, height: 720 } });
  const { page } = ada;
  const { open, draw, map } = editorOn(page);
  await open(server.url);
  await draw('Door', [900, 500], [900, 800]);
  await page.getByLabel('Opens for').selectOption('A mission');
  await page.getByLabel('Id', { exact: true }).fill('key');
  for (const [tool, at] of [
    ['Pick-up', [500, 500]],
    ['Area', [1500, 500]],
    ['Zombies', [1500, 1500]],
    ['Character', [500, 1500]],
    ['Spawn', [300, 300]],
  ])
    await draw(tool, at);
  expect((await map()).markers.map(({ kind }) => kind)).toEqual(['pickup', 'area', 'group', 'npc']);
  await button(ada, 'Play-test').click();
  await expect(objectives(ada)).toContainText('Find key');
  await ada.findBody();
  await advance(ada, 'key', 'Reach area-1');
  await poll(() => ada.body.doors & 1).toBe(1);
  await page.keyboard.press('Escape');
  await button(ada, 'Back to the editor').click();

  await button(ada, 'Open').click();
  await page.locator('input[type=file]').setInputFiles('content/missions/clockwork.json');
  await expect(page.getByLabel('Play-test in')).toHaveValue('mission clockwork');
  await expect(page.getByRole('region', { name: 'Problems' })).toHaveText('No problems');
  await expect(page.getByRole('region', { name: 'From the file' })).toBeHidden();
  await look(page, 'editor with a mission');
  await button(ada, 'Play-test').click();
  await expect(objectives(ada)).toContainText('Ask the butler');
});
