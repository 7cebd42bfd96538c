import './chat-panel.css';
import { PHRASES, TEAM_PHRASES } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ChatAnswer, ChatField, Messages } from './chat-box.tsx';
import type { ChatModel } from './chat-model.ts';
import { PersonDialog } from './person-dialog.tsx';
import { PHRASE_WORDS } from './words.ts';

interface ChatPanelProps {
  chat: ChatModel;
  hasTeam: boolean;
  ownName: string;
  /** The people who are here. */
  names: string[];
  /** Offers the phrases that are not about a fight. */
  hasPhrases?: boolean;
  onSent?(): void;
}

/** The whole chat, for a lobby, a table or a dialog. */
export function ChatPanel({ chat, hasTeam, ownName, names, hasPhrases, onSent }: ChatPanelProps): JSX.Element {
  const [isJudging, setJudging] = useState(false);
  const speakers = chat.all.value.map(({ name }) => name).toReversed();
  const others = [...new Set([...speakers, ...names])].filter((name) => name !== ownName);
  return (
    <section class="chat-panel" aria-label={tContext('the chat, as a heading', 'Talk')}>
      <Messages lines={chat.lines.value} />
      {!isJudging && <ChatAnswer chat={chat} />}
      <ChatField chat={chat} hasTeam={hasTeam} onSent={onSent} />
      <div class="quick">
        {PHRASES.filter((phrase) => hasPhrases && !TEAM_PHRASES.includes(phrase)).map((phrase) => (
          <button key={phrase} type="button" onClick={() => chat.say({ type: 'phrase', phrase })}>
            {PHRASE_WORDS[phrase]}
          </button>
        ))}
        {others.length > 0 && (
          <button type="button" class="quiet" onClick={() => setJudging(true)}>
            {t('Mute or report')}
          </button>
        )}
      </div>
      {isJudging && <PersonDialog chat={chat} names={others} onClose={() => setJudging(false)} />}
    </section>
  );
}
