import './watch.css';
import type { WatchState } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { type JSX, render } from 'preact';
import { pathTo } from '../api.ts';
import { screen } from '../seat.ts';
import { site } from './site.ts';

const POLL_MS = 400;

function Faults({ faults }: { faults: string[] }): JSX.Element {
  return (
    <section class="content-faults" role="alert">
      <h2>{t('The last edit has a fault, so the content before it stays in play')}</h2>
      <ul dir="ltr" lang="en">
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </section>
  );
}

/** For `--watch`. The arena is sent new content over its socket. All else is shown anew by a reload, which keeps a seat. */
export async function watchContent(): Promise<void> {
  const root = document.body.appendChild(document.createElement('div'));
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const state: WatchState | null = await fetch(pathTo('pack/watch'))
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (!state) continue;
    render(state.faults.length > 0 && <Faults faults={state.faults} />, root);
    const isStale = state.content !== site.watch?.content && screen.value.name === 'menu';
    if (isStale || state.look !== site.watch?.look) return location.reload();
  }
}
