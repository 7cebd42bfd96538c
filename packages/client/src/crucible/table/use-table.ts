import type { TableConnection } from '@guncircle/sdk';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { heldTable, holdTable } from '../held-seat.ts';
import { connectTo, standUpFrom, stepAway } from '../sit-down.ts';
import { isInPrivateLobby, TableModel } from './table-model.ts';

interface Visit {
  table?: TableModel | undefined;
  /** Why there is no seat, or no longer one. */
  failure?: string | undefined;
}

/** Holds a seat at this table while the component is on the page, and after that if it is in a private lobby. */
export function useTable(id: string): Visit & { retry(): void } {
  const [visit, setVisit] = useState<Visit>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    let unfollow = (): void => {};
    const follow = (connection: TableConnection): void => {
      const table = new TableModel(connection);
      const update = (): void => {
        const { view, error, status } = connection;
        holdTable(isInPrivateLobby(view) && status !== 'closed' ? id : null);
        // A finished match stays to be read.
        setVisit({ table: !error || view.match?.status === 'RESOLVED' ? table : undefined, failure: error?.message });
      };
      const stop = connection.changes.add(update);
      unfollow = () => {
        stop();
        table.dispose();
      };
      update();
    };
    connectTo(id).then(
      (connection) => isWanted && follow(connection),
      ({ message }: Error) => {
        if (heldTable.value === id) holdTable(null);
        setVisit({ failure: message });
      },
    );
    return () => {
      isWanted = false;
      unfollow();
    };
  }, [id, attempt]);
  useLayoutEffect(
    () => () => {
      if (heldTable.value !== id) standUpFrom(id);
    },
    [id],
  );
  return {
    ...visit,
    retry() {
      stepAway();
      setVisit({});
      setAttempt(attempt + 1);
    },
  };
}
