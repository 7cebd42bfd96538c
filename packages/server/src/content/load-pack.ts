import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler } from 'inkjs/full';
import { writeInkJson } from '../dialogue/ink-json.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { loadContent } from './load-content.ts';
import type { Character, CompiledStory, Pack } from './pack.ts';

export const loadStory = (file: string): CompiledStory => ({
  file,
  json: writeInkJson((writer) => new Compiler(readFileSync(file, 'utf8')).Compile().ToJson(writer)),
});

export function loadPack(folder: string = join(PACKAGE_ROOT, 'content')): Pack {
  const content = loadContent(folder);
  const { npcs } = JSON.parse(readFileSync(join(folder, 'npcs.json'), 'utf8'));
  const characters = content.npcs.map((npc, index): Character => {
    const { story, knot = null, sprite, door } = npcs[index];
    return {
      npc,
      story: loadStory(join(folder, story)),
      knot,
      sprite: readFileSync(join(folder, sprite)),
      door: door ? { key: null, ...door } : null,
    };
  });
  return { content, characters };
}
