// The viewer by itself, for a page that `guncircle match` or `guncircle tournament` writes.
import '../ui/base.css';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { t } from '@guncircle/shared/words';
import { render } from 'preact';
import { openReplayFile } from './open-replay.ts';
import { ReplayView } from './replay-view.tsx';

const given = window as { replay?: string };

function loadScript(key: string): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(t('Its file is not in the folder "replays" beside this page.')));
    if (/^[0-9a-f]+$/.test(key))
      document.head.append(
        Object.assign(document.createElement('script'), { src: `replays/${key}.js`, onload, onerror }),
      );
    else onerror();
  });
}

async function show(root: HTMLElement): Promise<void> {
  try {
    if (!given.replay) await loadScript(new URLSearchParams(location.search).get('match') ?? '');
    render(<ReplayView {...(await openReplayFile(new Blob([fromBase64(given.replay ?? '') as BlobPart])))} />, root);
  } catch (error) {
    render(
      <p role="alert">
        {t('The replay did not open.')} {(error as Error).message}
      </p>,
      root,
    );
  }
}

void show(document.getElementById('app') as HTMLElement);
