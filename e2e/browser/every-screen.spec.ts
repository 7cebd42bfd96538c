import { joinArena } from '../../packages/sdk/src/public.ts';
import { test } from './fixtures.js';
import { look } from './legibility.js';
import { walkNotices, walkOverlays } from './walk/arena.js';
import { walkCrucibleAndBunker } from './walk/crucible-and-bunker.js';
import { walkGameNight } from './walk/game-night.js';
import { walkMaps } from './walk/maps.js';
import { walkMenus } from './walk/menus.js';

test.use({ settings: { maxRooms: 2 } });

test('no text of the menus, or of what lies over the arena, is cut, covered or too small', async ({
  visit,
  server,
}) => {
  const visitor = await visit({ hasTouch: true, reducedMotion: 'reduce', isAskedForName: true });
  const lookAt = (screen, essentials) => look(visitor.page, screen, essentials);
  const company = await joinArena(server.url, { name: 'Company' });
  await walkMenus(visitor, lookAt);
  await company.leave();
  await server.restart();
  await walkOverlays(visitor, lookAt);
  await walkNotices(visitor, lookAt);
});

test('nor is any of the Crucible or the Bunker', async ({ visit }) => {
  const visitor = await visit({ reducedMotion: 'reduce' });
  await walkCrucibleAndBunker(visitor, (screen) => look(visitor.page, screen));
});

test("nor is any of a lobby, a big screen or the host's page", async ({ visit }) => {
  const visitor = await visit({ reducedMotion: 'reduce' });
  await walkGameNight(visitor, (screen, essentials, page = visitor.page) => look(page, screen, essentials));
});

test('nor is any of the maps or their editor', async ({ visit }) => {
  const visitor = await visit({ reducedMotion: 'reduce' });
  await walkMaps(visitor, (screen) => look(visitor.page, screen));
});
