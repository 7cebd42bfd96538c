import { writeNote } from '../../../packages/server/src/dialogue/conversation-store.ts';
import { setFields, setPossession } from '../../../packages/server/src/profiles/profile-store.ts';
import { signUp } from '../../support/api.js';
import { expect } from '../fixtures.js';
import { endReveal, finishMatch, holdReveals, runOut, stopClock, tableOf } from '../table-clock.js';
import { tokenOf } from '../token.js';

const WIDEST_NAME = 'W'.repeat(16);
const NOTE = { id: 'alex', category: 'conversation', title: 'Conversation: Alex', text: 'Alex: Hello.', savedAt: 0 };

/** Shows `look` every screen and dialog of the Crucible and the Bunker. */
export async function walkCrucibleAndBunker({ page, server }, look) {
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  const region = (name) => page.getByRole('region', { name, exact: true });
  const lookAt = async (name, landmark) => {
    await expect(landmark).toBeVisible();
    await look(name);
  };
  const lookAtDialog = async (name, opener) => {
    await opener.click();
    await lookAt(name, page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };

  async function furnishProfile() {
    await page.goto(`${server.url}/crucible`);
    await expect(region('Balance')).toBeVisible();
    const id = await server.profiles.identify(await tokenOf(page, server));
    await server.profiles.change(id, async (db) => {
      await setFields(db, id, { name: WIDEST_NAME, coins: 1234, pills: 123, best_level: 12, seconds_played: 4000 });
      await setPossession(db, id, { kind: 'item', item: server.profiles.pack.content.items[0].id, count: 1 });
      await writeNote(db, id, NOTE);
    });
    const champion = await signUp(server.url, 'M'.repeat(16));
    await server.profiles.change(champion.id, (db) => setFields(db, champion.id, { best_score: 123_456 }));
    await page.reload();
    return champion;
  }

  async function walkTable() {
    await lookAt('crucible entry', button('Private table'));
    await button('Private table').click();
    await lookAt('crucible lobby', button('Start'));
    stopClock(server);
    await lookAtDialog('crucible rules', button('Rules'));
    await page.goBack();
    await lookAt('crucible entry with a seat held', region('Your table'));
    await follow('Back to the table');
    await button('Start').click();
    await lookAt('crucible debate', region('Your hand'));
    await lookAtDialog('crucible leaving', page.getByRole('link', { name: 'Leave' }));

    tableOf(server).match.positions[tableOf(server).seating.people[0].faction].currency = 20;
    const held = (kind) => region('Your hand').getByRole('list', { name: kind }).getByRole('button');
    await expect(region('Tactical HUD')).toContainText('of 20');
    await held('Memes').first().click();
    for (const item of (await held('Items').all()).slice(0, 3)) await item.click();
    await lookAt(
      'crucible debate with a full stack',
      region('Your hand').getByRole('button', { pressed: true }).nth(3),
    );
    await expect.poll(() => Object.values(tableOf(server).debate.staged)[0]?.items.length).toBe(3);
    runOut(server);
    await lookAt('crucible second step', button('Lock in'));
    runOut(server);
    await lookAt('crucible reveal', region('Resolving round 1').locator('.plot-tag[opacity="1"]').first());
    await endReveal(page);
    await lookAt('crucible report', region('Result board'));
    runOut(server);
    await lookAt('crucible second debate', region('Your hand'));
    await lookAtDialog('crucible results', button('Results'));
    await finishMatch(server, page);
    await lookAt('crucible summary', region('Match summary'));
    await follow('Leave');
    await button('Leave the table').click();
  }

  async function walkLocker(champion) {
    await follow('Bunker');
    await button('Make a recovery code').click();
    await button('Delete Conversation: Alex').click();
    await lookAt('bunker locker', page.getByRole('textbox', { name: 'Your recovery code' }));
    await lookAtDialog('bunker rename', button('Rename'));
    await page.getByRole('radio', { name: 'Hazard' }).check();
    await lookAtDialog('bunker buying a skin', button(/^Buy Hazard/));
    await lookAtDialog('bunker replacing a code', button('Make a recovery code'));
    await lookAtDialog('bunker entering a code', button('Enter a code'));
    await lookAtDialog('bunker deleting the profile', button('Delete my profile'));
    return (await champion.call('POST', '/recovery-code')).body.code;
  }

  async function walkCards() {
    await follow('Cards');
    await lookAt('bunker cards', region('Collection'));
    await lookAtDialog('bunker buying a card', button(/^Buy for/).first());
    await follow('Decks');
    await button(/^Copy /)
      .first()
      .click();
    await page.getByRole('textbox', { name: 'Deck name' }).fill(WIDEST_NAME);
    await lookAt('bunker deck builder', region('Deck builder'));
    await lookAtDialog('bunker discarding a deck', button('Discard'));
    await button('Save deck').click();
    await lookAt('bunker decks', region('Your decks'));
    await lookAtDialog('bunker deleting a deck', button(`Delete ${WIDEST_NAME}`));
    await follow('Matches');
    await lookAt('bunker matches', page.getByRole('heading', { name: / place$/ }));
  }

  async function walkOtherProfile(code) {
    await follow('Locker');
    await button('Enter a code').click();
    await page.getByRole('textbox', { name: 'Recovery code', exact: true }).fill(code);
    await button('Recover').click();
    await lookAt('bunker with another profile', button(`Forget ${WIDEST_NAME}`));
    await lookAtDialog('bunker forgetting a profile', button(`Forget ${WIDEST_NAME}`));
  }

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await holdReveals(page);
  const champion = await furnishProfile();
  await walkTable();
  const code = await walkLocker(champion);
  await walkCards();
  await walkOtherProfile(code);
}
