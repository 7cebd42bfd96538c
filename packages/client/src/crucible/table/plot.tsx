import './plot.css';
import {
  FACTIONS,
  type Faction,
  magnitude,
  minus,
  ORIGIN,
  type RoundResult,
  scaled,
  sumOf,
  type Vector,
} from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { colourBlind } from '../../settings/preferences.ts';
import { FactionShape } from '../faction-shape.tsx';
import { axisLabels } from './axis-labels.ts';
import { FRAME, flatten, type Point, zoomFor } from './isometric.ts';
import { PlotFloor } from './plot-floor.tsx';
import { PlotLabels } from './plot-labels.tsx';
import type { ShownTable } from './shown.ts';
import type { Steps } from './timeline.ts';
import { tint } from './tint.ts';
import { useTextSize } from './use-text-size.ts';

interface PlotProps {
  view: ShownTable;
  round: RoundResult;
  steps: Steps;
}

/** Everyone's way from the centre: out along the Stub, on by their own push, and aside by their rivals' pull. */
export function Plot({ view, round, steps }: PlotProps): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const textSize = useTextSize(svg);
  const zoom = zoomFor(round);
  const toScreen = (vector: Vector): Point => flatten(scaled(vector, zoom));
  const centre = toScreen(ORIGIN);
  const stub = scaled(round.stub, steps.stub);
  // One's own comes last, to be drawn on top.
  const paths = FACTIONS.toSorted((a, b) => Number(a === view.you) - Number(b === view.you)).map((faction) => {
    const outcome = round.outcomes[faction];
    const pushed = sumOf(stub, scaled(outcome.push, steps.push));
    // Damping goes with the pull.
    const pull = minus(outcome.result, sumOf(round.stub, outcome.push));
    return { faction, outcome, own: faction === view.you, pushed, at: sumOf(pushed, scaled(pull, steps.pull)) };
  });
  // The same play lands on the same spot, so a blip grows to show around those that cover it.
  const radiusOf = (spot: Vector, order: number): number =>
    4 + 3 * paths.slice(order).filter(({ at }) => magnitude(sumOf(at, scaled(spot, -1))) < 0.01).length;
  const { width, height } = FRAME;
  return (
    <svg
      ref={svg}
      class="round-plot"
      font-size={textSize}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      role="img"
      aria-label={t('Plot of the round')}
    >
      <PlotFloor sweep={steps.sweep} />
      <g class="plot-stub">
        <Plumb from={toScreen(stub)} to={toScreen([stub[0], stub[1], 0])} />
        <Arrow from={centre} to={toScreen(stub)} />
      </g>
      {steps.push > 0 &&
        paths.map(({ faction, outcome, own, pushed, at }, order) => (
          <g key={faction} class="plot-path" style={tint(faction)} data-own={own}>
            <Plumb from={toScreen(at)} to={toScreen([at[0], at[1], 0])} />
            <Arrow from={toScreen(stub)} to={toScreen(pushed)} />
            <path class="plot-pull" d={line(toScreen(pushed), toScreen(at))} />
            <path class="plot-distance" d={line(toScreen(at), toScreen(scaled(at, 1 - steps.distance)))} />
            {steps.pull > 0 && <Blip faction={faction} at={toScreen(at)} radius={radiusOf(at, order)} />}
            {outcome.place === 1 && (
              <circle class="plot-laurel" cx={toScreen(at).x} cy={toScreen(at).y} r={15 * steps.distance} />
            )}
          </g>
        ))}
      <path class="plot-centre" d="M-9 0H9M0-9V9M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0" />
      {axisLabels(textSize).map(({ name, x, y }) => (
        <text key={name} class="plot-end" x={x} y={y}>
          {name}
        </text>
      ))}
      <PlotLabels round={round} you={view.you} steps={steps} toScreen={toScreen} textSize={textSize} />
    </svg>
  );
}

function Blip({ faction, at, radius }: { faction: Faction; at: Point; radius: number }): JSX.Element {
  return colourBlind.value ? (
    <FactionShape class="plot-blip" faction={faction} {...at} radius={radius * 1.5} />
  ) : (
    <circle class="plot-blip" cx={at.x} cy={at.y} r={radius} />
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
