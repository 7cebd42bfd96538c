import type { CrucibleContent, MatchView } from '@guncircle/shared';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RoundCaption, RoundReport } from './round-report.tsx';
import type { TableModel } from './table-model.ts';

interface PastRoundsProps {
  table: TableModel;
  content: CrucibleContent;
  match: MatchView;
  /** Goes in the header. */
  children?: ComponentChildren;
}

/** The report of any finished round of this match, the latest to begin with. */
export function PastRounds({ table, content, match, children }: PastRoundsProps): JSX.Element | null {
  const rounds = table.pastRounds;
  const [chosen, setChosen] = useState(rounds.length);
  const group = useId();
  const round = rounds[chosen - 1];
  if (!round) return null;
  return (
    <section class="table-panel table-result" aria-label="Past rounds">
      <header>
        <div class="chips" role="radiogroup" aria-label="Round">
          {rounds.map(({ number }) => (
            <label key={number}>
              <input type="radio" name={group} checked={number === chosen} onChange={() => setChosen(number)} />
              Round {number}
            </label>
          ))}
        </div>
        {children}
      </header>
      <RoundCaption match={match} round={round} />
      <RoundReport table={table} content={content} match={match} round={round} />
    </section>
  );
}

/** The table's clock runs on behind it, so `children` should show the time left. */
export function ResultsDialog({ onClose, children, ...props }: PastRoundsProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="table-results" aria-label="Results" onClose={onClose}>
      <PastRounds {...props}>
        {children}
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          Back to the table
        </button>
      </PastRounds>
    </dialog>
  );
}
