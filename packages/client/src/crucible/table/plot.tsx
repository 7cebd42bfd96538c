import './plot.css';
import { FACTIONS, ORIGIN, type RoundResult, scaled, sumOf, type TableView, type Vector } from '@guncircle/shared';
import type { JSX } from 'preact';
import { flatten, type Point, spread, zoomFor } from './isometric.ts';
import { PlotFloor } from './plot-floor.tsx';
import type { Steps } from './timeline.ts';
import { tint } from './tint.ts';

const TAG = { width: 104, height: 26 };

interface PlotProps {
  view: TableView;
  round: RoundResult;
  steps: Steps;
}

/** Everyone's way from the centre: out along the Stub, on by their own push, and aside by their rivals' pull. */
export function Plot({ view, round, steps }: PlotProps): JSX.Element {
  const zoom = zoomFor(round);
  const place = (vector: Vector): Point => flatten(scaled(vector, zoom));
  const centre = place(ORIGIN);
  const stub = scaled(round.stub, steps.stub);
  // One's own comes last, to be drawn on top.
  const paths = [...FACTIONS.filter((faction) => faction !== view.you), view.you].map((faction) => {
    const outcome = round.outcomes[faction];
    const pushed = sumOf(stub, scaled(outcome.push, steps.push));
    return { faction, outcome, own: faction === view.you, pushed, at: sumOf(pushed, scaled(outcome.pull, steps.pull)) };
  });
  const tags = paths.map((path) => {
    const { x, y } = place(path.outcome.result);
    // Away from the centre, where the lines are thickest, but never out of the picture.
    const aside = x + (x < 0 ? -1 : 1) * (TAG.width / 2 + 22);
    return { ...path, x: Math.max(-245, Math.min(245, aside)), y: Math.min(y, 140) };
  });
  return (
    <svg class="round-plot" viewBox="-300 -220 600 440" role="img" aria-label="Plot of the round">
      <PlotFloor sweep={steps.sweep} />
      <g class="plot-stub">
        <Plumb from={place(stub)} to={place([stub[0], stub[1], 0])} />
        <Arrow from={centre} to={place(stub)} />
      </g>
      {steps.push > 0 &&
        paths.map(({ faction, outcome, own, pushed, at }) => (
          <g key={faction} class="plot-path" style={tint(faction)} data-own={own}>
            <Plumb from={place(at)} to={place([at[0], at[1], 0])} />
            <Arrow from={place(stub)} to={place(pushed)} />
            <path class="plot-pull" d={line(place(pushed), place(at))} />
            <path class="plot-distance" d={line(place(at), place(scaled(at, 1 - steps.distance)))} />
            {steps.pull > 0 && <circle class="plot-blip" cx={place(at).x} cy={place(at).y} r={own ? 8 : 6} />}
            {outcome.place === 1 && (
              <circle class="plot-laurel" cx={place(at).x} cy={place(at).y} r={14 * steps.distance} />
            )}
          </g>
        ))}
      <path class="plot-centre" d="M-9 0H9M0-9V9M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0" />
      <text
        class="plot-stub-name"
        x={place(stub).x}
        y={place(stub).y + (place(stub).y < 0 ? -18 : 18)}
        opacity={steps.stub}
      >
        Stub
      </text>
      {steps.distance > 0 &&
        spread(tags, TAG.width, TAG.height + 2).map(({ faction, outcome, own, x, y }) => {
          const width = own ? TAG.width : TAG.width * 0.62;
          return (
            <g key={faction} class="plot-tag" style={tint(faction)} opacity={steps.distance}>
              <path d={line(place(outcome.result), { x, y })} />
              <rect x={x - width / 2} y={y - TAG.height / 2} width={width} height={TAG.height} rx="6" />
              <text x={x} y={y}>
                {own && 'You '}
                {outcome.distance.toFixed(2)}
              </text>
            </g>
          );
        })}
    </svg>
  );
}

interface Span {
  from: Point;
  to: Point;
}

const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;

function Arrow({ from, to }: Span): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const head = Math.min(13, length);
  return (
    <g class="plot-arrow" transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}>
      <line class="plot-glow" x2={length - head} />
      <line x2={length - head} />
      <path d={`M${length} 0l${-head} ${head / 2}v${-head}Z`} />
    </g>
  );
}

/** A line down to the floor and a shadow there, without which height and depth look alike. */
function Plumb({ from, to }: Span): JSX.Element {
  return (
    <g class="plot-plumb">
      <path d={line(from, to)} />
      <ellipse cx={to.x} cy={to.y} rx="6" ry="3.5" />
    </g>
  );
}
