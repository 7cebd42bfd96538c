import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGINE_TEXTS, modeListings } from '@guncircle/engine';
import type { SourceText } from '@guncircle/shared/words';
import { Context, keyOf, translateFields } from '@guncircle/shared/words';
import { type Character, everyCharacter, type Pack, type PackMission } from '../content/pack.ts';
import { parseTag } from '../dialogue/tags.ts';
import { NOTE_TEXTS } from '../dialogue/transcript.ts';
import { PACKAGE_ROOT } from '../package-root.ts';

/** Those in index.html, which the server fills in. */
export const PAGE_TEXTS = {
  description: 'A multiplayer arena shooter. No install, no sign-up.',
  noScript: 'This game needs JavaScript.',
  tooOld:
    'This browser is too old for the game, which needs at least Safari or iOS 16, Chrome or Edge 108, or Firefox 112.',
};

const textsOf = (context: string, origin: string, texts: unknown[]): SourceText[] =>
  texts.flatMap((text) => (typeof text === 'string' && /\p{L}/u.test(text) ? { context, text, origin } : []));

function fieldsOf(context: string, origin: string, data: unknown): SourceText[] {
  const texts: string[] = [];
  translateFields(data, (text) => String(texts.push(text)));
  return textsOf(context, origin, texts);
}

/** The build has collected them. */
const codeMessages = (): SourceText[] =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'dist/node/messages.json'), 'utf8'));

function publicTexts({ content, theme, maps, missions, headlines }: Pack): SourceText[] {
  const listed = Array.from(missions.values(), ({ mission: { name, blurb, npcs, map } }) => ({
    name,
    blurb,
    npcs,
    map,
  }));
  const parts = { ...content, modes: modeListings(content.modes), maps: [...maps.values()], missions: listed };
  return [
    ...textsOf(Context.content, 'theme', [theme.title, theme.tagline]),
    ...Object.entries(parts).flatMap(([origin, part]) => fieldsOf(Context.content, origin, part)),
    ...headlines.flatMap(({ part, text }) => textsOf(Context.content, `headlines: ${part}`, [text])),
  ];
}

function storyTexts({ story, outline }: Character, cast: Character[]): SourceText[] {
  const origin = story.file.replace(/^built-in /, '');
  const isKnown = (speaker: string): boolean =>
    ['npc', 'player', ...cast.map(({ npc }) => npc.id)].includes(speaker.toLowerCase());
  const commands = outline.tags.map(({ text }) => parseTag(text));
  const speakers = commands.flatMap((it) => (it.name === 'speaker' && !isKnown(it.who) ? it.who : []));
  const answers = commands.flatMap((it) => (it.name === 'answer' ? it.text : []));
  return [
    ...textsOf(Context.story, origin, [...outline.lines, ...speakers]),
    ...textsOf(Context.answer, `${origin}: give all that counts as this answer, with | between`, answers),
  ];
}

function missionTexts({ mission: { id, objectives, items, doors, endings, variables } }: PackMission): SourceText[] {
  const values = Object.values(variables).flatMap((it) => (typeof it === 'object' && 'oneOf' in it ? it.oneOf : it));
  return [
    ...fieldsOf(Context.story, `missions: ${id}`, [objectives, items, doors, endings]),
    ...textsOf(Context.story, `missions: ${id}: a variable's value, which players may have to type`, values),
  ];
}

/** All that there is to translate, each text once. */
export function sourceTextsOf(pack: Pack): SourceText[] {
  const cast = everyCharacter(pack);
  const all = [
    ...codeMessages(),
    ...textsOf('', 'index.html', Object.values(PAGE_TEXTS)),
    ...publicTexts(pack),
    ...cast.flatMap((character) => storyTexts(character, cast)),
    ...[...pack.missions.values()].flatMap(missionTexts),
    ...textsOf(Context.story, 'the notepad, and any mission', [...NOTE_TEXTS, ...ENGINE_TEXTS]),
  ];
  const texts = new Map<string, SourceText>();
  for (const it of all) {
    // The server looks for a story's text among the content's too.
    const isKnown = it.context === Context.story && texts.has(keyOf(Context.content, it.text));
    if (!isKnown && !texts.has(keyOf(it.context, it.text))) texts.set(keyOf(it.context, it.text), it);
  }
  return [...texts.values()];
}
