import { NO_TEAM } from '@guncircle/shared';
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
  const hints = [
    ['chat', 'chat'],
    ['teamChat', hasTeam && 'team'],
    ['phrases', 'phrases'],
  ] as const;
  const hint = hints.flatMap(([control, what]) =>
    what && namesOf(control)[0] ? `${namesOf(control)[0]} ${what}` : [],
  );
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
