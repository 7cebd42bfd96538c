import { MAX_ANSWER_LENGTH } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { device } from '../controls/device.ts';

const CHARACTERS = [
  ...'0123456789',
  ...tContext('every letter with which a gamepad can spell an answer', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
];

/** A gamepad spells the answer a character at a time. */
export function AnswerForm({ onAnswer }: { onAnswer(text: string): void }): JSX.Element {
  const [text, setText] = useState('');
  const form = useRef<HTMLFormElement>(null);
  const wheel = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => (wheel.current ?? form.current?.querySelector('input'))?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim()) onAnswer(text);
  };
  return (
    <form ref={form} class="answer" onSubmit={submit}>
      {device.value === 'gamepad' && (
        <>
          <select ref={wheel} aria-label={tContext('a letter or a digit', 'Character')}>
            {CHARACTERS.map((character) => (
              <option key={character}>{character}</option>
            ))}
          </select>
          <button type="button" onClick={() => setText((text + wheel.current?.value).slice(0, MAX_ANSWER_LENGTH))}>
            {tContext('a letter, to an answer', 'Add')}
          </button>
          <button type="button" onClick={() => setText(text.slice(0, -1))}>
            {t('Erase')}
          </button>
        </>
      )}
      <input
        aria-label={t('Your answer')}
        placeholder={t('Type your answer')}
        autocomplete="off"
        dir="auto"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="send"
        maxLength={MAX_ANSWER_LENGTH}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="primary">
        {tContext('to give an answer', 'Answer')}
      </button>
    </form>
  );
}
