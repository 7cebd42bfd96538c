import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fitCanvas } from '../arena/paint.ts';
import { picturesLoaded } from '../arena/pictures.ts';
import { drawPortrait, type Pose } from './draw-portrait.ts';

/** CSS must give it a width and a height. Without a `label` it is decoration. */
export function Portrait({ label, ...pose }: Pose & { label?: string }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  // Reading it draws this again when a theme's picture comes.
  void picturesLoaded.value;
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    // It reports at once too, before the next paint.
    const observer = new ResizeObserver(() => {
      fitCanvas(canvas, canvas.clientWidth, canvas.clientHeight);
      drawPortrait(canvas, pose);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  });
  return <canvas ref={ref} class="portrait" role="img" aria-label={label} aria-hidden={!label} />;
}
