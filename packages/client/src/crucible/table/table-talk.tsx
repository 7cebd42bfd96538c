import './table-talk.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Said } from '../../chat/chat-box.tsx';
import { ChatPanel } from '../../chat/chat-panel.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import type { TableModel } from './table-model.ts';

/** The way to the chat, at a table that other people can sit at. The latest line shows for a moment beside it. */
export function TableTalk({ table }: { table: TableModel }): JSX.Element | null {
  const { chat } = table;
  const { kind, seats, watchers, name } = table.view.value;
  const [isOpen, setOpen] = useState(false);
  if (kind === 'bots' || kind === 'lesson') return null;
  const latest = chat.recent.value.at(-1);
  const open = (): void => {
    chat.wantsFocus.value = matchMedia('(pointer: fine)').matches;
    setOpen(true);
  };
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open}>
        {t('Chat')}
      </button>
      <div class="table-said" aria-live="polite">
        {latest && !isOpen && <Said line={latest} />}
      </div>
      {isOpen && (
        <Sheet title={t('Table talk')} class="table-talk" onClose={() => setOpen(false)}>
          <ChatPanel
            chat={chat}
            hasTeam={false}
            ownName={name}
            names={[...Object.values(seats).flatMap((seat) => (seat.bot ? [] : seat.name)), ...watchers]}
            hasPhrases
          />
        </Sheet>
      )}
    </>
  );
}
