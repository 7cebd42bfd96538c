import './report.css';
import type { MissionReport } from '@guncircle/shared';
import type { JSX } from 'preact';
import { clockTime } from '../match/words.ts';
import { inCoins } from '../ui/coins.tsx';

/** The ending that was reached, and who did what. */
export function Report({ report: { text, reward, deeds } }: { report: MissionReport }): JSX.Element {
  return (
    <div class="report">
      {text && <p dir="auto">{text}</p>}
      {reward > 0 && <p class="reward">Reward: {inCoins(reward)} each</p>}
      <ol aria-label="Who did what">
        {deeds.map((deed, index) => (
          <li key={index}>
            <time>{clockTime(deed.seconds)}</time> <bdi>{deed.text}</bdi> <b dir="auto">{deed.by || 'Everyone'}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
