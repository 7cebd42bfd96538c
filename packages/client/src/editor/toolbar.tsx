import { loadMap } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Context2D, fitCanvas } from '../arena/paint.ts';
import { drawMap } from '../maps/draw-map.ts';
import { drawMissionParts } from './draw-mission-parts.ts';
import { type Item, isObstacle, KINDS, type Kind, toDocument } from './items.ts';
import { isKind, pickTool, type Tool, tool } from './tools.ts';
import { centredOn } from './transforms.ts';
import { commit, selecting } from './work.ts';

const ICON = 28;
/** On a grid of 24 by 24, for the tools whose things are too large or too plain to show in small. */
const PATHS: Partial<Record<Tool, string>> = {
  select: 'M5 3l14 9-6 1.5 3.5 6-2.5 1.5-3.5-6L6 19z',
  pan: 'M12 2l4 4h-3v5h5V8l4 4-4 4v-3h-5v5h3l-4 4-4-4h3v-5H6v3l-4-4 4-4v3h5V6H8z',
  place: 'M4 4h16v4h-6v13h-4V8H4z',
  npc: 'M12 3a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9zM3 22a9 8.5 0 0 1 18 0z',
};

/** A sample of the kind, as the game draws it. */
function Sample({ kind }: { kind: Kind }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const { size } = KINDS[kind];
    const shape = !size ? {} : size.length === 1 ? { radius: 30 } : { width: 66, height: size[1] < 50 ? size[1] : 62 };
    const sample: Item = { kind, x: 0, y: 0, ...shape, ...(isObstacle(kind) ? { to: { x: 0, y: 0 } } : {}), team: 1 };
    const items = [centredOn(sample, { x: 275, y: 275 })];
    const map = loadMap(toDocument({ size: 500, items }), []);
    const ctx = canvas.getContext('2d') as Context2D;
    fitCanvas(canvas, ICON, ICON);
    drawMap(ctx, { x: 235, y: 235, width: 80, height: 80 }, map, [], 80 / ICON);
    drawMissionParts(ctx, items, 80 / ICON);
  }, [kind]);
  return <canvas ref={ref} />;
}

export function Toolbar(): JSX.Element {
  const pick = (picked: Tool): void => {
    pickTool(picked);
    if (isKind(picked)) commit(selecting([]));
  };
  return (
    <div class="tools" role="toolbar" aria-label={t('Tools')}>
      {(['select', 'pan', ...Object.keys(KINDS)] as Tool[]).map((id) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === tool.value}
          title={isKind(id) ? KINDS[id].help : undefined}
          onClick={() => pick(id)}
        >
          {PATHS[id] ? (
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={PATHS[id]} />
            </svg>
          ) : (
            <Sample kind={id as Kind} />
          )}
          {isKind(id)
            ? KINDS[id].label
            : id === 'pan'
              ? tContext('tool that moves the view', 'Pan')
              : tContext('tool', 'Select')}
        </button>
      ))}
    </div>
  );
}
