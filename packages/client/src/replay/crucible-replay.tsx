import '../crucible/table/table.css';
import { byFaction, standingsAfter } from '@guncircle/shared';
import { type CrucibleHeader, REPLAY_EXTENSION } from '@guncircle/shared/replay';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { PastRounds } from '../crucible/table/past-rounds.tsx';
import { verdict } from '../crucible/table/words.ts';
import { saveBlob } from '../ui/save-file.ts';

/** A match of the Crucible, round by round. */
export function CrucibleReplay({
  replay: { content, seats, rounds },
  file,
}: {
  replay: CrucibleHeader;
  file: Blob;
}): JSX.Element {
  const match = { history: rounds, autoPlays: {}, pillRounds: byFaction(() => []) };
  const view = { you: null, seats: byFaction((faction) => ({ ...seats[faction], away: false })), match, draft: null };
  const winners = standingsAfter(rounds).flatMap(({ place, faction }) => (place === 1 ? faction : []));
  return (
    <main class="crucible-table">
      <div class="table-bar">
        <h1>{verdict(view, winners)}</h1>
      </div>
      <PastRounds view={view} content={{ ...content, decks: [] }} match={match} rounds={rounds} first={1}>
        <button type="button" onClick={() => saveBlob(`crucible${REPLAY_EXTENSION}`, file)}>
          {t('Save the file')}
        </button>
      </PastRounds>
    </main>
  );
}
