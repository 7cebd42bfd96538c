import './sum.css';
import { type Faction, magnitude, minus, type RoundResult, sumOf, type Vector } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Steps } from './timeline.ts';
import { tint } from './tint.ts';
import { AXES, signed } from './words.ts';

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
    ['stub', 'News Stub', round.stub],
    ['push', '+ your push', push],
    ['pull', '+ rivals’ pull', pull],
    ...(magnitude(damped) > 0.01 ? [['pull', '+ damping', damped] satisfies Row] : []),
    ['distance', '= your result', result],
  ];
  return (
    <table
      class="round-sum"
      style={faction ? tint(faction) : undefined}
      aria-label={faction ? 'Your result' : 'The secret vector'}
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
              <td key={low}>{steps[step] > 0 && signed(vector[axis] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
