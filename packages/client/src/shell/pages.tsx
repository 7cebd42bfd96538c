import type { ComponentType, JSX } from 'preact';
import lazy from 'preact-iso/lazy';
import { SERVER_URL } from '../api.ts';
import { Menu } from '../menu/menu.tsx';

interface Page {
  label: string;
  /** From the site's root, which need not be the game's. */
  path: string;
  component: ComponentType;
}

function LoadFailure(): JSX.Element {
  return (
    <main class="load-failure">
      <section class="card" role="alert">
        <h1>This page did not load</h1>
        <p>The server is away, or the game was updated.</p>
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload
        </button>
      </section>
    </main>
  );
}

const onDemand = (load: () => Promise<ComponentType>): ComponentType => lazy(() => load().catch(() => LoadFailure));

const page = (label: string, address: string, component: ComponentType): Page => ({
  label,
  path: new URL(address, SERVER_URL).pathname,
  component,
});

/** In the order of the navigation. */
export const PAGES: Page[] = [
  page('Play', '.', Menu),
  page(
    'Bunker',
    'bunker',
    onDemand(async () => (await import('../bunker/bunker.tsx')).Bunker),
  ),
];
