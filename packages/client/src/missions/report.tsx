import './report.css';
import type { MissionReport } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { clockTime } from '../match/words.ts';

/** The ending that was reached, and who did what. */
export function Report({ report: { text, reward, deeds } }: { report: MissionReport }): JSX.Element {
  return (
    <div class="report">
      {text && <p dir="auto">{text}</p>}
      {reward > 0 && (
        <p class="reward">{t('Reward: {reward, plural, one {# coin} other {# coins}} each', { reward })}</p>
      )}
      <ol aria-label={t('Who did what')}>
        {deeds.map((deed, index) => (
          <li key={index}>
            <time>{clockTime(deed.seconds)}</time> <bdi>{deed.text}</bdi> <b dir="auto">{deed.by || t('Everyone')}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
