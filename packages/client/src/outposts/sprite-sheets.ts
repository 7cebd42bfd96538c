import { type Npc, type Point, SPRITE_SIZE } from '@guncircle/shared';
import { SERVER_URL } from '../api.ts';

const RETRY_MS = 5000;

type Sheet = HTMLImageElement | ImageBitmap;

const sheets = new Map<string, Sheet>();

/** For a sheet that is not the server's. */
export function lendSheet(id: string, sheet: Promise<ImageBitmap> | null): void {
  sheets.set(id, new Image());
  sheet?.then(
    (bitmap) => sheets.set(id, bitmap),
    () => {},
  );
}

export const sheetUrl = (npc: Npc): string =>
  new URL(`api/sprites/${encodeURIComponent(npc.sheet ?? npc.id)}.png`, SERVER_URL).href;

/** A sheet is fetched when its character is first seen. */
function sheetOf(npc: Npc): Sheet {
  const id = npc.sheet ?? npc.id;
  let sheet = sheets.get(id);
  if (!sheet) {
    sheet = new Image();
    sheet.onerror = () => setTimeout(() => sheets.delete(id), RETRY_MS);
    sheet.src = sheetUrl(npc);
    sheets.set(id, sheet);
  }
  return sheet;
}

/** `x` and `y` are its corner in the sheet. */
interface SpriteFrame extends Point {
  sheet: Sheet;
  index: number;
}

/** Null until the sheet has come. It goes by the clock alone, so the portrait and the world keep in step. */
export function currentFrame(npc: Npc, speaking: boolean, now: number): SpriteFrame | null {
  const sheet = sheetOf(npc);
  if ('complete' in sheet && (!sheet.complete || sheet.naturalWidth === 0)) return null;
  const { frames, fps } = (speaking && npc.talk) || npc.idle;
  const index = frames[Math.floor((now / 1000) * fps) % frames.length] ?? 0;
  const columns = Math.floor(sheet.width / SPRITE_SIZE);
  return { sheet, index, x: (index % columns) * SPRITE_SIZE, y: Math.floor(index / columns) * SPRITE_SIZE };
}
