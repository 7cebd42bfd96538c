import '../editor/no-eval.ts';
import { wordsFor } from '@guncircle/shared';
import { MAX_REPLAY_MEGABYTES, type Replay, readReplay } from '@guncircle/shared/replay-file';
import { t } from '@guncircle/shared/words';
import { SERVER_URL } from '../api.ts';

export interface OpenReplay {
  replay: Replay;
  file: Blob;
}

/** This and the next reject with a message fit to show. */
export async function openReplayFile(file: Blob): Promise<OpenReplay> {
  // One byte past the limit is enough for it to be refused.
  return {
    file,
    replay: readReplay(new Uint8Array(await file.slice(0, MAX_REPLAY_MEGABYTES * 1e6 + 1).arrayBuffer())),
  };
}

export async function fetchReplay(id: string): Promise<OpenReplay> {
  const response = await fetch(new URL(`api/replays/${encodeURIComponent(id)}`, SERVER_URL)).catch(() => null);
  if (response?.ok) return openReplayFile(await response.blob());
  const answer = await response?.json().catch(() => null);
  throw new Error(answer?.message ? wordsFor(answer) : t('The server does not answer.'));
}
