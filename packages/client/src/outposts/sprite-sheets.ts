import { type Npc, type Point, SPRITE_SIZE } from '@guncircle/shared';
import { SERVER_URL } from '../api.ts';

const RETRY_MS = 5000;

const sheets = new Map<string, HTMLImageElement>();

/** A sheet is fetched when its character is first seen. */
function sheetOf(npc: Npc): HTMLImageElement {
  const id = npc.sheet ?? npc.id;
  let sheet = sheets.get(id);
  if (!sheet) {
    sheet = new Image();
    sheet.onerror = () => setTimeout(() => sheets.delete(id), RETRY_MS);
    sheet.src = new URL(`api/sprites/${encodeURIComponent(id)}.png`, SERVER_URL).href;
    sheets.set(id, sheet);
  }
  return sheet;
}

/** `x` and `y` are its corner in the sheet. */
interface SpriteFrame extends Point {
  sheet: HTMLImageElement;
  index: number;
}

/** Null until the sheet has come. It goes by the clock alone, so the portrait and the world keep in step. */
export function currentFrame(npc: Npc, speaking: boolean, now: number): SpriteFrame | null {
  const sheet = sheetOf(npc);
  if (!sheet.complete || sheet.naturalWidth === 0) return null;
  const { frames, fps } = (speaking && npc.talk) || npc.idle;
  const index = frames[Math.floor((now / 1000) * fps) % frames.length] ?? 0;
  const columns = Math.floor(sheet.naturalWidth / SPRITE_SIZE);
  return { sheet, index, x: (index % columns) * SPRITE_SIZE, y: Math.floor(index / columns) * SPRITE_SIZE };
}
