import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { isBound } from '../controls/bindings.ts';
import { Minigame } from '../minigame/minigame.ts';
import { MinigameFrame } from '../minigame/minigame-frame.tsx';
import { Journal } from '../missions/journal.tsx';
import type { MissionModel } from '../missions/mission-model.ts';
import { Notes } from './notes.tsx';

function Pages({ mission }: { mission: MissionModel }): JSX.Element {
  const progress = mission.progress.value;
  return progress ? <Journal mission={mission} progress={progress} /> : <Notes />;
}

/** The notes, read in the arena. */
export class Notepad extends Minigame {
  private readonly mission: MissionModel;

  constructor(mission: MissionModel) {
    super();
    this.mission = mission;
  }

  view(): JSX.Element {
    return (
      <MinigameFrame
        minigame={this}
        title={t('Notepad')}
        kind="notepad"
        footer={<p>{t('The game goes on while you read.')}</p>}
        onKey={({ code }) => isBound('notepad', code) && this.close()}
      >
        {/* biome-ignore lint/a11y: it scrolls, and the keyboard starts here */}
        <section class="pages" tabIndex={0} autofocus aria-label={t('Notes')}>
          <Pages mission={this.mission} />
        </section>
      </MinigameFrame>
    );
  }
}
