import './preview.css';
import { loadMap, type MapDocument } from '@guncircle/shared';
import { translateContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Context2D, fitCanvas } from '../arena/paint.ts';
import { useFetched } from '../ui/use-fetched.ts';
import { drawMap } from './draw-map.ts';

/** A picture of a whole map. It is a square, as wide as CSS makes it. */
export function Preview({ map }: { map: MapDocument | undefined }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => {
      const side = canvas.clientWidth;
      if (side === 0 || !map) return;
      fitCanvas(canvas, side, side);
      // Every character that it names counts as known, so that their doors and vaults show.
      const keepers = (map.obstacles ?? []).flatMap(({ npc }) => (npc ? { id: npc } : []));
      const loaded = loadMap(map, keepers);
      const view = { x: 0, y: 0, width: loaded.size, height: loaded.size };
      const places = side > 420 ? loaded.places : [];
      drawMap(canvas.getContext('2d') as Context2D, view, { ...loaded, places }, [], loaded.size / side);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [map]);
  return <canvas ref={ref} class="map-preview" width={1} height={1} />;
}

/** A shared map's id is a hash. Its words are a player's own. */
export const isShared = (id: string): boolean => /^[0-9a-f]{16}$/.test(id);

/** A built-in map comes in the player's language. */
export function useMap(id: string): ReturnType<typeof useFetched<MapDocument>> {
  const fetched = useFetched<MapDocument>(`maps/${encodeURIComponent(id.slice(0, 64))}`);
  return useMemo(() => (isShared(id) ? fetched : translateContent(fetched)), [fetched]);
}

export const PreviewOf = ({ id }: { id: string }): JSX.Element => <Preview map={useMap(id).value} />;
