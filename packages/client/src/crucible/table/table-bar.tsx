import type { CrucibleRules } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { pathTo } from '../../api.ts';
import { HowToPlay } from '../how-to-play.tsx';
import { PillBox } from '../pill-box.tsx';
import { Countdown } from './countdown.tsx';
import type { TableModel } from './table-model.ts';

/** What stays above every scene. While an animation plays, it shows the table as it was before the result. */
export function TableBar({ table, rules }: { table: TableModel; rules: CrucibleRules }): JSX.Element {
  const [reveal] = table.reveals.value;
  const { match, pills, unsavedPills, seats, you } = table.view.value;
  const round = reveal?.round ?? match?.round;
  const deadline = table.deadline.value;
  const debating = match?.round.status === 'DEBATE_PHASE';
  return (
    <div class="table-bar">
      <h1>{round ? `Round ${round.number} of ${rules.rounds}` : 'The Crucible'}</h1>
      {match && !reveal && deadline !== null && (
        <Countdown
          label={debating ? 'Time left' : 'Next round in'}
          deadline={deadline}
          pressing={debating && !seats[you].played}
        />
      )}
      <PillBox pills={reveal?.pills ?? pills} unsaved={reveal ? 0 : unsavedPills} />
      <Help />
      <a class="way-out" href={pathTo('crucible')}>
        Leave
      </a>
    </div>
  );
}

function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Rules
      </button>
      <dialog ref={dialog} class="table-rules" aria-label="Rules">
        <form method="dialog">
          <HowToPlay />
          <button type="submit" class="primary">
            Back to the table
          </button>
        </form>
      </dialog>
    </>
  );
}
