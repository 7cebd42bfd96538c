import './menu.css';
import type { JSX } from 'preact';
import { ControlsList } from '../controls/controls-list.tsx';
import { chosenName, typedName } from '../profiles/store.ts';
import { play } from '../seat.ts';
import { NameField } from '../ui/name-field.tsx';

function onSubmit(event: Event): void {
  event.preventDefault();
  void play();
}

export function Menu(): JSX.Element {
  return (
    <main class="menu">
      <img src="icon.svg" alt="" width="88" height="88" />
      <h1>
        Gun<span>Circle</span>
      </h1>
      <p>Collect orbs, pick a class, outgun zombies and everyone else.</p>
      <form onSubmit={onSubmit}>
        <NameField label="Name" value={chosenName.value} onChange={(name) => (typedName.value = name)} />
        <button type="submit" class="primary">
          PLAY
        </button>
      </form>
      <ControlsList />
    </main>
  );
}
