import { toBase64 } from '@exodus/bytes/base64.js';
import type { Life } from '@guncircle/sdk/replay';
import { MOST_SPRITE_BYTES, REPLAY_EXTENSION } from '@guncircle/shared/replay';
import { replayFile } from '@guncircle/shared/replay-file';
import { sheetUrl } from '../outposts/sprite-sheets.ts';
import { saveBlob } from '../ui/save-file.ts';

export async function saveLife({ header, blocks }: Life): Promise<void> {
  const sprites: Record<string, string> = {};
  for (const npc of header.map.npcSpawns.flatMap(({ npc }) => header.content.npcs[npc] ?? [])) {
    const response = await fetch(sheetUrl(npc)).catch(() => null);
    const png = response?.ok && new Uint8Array(await response.arrayBuffer());
    if (png && png.length <= MOST_SPRITE_BYTES) sprites[npc.id] = toBase64(png);
  }
  saveBlob(
    `my-life${REPLAY_EXTENSION}`,
    new Blob([replayFile({ ...header, sprites }, blocks, { result: null }) as BlobPart]),
  );
}
