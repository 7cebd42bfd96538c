import type { FieldPath } from '@guncircle/shared/files';
import { checkOpening, checkStory } from './check-story.ts';
import type { Faults } from './faults.ts';
import { MAX_SPRITE_BYTES } from './limits.ts';
import { publicNpc } from './load-content.ts';
import type { Character } from './pack.ts';
import { type PackFolder, readBytes } from './pack-folder.ts';
import { type ReadStory, readStory } from './read-story.ts';
import type { Row } from './schemas.ts';
import { countFrames } from './sprites.ts';
import type { StoryScope } from './story-scope.ts';

interface Reading {
  folder: PackFolder;
  scope: StoryScope;
  faults: Faults;
  /** The file, line and field of a part of the character, for a message. */
  where(...field: FieldPath): string;
}

function storyOf(npc: Row<'npcs'>, { folder, scope, faults, where }: Reading): ReadStory | null {
  const file = faults.attempt(where('story'), () => folder.find(npc.story));
  const read = file && readStory(folder, file, faults);
  if (!read) return null;
  checkStory(read, scope, faults, 'error');
  if (npc.knot === null) checkOpening(read, faults);
  else if (!read.outline.knots.includes(npc.knot))
    faults.error(where('knot'), `there is no knot "${npc.knot}" in ${read.story.file}`);
  return read;
}

function spriteOf(npc: Row<'npcs'>, { folder, faults, where }: Reading): Buffer | null {
  const file = faults.attempt(where('sprite'), () => folder.find(npc.sprite));
  const png = file && faults.attempt(file.name, () => readBytes(file, MAX_SPRITE_BYTES));
  const frames = png && faults.attempt(file.name, () => countFrames(png));
  if (!frames) return null;
  for (const animation of ['idle', 'talk'] as const) {
    const missing = npc[animation]?.frames.find((frame) => frame >= frames);
    if (missing === undefined) continue;
    faults.error(
      where(animation, 'frames'),
      `there is no frame ${missing} in ${file.name}, whose frames are 0 to ${frames - 1}`,
    );
  }
  return png;
}

/** Null if its story or sprite cannot be read. */
export function readCharacter(npc: Row<'npcs'>, reading: Reading): Character | null {
  const read = storyOf(npc, reading);
  const sprite = spriteOf(npc, reading);
  return (
    read &&
    sprite && { npc: publicNpc(npc), story: read.story, outline: read.outline, knot: npc.knot, sprite, door: npc.door }
  );
}
