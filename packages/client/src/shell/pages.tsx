import { t, tContext } from '@guncircle/shared/words';
import type { ComponentType, JSX } from 'preact';
import lazy from 'preact-iso/lazy';
import { pathTo } from '../api.ts';
import { Menu } from '../menu/menu.tsx';
import { site } from '../site/site.ts';

interface Page {
  label: string;
  /** From the site's root, which need not be the game's. */
  path: string;
  /** Its own, and those of the pages that it stands for in the navigation. */
  paths: string[];
  component: ComponentType;
}

function LoadFailure(): JSX.Element {
  return (
    <main class="load-failure">
      <section class="card" role="alert">
        <h1>{t('This page did not load')}</h1>
        <p>{t('The server is away, or the game was updated.')}</p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {tContext('the page', 'Reload')}
        </button>
      </section>
    </main>
  );
}

const onDemand = <Props,>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  lazy(() => load().catch(() => LoadFailure));

const page = (label: string, address: string, component: ComponentType, others: string[] = []): Page => ({
  label,
  paths: [address, ...others].map(pathTo),
  path: pathTo(address),
  component,
});

/** In the order of the navigation. */
export const PAGES: Page[] = [
  page(t('Play'), '.', Menu),
  page(
    t('Maps'),
    'maps',
    onDemand(async () => (await import('../maps/maps-page.tsx')).MapsPage),
    ['m', 'editor'],
  ),
  ...(site.hasCrucible
    ? [
        page(
          t('Crucible'),
          'crucible',
          onDemand(async () => (await import('../crucible/entry.tsx')).Entry),
        ),
      ]
    : []),
  page(
    t('Bunker'),
    'bunker',
    onDemand(async () => (await import('../bunker/bunker.tsx')).Bunker),
  ),
];

/** The pages that links lead to. */
export const OTHER_PAGES = [
  { path: `${pathTo('r')}/:code?`, component: onDemand(async () => (await import('../rooms/room-page.tsx')).RoomPage) },
  {
    path: `${pathTo('r')}/:code/screen`,
    component: onDemand(async () => (await import('../screen/big-screen.tsx')).BigScreen),
  },
  { path: `${pathTo('m')}/:id?`, component: onDemand(async () => (await import('../maps/map-page.tsx')).MapPage) },
  { path: pathTo('editor'), component: onDemand(async () => (await import('../editor/editor.tsx')).Editor) },
  {
    path: `${pathTo('replay')}/:id?`,
    component: onDemand(async () => (await import('../replay/replay-page.tsx')).ReplayPage),
  },
  { path: pathTo('admin'), component: onDemand(async () => (await import('../admin/admin.tsx')).Admin) },
  ...(site.hasCrucible
    ? [
        {
          path: pathTo('crucible/:tableId'),
          component: onDemand(async () => (await import('../crucible/table/table.tsx')).Table),
        },
      ]
    : []),
] as Pick<Page, 'path' | 'component'>[];
