import type { Connection } from '@guncircle/sdk';
import { type Content, createRules } from '@guncircle/shared';
import type { JSX } from 'preact';
import { callApi } from '../api.ts';
import { DialogButton } from '../ui/dialog-button.tsx';

/** Opens the class tree. In the arena it is given the connection. */
export function ClassesButton({ connection, onPick }: { connection?: Connection; onPick?(): void }): JSX.Element {
  const load = async (): Promise<(onClose: () => void) => JSX.Element> => {
    const [{ ClassTree }, rules] = await Promise.all([
      import('./class-tree.tsx'),
      connection?.rules ?? callApi<Content>('GET', 'content').then(createRules),
    ]);
    return (onClose) => <ClassTree rules={rules} connection={connection} onPick={onPick} onClose={onClose} />;
  };
  return <DialogButton label={connection ? 'Classes' : 'Classes and practice'} load={load} />;
}
