import './held-seat-bar.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { pathTo } from '../api.ts';
import { LeaveDialog, SEAT_IS_LOST } from './leave-dialog.tsx';
import { connectTo, standUp, stepAway } from './sit-down.ts';

const isAtTable = (): boolean => location.pathname.replace(/\/$/, '').startsWith(pathTo('crucible/'));

/** Keeps the seat at a private table while the player is on another page, and leads back to it. */
export function HeldSeatBar({ id }: { id: string }): JSX.Element {
  const [hasBegun, setBegun] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const fail = ({ message }: Error): void => {
      setFailure(message);
      stepAway();
    };
    const following = connectTo(id).then((connection) => {
      const update = (): void =>
        connection.error ? fail(connection.error) : setBegun((connection.view.match ?? connection.view.draft) !== null);
      update();
      return connection.changes.add(update);
    }, fail);
    return () => void following.then((stop) => stop?.());
  }, [id]);
  // The others must not wait for someone who has gone into the arena.
  useLayoutEffect(
    () => () => {
      if (!isAtTable()) stepAway();
    },
    [],
  );
  const news = hasBegun ? t('The match at your table has begun.') : t('Your seat at a private table is kept.');
  return (
    <section class="held-seat" aria-label={t('Your table')} data-urgent={hasBegun || failure !== null}>
      <p role="status">{failure ? `${t('You are no longer at your table.')} ${failure}` : news}</p>
      <a href={pathTo(`crucible/${id}`)}>{t('Back to the table')}</a>
      <button type="button" onClick={() => (failure ? standUp() : setAsking(true))}>
        {failure ? t('Dismiss') : t('Leave')}
      </button>
      {asking && <LeaveDialog text={SEAT_IS_LOST} onLeave={standUp} onClose={() => setAsking(false)} />}
    </section>
  );
}
