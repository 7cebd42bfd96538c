import { checkOpening, checkStory } from './check-story.ts';
import type { Faults } from './faults.ts';
import { MAX_SPRITE_BYTES } from './limits.ts';
import { publicNpc } from './load-content.ts';
import type { Character, CompiledStory } from './pack.ts';
import { type PackFolder, readBytes } from './pack-folder.ts';
import { readStory } from './read-story.ts';
import type { Row } from './schemas.ts';
import { countFrames } from './sprites.ts';
import type { Tables } from './tables.ts';

interface Reading {
  folder: PackFolder;
  tables: Tables;
  faults: Faults;
}

function storyOf(npc: Row<'npcs'>, { folder, tables, faults }: Reading): CompiledStory | null {
  const file = faults.attempt(tables.npcs.where(npc, 'story'), () => folder.find(npc.story));
  const read = file && readStory(folder, file, faults);
  if (!read) return null;
  checkStory(read, tables, faults, 'error');
  if (npc.knot === null) checkOpening(read, faults);
  else if (!read.outline.knots.includes(npc.knot)) {
    faults.error(tables.npcs.where(npc, 'knot'), `there is no knot "${npc.knot}" in ${read.story.file}`);
  }
  return read.story;
}

function spriteOf(npc: Row<'npcs'>, { folder, tables, faults }: Reading): Buffer | null {
  const file = faults.attempt(tables.npcs.where(npc, 'sprite'), () => folder.find(npc.sprite));
  const png = file && faults.attempt(file.name, () => readBytes(file, MAX_SPRITE_BYTES));
  const frames = png && faults.attempt(file.name, () => countFrames(png));
  if (!frames) return null;
  for (const animation of ['idle', 'talk'] as const) {
    const missing = npc[animation]?.frames.find((frame) => frame >= frames);
    if (missing === undefined) continue;
    const where = tables.npcs.where(npc, animation, 'frames');
    faults.error(where, `there is no frame ${missing} in ${file.name}, whose frames are 0 to ${frames - 1}`);
  }
  return png;
}

/** Null if its story or sprite cannot be read. */
export function readCharacter(npc: Row<'npcs'>, reading: Reading): Character | null {
  const story = storyOf(npc, reading);
  const sprite = spriteOf(npc, reading);
  return story && sprite && { npc: publicNpc(npc), story, knot: npc.knot, sprite, door: npc.door };
}
