import './chat-box.css';
import { type ChatLine, MAX_CHAT_LENGTH } from '@guncircle/shared';
import { formatList, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatModel } from './chat-model.ts';
import { PHRASE_WORDS } from './words.ts';

const ASIDES = {
  dead: tContext('marks a chat line', 'dead'),
  watching: tContext('marks a chat line', 'watching'),
};

export function Said({ line: { name, to, aside, text, phrase } }: { line: ChatLine }): JSX.Element {
  const tag = [to === 'team' && tContext('marks a chat line', 'team'), aside && ASIDES[aside]].filter(
    (it) => typeof it === 'string',
  );
  return (
    <p class={`said to-${to}`}>
      {tag.length > 0 && <small>[{formatList(tag, 'unit')}] </small>}
      <bdi class="speaker">{name}</bdi> {phrase ? <i>{PHRASE_WORDS[phrase]}</i> : <bdi>{text}</bdi>}
    </p>
  );
}

/** It stays at its end, unless the reader has scrolled back. */
export function Messages({ lines }: { lines: ChatLine[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);
  const onScroll = ({ currentTarget: it }: { currentTarget: HTMLDivElement }): void => {
    isAtEnd.current = it.scrollTop + it.clientHeight > it.scrollHeight - 8;
  };
  return (
    <div
      ref={box}
      class="messages"
      role="log"
      data-empty={t('Nobody has said anything yet.')}
      aria-label={t('Messages')}
      tabIndex={lines.length > 0 ? 0 : -1}
      onScroll={onScroll}
    >
      {lines.map((line) => (
        <Said key={line.id} line={line} />
      ))}
    </div>
  );
}

interface FieldProps {
  chat: ChatModel;
  hasTeam: boolean;
  /** Over the game: it shows this while it is not in use, has no buttons, and lets go after each message. */
  hint?: string;
  onSent?(): void;
}

export function ChatField({ chat, hasTeam, hint, onSent }: FieldProps): JSX.Element | null {
  const input = useRef<HTMLInputElement>(null);
  const wantsFocus = chat.wantsFocus.value;
  useLayoutEffect(() => {
    if (wantsFocus) input.current?.focus();
    chat.wantsFocus.value = false;
  }, [wantsFocus]);
  if (!chat.allowsText.value) return null;
  const isToTeam = hasTeam && chat.audience.value === 'team';
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    chat.sendDraft(hasTeam);
    if (hint !== undefined) input.current?.blur();
    onSent?.();
  };
  // An input method has its own use for Escape.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.stopPropagation();
    input.current?.blur();
  };
  return (
    <form class="chat-field" data-hint={hint} onSubmit={onSubmit}>
      {hasTeam && hint === undefined && (
        <button
          type="button"
          aria-label={t('To the team only')}
          aria-pressed={isToTeam}
          onClick={() => (chat.audience.value = isToTeam ? 'room' : 'team')}
        >
          {isToTeam ? tContext('who is written to', 'Team') : tContext('who is written to', 'All')}
        </button>
      )}
      <input
        ref={input}
        aria-label={t('Chat')}
        placeholder={isToTeam ? t('To your team') : t('To everyone')}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        maxLength={MAX_CHAT_LENGTH}
        value={chat.draft.value}
        onInput={({ currentTarget }) => (chat.draft.value = currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {hint === undefined && <button type="submit">{t('Send')}</button>}
    </form>
  );
}

export function ChatAnswer({ chat }: { chat: ChatModel }): JSX.Element {
  return (
    <p class="chat-answer" aria-live="polite">
      {chat.answer.value}
    </p>
  );
}
