import type { Connection } from '@guncircle/sdk';
import { type Content, createRules } from '@guncircle/shared';
import { t, translateContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { callApi } from '../api.ts';
import { DialogButton } from '../ui/dialog-button.tsx';

/** Opens the class tree. In the arena it is given the connection, whose rules may change while it is open. */
export function ClassesButton({ connection, onPick }: { connection?: Connection; onPick?(): void }): JSX.Element {
  const load = async (): Promise<(onClose: () => void) => JSX.Element> => {
    const [{ ClassTree }, rules] = await Promise.all([
      import('./class-tree.tsx'),
      connection?.rules ?? callApi<Content>('GET', 'content').then(translateContent).then(createRules),
    ]);
    return (onClose) => (
      <ClassTree rules={connection?.rules ?? rules} connection={connection} onPick={onPick} onClose={onClose} />
    );
  };
  return <DialogButton label={connection ? t('Classes') : t('Classes and practice')} load={load} />;
}
