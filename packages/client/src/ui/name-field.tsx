import { MAX_NAME_LENGTH } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface NameFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}

/** Firefox has no Segmenter before 125. */
const charactersOf = (text: string): string[] =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/** For the name of a player, or with a `placeholder` of something else. It takes the focus when it appears. */
export function NameField({ label, placeholder, value, onChange }: NameFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const lastSeen = useRef(value);
  useLayoutEffect(() => input.current?.focus(), []);
  // A saved name may arrive just as someone begins to type. Their letters then replace it, and are not added to it.
  useLayoutEffect(() => {
    if (lastSeen.current === '' && value !== '' && document.activeElement === input.current) input.current?.select();
    lastSeen.current = value;
  }, [value]);
  // `maxlength` counts UTF-16 units, which would cut a name of emoji to half its due or less.
  const onInput = (event: Event): void => {
    const field = event.currentTarget as HTMLInputElement;
    const characters = charactersOf(field.value);
    // An input method may turn many letters into a few characters, and a change to the field would end its work.
    const { isComposing } = event as InputEvent;
    if (!isComposing && characters.length > MAX_NAME_LENGTH)
      field.value = characters.slice(0, MAX_NAME_LENGTH).join('');
    lastSeen.current = field.value;
    onChange(field.value);
  };
  return (
    <input
      ref={input}
      aria-label={label}
      placeholder={placeholder ?? t('Your name')}
      autocomplete={placeholder ? 'off' : 'nickname'}
      spellcheck={false}
      // An empty field would be left to right, whatever its placeholder is.
      dir={value ? 'auto' : undefined}
      maxLength={256}
      value={value}
      onInput={onInput}
      onCompositionEnd={onInput}
    />
  );
}
