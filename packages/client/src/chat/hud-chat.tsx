import { NO_TEAM } from '@guncircle/shared';
import { tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { namesOf } from '../controls/control-names.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { ChatAnswer, ChatField, Messages, Said } from './chat-box.tsx';

const LINES_IN_NOTES = 2;

/** The chat over the game, where there is room for it. */
export function HudChat({ hud }: { hud: HudModel }): JSX.Element | null {
  const { chat } = hud;
  const [isTyping, setTyping] = useState(false);
  if (hud.isCovered) return null;
  const hasTeam = hud.team.value !== NO_TEAM && !hud.isWatcher;
  const [toAll, toTeam, phrases] = (['chat', 'teamChat', 'phrases'] as const).map((control) => namesOf(control)[0]);
  const hint = [
    toAll && tContext('a key, and what it opens', '{key} chat', { key: toAll }),
    toTeam && hasTeam && tContext('a key, and what it opens', '{key} team', { key: toTeam }),
    phrases && tContext('a key, and what it opens', '{key} phrases', { key: phrases }),
  ].filter(Boolean);
  return (
    <div class="hud-chat" onFocusIn={() => setTyping(true)} onFocusOut={() => setTyping(false)}>
      <Messages lines={(isTyping ? chat.lines : chat.recent).value} />
      <ChatAnswer chat={chat} />
      <ChatField chat={chat} hasTeam={hasTeam} hint={hint.join(' · ')} />
    </div>
  );
}

/** The latest lines, as notes, where there is not. */
export function ChatNotes({ hud }: { hud: HudModel }): JSX.Element | null {
  const { recent, answer } = hud.chat;
  if (hud.isCovered) return null;
  return (
    <>
      {answer.value && <p role="status">{answer.value}</p>}
      {recent.value.slice(-LINES_IN_NOTES).map((line) => (
        <Said key={line.id} line={line} />
      ))}
    </>
  );
}
