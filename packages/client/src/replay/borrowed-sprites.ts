import { fromBase64 } from '@exodus/bytes/base64.js';
import type { ArenaHeader } from '@guncircle/shared/replay';
import { MAX_SPRITE_SIDE } from '@guncircle/shared/schemas';
import { imageDimensionsFromData } from 'image-dimensions';
import { lendSheet } from '../outposts/sprite-sheets.ts';

let lent = 0;

/** Has a replay's characters drawn from its own pictures, and never from this server's. */
export function lendSprites({ content, sprites }: ArenaHeader): void {
  for (const npc of content.npcs) {
    npc.sheet = `replay ${++lent}`;
    const png = Object.hasOwn(sprites, npc.id) ? fromBase64(sprites[npc.id] as string) : new Uint8Array();
    const image = imageDimensionsFromData(png);
    const isFit = image?.type === 'png' && Math.max(image.width, image.height) <= MAX_SPRITE_SIDE;
    lendSheet(npc.sheet, isFit ? createImageBitmap(new Blob([png as BlobPart])) : null);
  }
}
