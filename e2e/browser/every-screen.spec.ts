import { joinArena } from '../../packages/sdk/src/public.ts';
import { test } from './fixtures.js';
import { look } from './legibility.js';
import { walkFight, walkModes, walkNotices } from './walk/arena.js';
import { walkCrucibleAndBunker } from './walk/crucible-and-bunker.js';
import { walkMenus } from './walk/menus.js';

test.use({ settings: { maxRooms: 2 } });

test('no text on any screen is cut, covered or too small', async ({ visit, server }) => {
  test.setTimeout(600_000);
  const visitor = await visit({ hasTouch: true, reducedMotion: 'reduce', isAskedForName: true });
  const lookAt = (screen, essentials) => look(visitor.page, screen, essentials);
  visitor.page.setDefaultTimeout(30_000);

  const company = await joinArena(server.url, { name: 'Company' });
  await walkMenus(visitor, lookAt);
  await company.leave();
  await server.restart({ maxRooms: 10 });
  await walkFight(visitor, lookAt);
  await visitor.page.goto('about:blank');
  await server.restart({ maxRooms: 10 });
  await walkNotices(visitor, await walkModes(visitor, lookAt), lookAt);
  await server.restart({ maxRooms: 10 });
  const other = await visit({ reducedMotion: 'reduce' });
  await visitor.page.close();
  await walkCrucibleAndBunker(other, (screen) => look(other.page, screen));
});
