import type { CrucibleContent, RoundResult } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RoundCaption, RoundReport } from './round-report.tsx';
import type { ShownMatch, ShownTable } from './shown.ts';

interface PastRoundsProps {
  view: ShownTable;
  content: CrucibleContent;
  match: ShownMatch;
  rounds: RoundResult[];
  /** The number of the one to begin with, if not the latest. */
  first?: number;
  /** Goes in the header. */
  children?: ComponentChildren;
}

/** The report of any finished round of this match. */
export function PastRounds({
  view,
  content,
  match,
  rounds,
  first = rounds.length,
  children,
}: PastRoundsProps): JSX.Element | null {
  const [chosen, setChosen] = useState(first);
  const group = useId();
  const round = rounds[chosen - 1];
  if (!round) return null;
  return (
    <section class="table-panel table-result" aria-label={t('Past rounds')}>
      <header>
        <div class="chips" role="radiogroup" aria-label={tContext('card game', 'Round')}>
          {rounds.map(({ number }) => (
            <label key={number}>
              <input type="radio" name={group} checked={number === chosen} onChange={() => setChosen(number)} />
              {tContext('card game', 'Round {number}', { number })}
            </label>
          ))}
        </div>
        {children}
      </header>
      <RoundCaption match={match} round={round} />
      <RoundReport view={view} content={content} match={match} round={round} />
    </section>
  );
}

/** The table's clock runs on behind it, so `children` should show the time left. */
export function ResultsDialog({ onClose, children, ...props }: PastRoundsProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="table-results" aria-label={t('Results')} onClose={onClose}>
      <PastRounds {...props}>
        {children}
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {t('Back to the table')}
        </button>
      </PastRounds>
    </dialog>
  );
}
