import './journal.css';
import type { MissionProgress } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { MissionModel } from './mission-model.ts';
import { bagWords, ObjectiveList } from './objectives.tsx';

/** The notepad in a mission, where everything in it is the whole party's. */
export function Journal({ mission, progress }: { mission: MissionModel; progress: MissionProgress }): JSX.Element {
  const notes = mission.notes.value;
  return (
    <div class="journal">
      <h3>{t('The party’s notes')}</h3>
      {notes.length === 0 && (
        <p>{t('Nothing yet. Press “Add to Notepad” in a conversation, and everyone can read it here.')}</p>
      )}
      <ul aria-label={t('Party notes')}>
        {notes.map(({ source, text }) => (
          <li key={source + text}>
            <b dir="auto">{source}</b> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
      <h3>{t('Bag')}</h3>
      {progress.bag.length === 0 && <p>{tContext('of the bag', 'Empty.')}</p>}
      <ul aria-label={t('Bag')}>
        {progress.bag.map((item) => (
          <li key={item.id}>
            <b dir="auto">{bagWords(item)}</b> <bdi>{item.description}</bdi>
          </li>
        ))}
      </ul>
      <h3>{t('Objectives')}</h3>
      <ObjectiveList progress={progress} second={mission.second.value} />
    </div>
  );
}
