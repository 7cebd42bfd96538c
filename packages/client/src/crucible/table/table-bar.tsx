import { type CrucibleContent, stakesOf } from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LanguagePicker } from '../../language/language-picker.tsx';
import { HowToPlay } from '../how-to-play.tsx';
import { PillBox } from '../pill-box.tsx';
import { Countdown } from './countdown.tsx';
import { LeaveLink } from './leave-link.tsx';
import { ResultsDialog } from './past-rounds.tsx';
import type { TableModel } from './table-model.ts';
import { TableTalk } from './table-talk.tsx';

/** What stays above every scene. While an animation plays, it shows the table as it was before the result. */
export function TableBar({ table, content }: { table: TableModel; content: CrucibleContent }): JSX.Element {
  const [reveal] = table.reveals.value;
  const { match, pills, unsavedPills, seats, you, draft } = table.view.value;
  const round = reveal?.round ?? match?.round;
  const deadline = table.deadline.value;
  const debating = draft !== null || match?.round.status === 'DEBATE_PHASE';
  const raises = Object.values(match?.tells ?? {}).filter(({ raise }) => raise).length;
  const stakes =
    reveal?.round.stakes ??
    (match && stakesOf({ ...content.crucible, rounds: match.rounds }, match.round.number, raises));
  const isOver = match?.status === 'RESOLVED' && !reveal;
  /** The number of the match whose results are open. */
  const [opened, setOpened] = useState<number | null>(null);
  const countdown = (match || draft) && !reveal && deadline !== null && (
    <Countdown
      label={debating ? t('Time left') : isOver ? t('Rematch in') : t('Next round in')}
      deadline={deadline}
      pressing={debating && you !== null && !seats[you].played}
    />
  );
  return (
    <>
      <div class="table-bar">
        <h1>
          {round
            ? tContext('card game', 'Round {number} of {rounds}', {
                number: round.number,
                rounds: (reveal?.view.match ?? match)?.rounds ?? 0,
              })
            : draft
              ? tContext('card game', 'Draft')
              : t('The Crucible')}
        </h1>
        {stakes && !isOver && (
          <p class="table-stakes" title={t('What this round’s points are multiplied by')}>
            <span>{tContext('card game', 'Stakes')}</span> <b dir="ltr">×{formatNumber(stakes)}</b>
          </p>
        )}
        {countdown}
        <PillBox pills={reveal?.pills ?? pills} unsaved={reveal ? 0 : unsavedPills} />
        {match && !isOver && table.pastRounds.length > 0 && (
          <button type="button" onClick={() => setOpened(match.number)}>
            {t('Results')}
          </button>
        )}
        <TableTalk table={table} />
        <Help />
        <LeaveLink table={table} />
      </div>
      {match?.number === opened && (
        <ResultsDialog
          view={table.view.value}
          rounds={table.pastRounds}
          content={content}
          match={match}
          onClose={() => setOpened(null)}
        >
          {countdown}
        </ResultsDialog>
      )}
    </>
  );
}

function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {t('Rules')}
      </button>
      <dialog ref={dialog} class="table-rules" aria-label={t('Rules')}>
        <form method="dialog">
          <HowToPlay />
          <button type="submit" class="primary">
            {t('Back to the table')}
          </button>
          {/* A phone has no room for the navigation, and so for the settings. */}
          <LanguagePicker />
        </form>
      </dialog>
    </>
  );
}
