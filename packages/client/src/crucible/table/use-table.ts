import { useEffect, useState } from 'preact/hooks';
import { refreshProfile } from '../../profiles/store.ts';
import { connectTo } from '../sit-down.ts';
import { TableModel } from './table-model.ts';

interface Visit {
  table?: TableModel;
  /** Why there is no seat, or no longer one. */
  failure?: string;
}

/** Holds a seat at this table for as long as the component is on the page. */
export function useTable(id: string): Visit & { retry(): void } {
  const [visit, setVisit] = useState<Visit>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const fail = ({ message }: Error): void => setVisit({ failure: message });
    const opening = connectTo(id);
    opening.then((connection) => {
      if (connection.error) return fail(connection.error);
      connection.changes.add(() => connection.error && fail(connection.error));
      setVisit({ table: new TableModel(connection) });
    }, fail);
    return () => {
      opening.then((connection) => connection.leave()).then(refreshProfile, () => {});
    };
  }, [id, attempt]);
  return {
    ...visit,
    retry() {
      setVisit({});
      setAttempt(attempt + 1);
    },
  };
}
