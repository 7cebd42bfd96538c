import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { chosenName, typedName } from '../profiles/store.ts';
import { type JoinOptions, nameRefusal, play } from '../seat.ts';
import { NameField } from '../ui/name-field.tsx';

export function PlayForm({ options = {} }: { options?: JoinOptions }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void play(options);
  };
  const onChange = (name: string): void => {
    typedName.value = name;
    nameRefusal.value = null;
  };
  return (
    <form class="play-form" onSubmit={onSubmit}>
      <NameField label={t('Name')} value={chosenName.value} onChange={onChange} />
      <button type="submit" class="primary">
        {t('PLAY')}
      </button>
      {nameRefusal.value && (
        <p class="problem" role="alert">
          {nameRefusal.value}
        </p>
      )}
    </form>
  );
}
