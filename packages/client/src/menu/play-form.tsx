import type { JSX } from 'preact';
import { chosenName, typedName } from '../profiles/store.ts';
import { play, type Wish } from '../seat.ts';
import { NameField } from '../ui/name-field.tsx';

export function PlayForm({ wish = {} }: { wish?: Wish }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void play(wish);
  };
  return (
    <form class="play-form" onSubmit={onSubmit}>
      <NameField label="Name" value={chosenName.value} onChange={(name) => (typedName.value = name)} />
      <button type="submit" class="primary">
        PLAY
      </button>
    </form>
  );
}
