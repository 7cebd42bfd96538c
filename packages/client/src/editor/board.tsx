import { t, tContext } from '@guncircle/shared/words';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Context2D } from '../arena/paint.ts';
import { drawBoard } from './draw-board.ts';
import { isPanning, Pointers } from './gestures.ts';
import { ZOOM_STEP } from './shortcuts.ts';
import { tool } from './tools.ts';
import { board, showAll, zoom } from './view.ts';
import { draft } from './work.ts';

/** A character's picture comes later than the first drawing of them. */
const REDRAW_MS = 500;

/** The canvas that the map is drawn on. */
export function Board(): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const pointers = useMemo(() => new Pointers(), []);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const draw = (): void => drawBoard(canvas.getContext('2d') as Context2D);
    const observer = new ResizeObserver(() => {
      board.value = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    });
    observer.observe(canvas);
    const stop = effect(draw);
    const timer = setInterval(() => draft.value.items.some(({ kind }) => kind === 'npc') && draw(), REDRAW_MS);
    return () => {
      observer.disconnect();
      stop();
      clearInterval(timer);
    };
  }, []);
  const { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onWheel } = pointers;
  return (
    <div class="board">
      <canvas
        ref={ref}
        dir="ltr"
        aria-label={t('Map')}
        tabIndex={0}
        data-tool={isPanning.value ? 'pan' : tool.value}
        {...{ onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onWheel }}
        onContextMenu={(event) => event.preventDefault()}
        // A key in the middle of a drag calls the drag off, since it would edit what is being held.
        onKeyDown={({ key }) => /^(Shift|Control|Meta|Alt| )$/.test(key) || pointers.abandon()}
      />
      <div class="zoom">
        <button type="button" aria-label={t('Zoom out')} onClick={() => zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={showAll}>
          {tContext('zoom to the whole map', 'Fit')}
        </button>
        <button type="button" aria-label={t('Zoom in')} onClick={() => zoom(ZOOM_STEP)}>
          +
        </button>
      </div>
    </div>
  );
}
