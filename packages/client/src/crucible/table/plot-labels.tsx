import { FACTIONS, type Faction, ORIGIN, type RoundResult, sumOf, type Vector } from '@guncircle/shared';
import { formatFixed, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { colourBlind } from '../../settings/preferences.ts';
import { FactionShape } from '../faction-shape.tsx';
import { axisLabels } from './axis-labels.ts';
import type { Point } from './isometric.ts';
import { type Box, findRoom, sizeOf } from './label-room.ts';
import type { Steps } from './timeline.ts';
import { tint } from './tint.ts';

/** The room that a tag has for its faction's shape, in colour-blind mode. */
const SHAPE_ROOM = 20;

interface PlotLabelsProps {
  round: RoundResult;
  you: Faction | null;
  steps: Steps;
  textSize: number;
  toScreen(vector: Vector): Point;
}

interface Layout {
  stub: Box;
  tags: { faction: Faction; text: string; from: Point; box: Box }[];
}

function layOut({ round, you, toScreen, textSize }: PlotLabelsProps, shapeRoom: number): Layout {
  const stops = Object.values(round.outcomes).flatMap(({ push, result }) => [sumOf(round.stub, push), result]);
  const marks: Box[] = [ORIGIN, round.stub, ...stops].map((stop) => ({ ...toScreen(stop), width: 28, height: 28 }));
  const labels: Box[] = axisLabels(textSize);
  const claim = (text: string, at: Point, extra = 0): Box => {
    const { width, height } = sizeOf(text, textSize);
    const box = findRoom({ ...at, width: width + 14 + extra, height: height + 4 }, labels, marks);
    labels.push(box);
    return box;
  };
  return {
    stub: claim(tContext('short for News Stub', 'Stub'), toScreen(round.stub)),
    tags: FACTIONS.map((faction) => {
      const { distance, result } = round.outcomes[faction];
      const figure = formatFixed(distance, 2);
      const text = faction === you ? tContext('marks your own figure', 'You {distance}', { distance: figure }) : figure;
      return { faction, text, from: toScreen(result), box: claim(text, toScreen(result), shapeRoom) };
    }),
  };
}

/** The Stub's name, and each seat's distance. */
export function PlotLabels(props: PlotLabelsProps): JSX.Element {
  const { round, steps, textSize } = props;
  const shapeRoom = colourBlind.value ? SHAPE_ROOM : 0;
  const { stub, tags } = useMemo(() => layOut(props, shapeRoom), [round, shapeRoom, textSize]);
  return (
    <g>
      <text class="plot-stub-name" x={stub.x} y={stub.y} opacity={steps.stub}>
        {tContext('short for News Stub', 'Stub')}
      </text>
      {steps.distance > 0 &&
        tags.map(({ faction, text, from, box: { x, y, width, height } }) => (
          <g key={faction} class="plot-tag" style={tint(faction)} opacity={steps.distance}>
            <line x1={from.x} y1={from.y} x2={x} y2={y} />
            <rect x={x - width / 2} y={y - height / 2} width={width} height={height} rx="6" />
            {shapeRoom > 0 && <FactionShape faction={faction} x={x - width / 2 + 15} y={y} radius={8} />}
            <text x={x + shapeRoom / 2} y={y}>
              {text}
            </text>
          </g>
        ))}
    </g>
  );
}
