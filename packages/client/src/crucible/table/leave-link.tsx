import type { TableView } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { pathTo } from '../../api.ts';
import { LeaveDialog, SEAT_IS_LOST } from '../leave-dialog.tsx';
import { standUp } from '../sit-down.ts';
import { isInPrivateLobby, type TableModel } from './table-model.ts';
import { useLeaveGuard } from './use-leave-guard.ts';

function consequence({ match, draft, you }: TableView): string {
  if (!you) return t('The link lets you watch again.');
  if (!match && !draft) return SEAT_IS_LOST;
  return match?.status === 'RESOLVED'
    ? t('You cannot come back for a rematch, or to read its rounds. The standings stay in the Bunker.')
    : t('The match goes on, and a bot plays for you. The rounds that it wins earn you no Pills.');
}

/** The way out, and the question that every way out asks. */
export function LeaveLink({ table }: { table: TableModel }): JSX.Element {
  const view = table.view.value;
  // Any other way out of a private lobby keeps the seat.
  const isSeatHeld = isInPrivateLobby(view);
  const { proceed, ask, cancel } = useLeaveGuard(
    !isSeatHeld && !table.closed.value && !(view.kind === 'lesson' && view.match?.status === 'RESOLVED'),
  );
  const entry = pathTo('crucible');
  const askFirst = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    ask(entry);
  };
  const leave = (): void => {
    standUp();
    proceed?.();
  };
  return (
    <>
      <a class="way-out" href={entry} onClick={isSeatHeld ? askFirst : undefined}>
        {t('Leave')}
      </a>
      {proceed && <LeaveDialog text={consequence(view)} onLeave={leave} onClose={cancel} />}
    </>
  );
}
