import type { JSX } from 'preact';
import { isBound } from '../controls/bindings.ts';
import { Minigame } from '../minigame/minigame.ts';
import { MinigameFrame } from '../minigame/minigame-frame.tsx';
import { Notes } from './notes.tsx';

/** The notes, read in the arena. */
export class Notepad extends Minigame {
  view(): JSX.Element {
    return (
      <MinigameFrame
        minigame={this}
        title="Notepad"
        kind="notepad"
        footer={<p>The fight goes on while you read.</p>}
        onKey={({ code }) => isBound('notepad', code) && this.close()}
      >
        {/* biome-ignore lint/a11y: it scrolls, and the keyboard starts here */}
        <section class="pages" tabIndex={0} autofocus aria-label="Notes">
          <Notes />
        </section>
      </MinigameFrame>
    );
  }
}
