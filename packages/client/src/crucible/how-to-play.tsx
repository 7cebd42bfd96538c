import './how-to-play.css';
import { formatList, formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { rich } from '../language/rich.ts';
import { useContent } from './content.ts';

export function HowToPlay(): JSX.Element | null {
  const rules = useContent()?.crucible;
  if (!rules) return null;
  const { maxDefense, topStakes } = rules;
  const points = formatList(
    rules.points.map((each) => formatNumber(each)),
    'unit',
  );
  return (
    <ol class="how-to-play">
      <li>
        {rich(
          '<b>Read the headline.</b> It leans left or right, libertarian or authoritarian, and elitist or populist. A hidden mood shifts every headline of a match the same way.',
        )}
      </li>
      <li>
        {rich(
          '<b>Push against it</b> with a Meme. Vector Impact is how far it pushes. Once a match you can raise the stakes with it.',
        )}
      </li>
      <li>
        {rich('<b>Face a rival, and add Items.</b> You see which way each Meme points.')}{' '}
        {rules.rivalPull < 0
          ? t(
              'The two rivals whom you do not face drag you the opposite way to their pushes, and Coordinate Defense blocks up to {maxDefense}% of that.',
              { maxDefense },
            )
          : t(
              'The two rivals whom you do not face pull you along, and Coordinate Defense blocks up to {maxDefense}% of that.',
              { maxDefense },
            )}
      </li>
      <li>
        {rich('<b>Land nearest the centre</b> to win the round and a Pill.')}{' '}
        {topStakes > 1
          ? t('Places score {points}, times the stakes, which climb to ×{topStakes}. So save some currency.', {
              points,
              topStakes,
            })
          : t('Places score {points}, times the stakes.', { points })}
      </li>
    </ol>
  );
}
