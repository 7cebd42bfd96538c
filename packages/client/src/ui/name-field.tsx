import { MAX_NAME_LENGTH } from '@guncircle/shared';
import type { JSX } from 'preact';

interface NameFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange(name: string): void;
}

const focus = (field: HTMLInputElement | null): void => field?.focus();

/** Firefox has no Segmenter before 125. */
const charactersOf = (text: string): string[] =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/** For the name of a player, or with a `placeholder` of something else. It takes the focus when it appears. */
export function NameField({ label, placeholder, value, onChange }: NameFieldProps): JSX.Element {
  // `maxlength` counts UTF-16 units, which would cut a name of emoji to half its due or less.
  const onInput = (event: Event): void => {
    const field = event.currentTarget as HTMLInputElement;
    const characters = charactersOf(field.value);
    // An input method may turn many letters into a few characters, and a change to the field would end its work.
    const { isComposing } = event as InputEvent;
    if (!isComposing && characters.length > MAX_NAME_LENGTH)
      field.value = characters.slice(0, MAX_NAME_LENGTH).join('');
    onChange(field.value);
  };
  return (
    <input
      ref={focus}
      aria-label={label}
      placeholder={placeholder ?? 'Your name'}
      autocomplete={placeholder ? 'off' : 'nickname'}
      spellcheck={false}
      dir="auto"
      maxLength={256}
      value={value}
      onInput={onInput}
      onCompositionEnd={onInput}
    />
  );
}
