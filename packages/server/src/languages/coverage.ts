import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SourceText } from '@guncircle/shared/words';
import { Context, keyOf, SOURCE_LANGUAGE } from '@guncircle/shared/words';
import { type GetTextTranslation, type GetTextTranslations, po } from 'gettext-parser';
import type { Pack } from '../content/pack.ts';
import { type Folders, type Layer, listIn, PackFolder } from '../content/pack-folder.ts';
import { LANGUAGES_FOLDER } from './languages.ts';
import { entriesOf, parsePo, readPoText } from './po-file.ts';
import { sourceTextsOf } from './source-texts.ts';
import { tagOf } from './tags.ts';

type Part = 'pages' | 'content' | 'stories';

export interface Coverage {
  tag: string;
  parts: Record<Part, { translated: number; total: number }>;
}

const partOf = ({ context }: SourceText): Part =>
  context === Context.content
    ? 'content'
    : context === Context.story || context === Context.answer
      ? 'stories'
      : 'pages';

/** How much each language but English has of what there is to translate. */
export function coverageOf(pack: Pack): Coverage[] {
  const texts = sourceTextsOf(pack);
  return pack.languages.tags
    .filter((tag) => tag !== SOURCE_LANGUAGE)
    .map((tag) => {
      const catalogue = pack.languages.translated(tag);
      const count = (part: Part): Coverage['parts'][Part] => {
        const all = texts.filter((it) => partOf(it) === part);
        return {
          translated: all.filter(({ context, text }) => keyOf(context, text) in catalogue).length,
          total: all.length,
        };
      };
      return { tag, parts: { pages: count('pages'), content: count('content'), stories: count('stories') } };
    });
}

function grouped(entries: GetTextTranslation[]): GetTextTranslations['translations'] {
  const byContext: GetTextTranslations['translations'] = Object.create(null);
  for (const entry of entries) {
    const byText = byContext[entry.msgctxt ?? ''] ?? Object.create(null);
    byText[entry.msgid] = entry;
    byContext[entry.msgctxt ?? ''] = byText;
  }
  return byContext;
}

/**
 * Gives the uppermost pack's file an entry for each text that no pack beneath it translates. A translation whose English
 * has gone is kept, as obsolete. Gives the file's path, and how many entries are empty.
 */
export function updateCatalogue(folders: Folders, pack: Pack, tag: string): { path: string; empty: number } {
  const folder = new PackFolder(folders);
  const top = folder.layers[0] as Layer;
  const name = listIn(top, LANGUAGES_FOLDER).find((it) => tagOf(/([^/]*)\.po$/i.exec(it)?.[1] ?? '') === tag);
  const file = name === undefined ? undefined : folder.findIn(top, name);
  const before = parsePo(file ? readPoText(file) : '');
  const known = new Map(
    [...entriesOf({ translations: before.obsolete ?? {} }), ...entriesOf(before)]
      .filter(({ msgstr }) => msgstr[0])
      .map((entry) => [keyOf(entry.msgctxt ?? '', entry.msgid), entry]),
  );
  const beneath = pack.languages.translated(tag, true);
  const english = pack.languages.translated(SOURCE_LANGUAGE);
  const entries = sourceTextsOf(pack).flatMap(({ context, text, origin }): GetTextTranslation[] => {
    const key = keyOf(context, text);
    const { msgstr = [''], comments } = known.get(key) ?? {};
    if (!known.delete(key) && key in beneath) return [];
    const extracted = key in english && tag !== SOURCE_LANGUAGE ? `${origin}\nThis pack says: ${english[key]}` : origin;
    return [{ ...(context && { msgctxt: context }), msgid: text, msgstr, comments: { ...comments, extracted } }];
  });
  const header = before.translations['']?.[''] ?? { msgid: '', msgstr: [''] };
  const after = {
    charset: 'utf-8',
    headers: { ...before.headers, Language: tag.replaceAll('-', '_'), 'Content-Type': 'text/plain; charset=utf-8' },
    translations: grouped([header, ...entries]),
    obsolete: grouped([...known.values()]),
  };
  const path = file?.realPath ?? join(top.root, LANGUAGES_FOLDER, `${tag}.po`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, po.compile(after, { foldLength: 0 }));
  return { path, empty: entries.filter(({ msgstr }) => !msgstr[0]).length };
}
