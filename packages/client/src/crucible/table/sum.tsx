import './sum.css';
import { type Faction, magnitude, minus, type RoundResult, sumOf, type Vector } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { AXES, signed } from '../vector-words.ts';
import type { Steps } from './timeline.ts';
import { tint } from './tint.ts';

type Row = [step: keyof Steps, label: string, vector: Vector];

/** One seat's result as a sum, which is also the key to the plot's lines. With no seat, only the Stub. */
export function Sum({
  round,
  faction,
  steps,
}: {
  round: RoundResult;
  faction: Faction | null;
  steps: Steps;
}): JSX.Element {
  const { push, pull, result } = round.outcomes[faction ?? 'AUTH_LEFT'];
  const damped = minus(result, sumOf(round.stub, push, pull));
  const rows: Row[] = [
    ['stub', t('News Stub'), round.stub],
    ['push', t('+ your push'), push],
    ['pull', t('+ rivals’ pull'), pull],
    ...(magnitude(damped) > 0.01 ? [['pull', t('+ damping'), damped] satisfies Row] : []),
    ['distance', t('= your result'), result],
  ];
  return (
    <table
      class="round-sum"
      style={faction ? tint(faction) : undefined}
      aria-label={faction ? t('Your result') : t('The secret vector')}
    >
      <thead>
        <tr>
          <td />
          {AXES.map(([low, high]) => (
            <th key={low} scope="col">
              +{high}
              <br />−{low}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, faction ? rows.length : 1).map(([step, label, vector]) => (
          <tr key={label} data-step={step} data-reached={steps[step] > 0}>
            <th scope="row">{label}</th>
            {AXES.map(([low], axis) => (
              <td key={low}>{steps[step] > 0 && <bdi dir="ltr">{signed(vector[axis] ?? 0)}</bdi>}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
