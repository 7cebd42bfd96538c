import './chat-panel.css';
import { REPORT_REASONS, type ReportReason } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import { type ComponentChildren, createPortal, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Sheet } from '../ui/sheet.tsx';
import { ChatAnswer } from './chat-box.tsx';
import { type ChatModel, mutedNames, setMuted } from './chat-model.ts';
import { REASON_WORDS } from './words.ts';

interface PersonDialogProps {
  chat: ChatModel;
  /** With more than one, the player picks. */
  names: string[];
  /** What else can be done about them. */
  children?: ComponentChildren;
  onClose(): void;
}

/** Mutes someone for this player, or reports them to the host. */
export function PersonDialog({ chat, names, children, onClose }: PersonDialogProps): JSX.Element {
  const [name, setName] = useState(names[0] ?? '');
  const [reason, setReason] = useState<ReportReason>('abuse');
  const isMuted = mutedNames.value.includes(name);
  // Out of the list that it is opened from, whose styles are not meant for it.
  return createPortal(
    <Sheet title={names.length > 1 ? t('Mute or report') : name} class="person-dialog" onClose={onClose}>
      <div>
        {names.length > 1 && (
          <select aria-label={t('Person')} value={name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
            {names.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        )}
        {children}
        <button type="button" onClick={() => setMuted(name, !isMuted)}>
          {isMuted ? t('Unmute') : t('Mute for me')}
        </button>
        <div class="actions">
          <select
            aria-label={t('Reason')}
            value={reason}
            onChange={({ currentTarget }) => setReason(currentTarget.value as ReportReason)}
          >
            {REPORT_REASONS.map((each) => (
              <option key={each} value={each}>
                {REASON_WORDS[each]}
              </option>
            ))}
          </select>
          <button type="button" onClick={() => chat.say({ type: 'report', name, reason })}>
            {tContext('to report a player', 'Report')}
          </button>
        </div>
        <small>{t('A report goes to the server’s host, with the room’s recent chat.')}</small>
        <ChatAnswer chat={chat} />
      </div>
    </Sheet>,
    document.body,
  );
}
