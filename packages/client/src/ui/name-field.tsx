import { MAX_NAME_LENGTH } from '@guncircle/shared';
import type { JSX } from 'preact';

interface NameFieldProps {
  label: string;
  value: string;
  onChange(name: string): void;
}

const focus = (field: HTMLInputElement | null): void => field?.focus();

/** Firefox has no Segmenter before 125. */
const charactersOf = (text: string): string[] =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/** It takes the focus when it appears. */
export function NameField({ label, value, onChange }: NameFieldProps): JSX.Element {
  // `maxlength` counts UTF-16 units, which would cut a name of emoji to half its due or less.
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const characters = charactersOf(field.value);
    if (characters.length > MAX_NAME_LENGTH) field.value = characters.slice(0, MAX_NAME_LENGTH).join('');
    onChange(field.value);
  };
  return (
    <input
      ref={focus}
      aria-label={label}
      placeholder="Your name"
      autocomplete="nickname"
      spellcheck={false}
      dir="auto"
      maxLength={256}
      value={value}
      onInput={onInput}
    />
  );
}
