import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FRAME } from './isometric.ts';

const USUAL_UNITS = 16;
const SMALLEST_PIXELS = 11.5;

/** The size of the plot's words, in its own units. They grow as the picture shrinks, so as to stay readable. */
export function useTextSize(plot: RefObject<SVGSVGElement | null>): number {
  const [size, setSize] = useState(USUAL_UNITS);
  useLayoutEffect(() => {
    const element = plot.current as SVGSVGElement;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      const scale = Math.min(width / FRAME.width, height / FRAME.height);
      if (scale > 0) setSize(Math.max(USUAL_UNITS, Math.ceil(SMALLEST_PIXELS / scale)));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return size;
}
