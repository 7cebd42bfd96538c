import { posix } from 'node:path';
import type { SourceText } from '@guncircle/shared/words';
import { type Catalogue, keyOf, SOURCE_LANGUAGE } from '@guncircle/shared/words';
import type { Faults } from '../content/faults.ts';
import { MAX_LANGUAGES } from '../content/limits.ts';
import { listIn, type PackFolder } from '../content/pack-folder.ts';
import { readCatalogue } from './po-file.ts';
import { PSEUDO_LANGUAGE, pseudoCatalogue } from './pseudo.ts';
import { bestTag, tagOf } from './tags.ts';
import { Translation } from './translation.ts';

export const LANGUAGES_FOLDER = 'languages';

/** A layer's catalogues, by their tags. */
type Shelf = Map<string, () => Catalogue>;

/** The languages of some packs. Each pack's catalogue is laid over those beneath it, entry by entry. */
export class Languages {
  readonly tags: string[];
  /** The packs' own catalogues, which an edit may change. */
  readonly read: [file: string, catalogue: Catalogue][] = [];
  /** The lowest first. */
  private readonly shelves: Shelf[];
  private readonly translations = new Map<string, Translation>();
  private readonly isBuiltIn: boolean;
  private readonly sourceTexts: () => SourceText[];

  /** A built-in catalogue is read when it is first needed, unless `isThorough`. */
  constructor(folder: PackFolder, faults: Faults, isThorough: boolean, sourceTexts: () => SourceText[]) {
    this.sourceTexts = sourceTexts;
    this.isBuiltIn = folder.isBuiltIn;
    this.shelves = folder.layers.toReversed().map((layer) => {
      const shelf: Shelf = new Map();
      const isTrusted = layer.isBuiltIn || (folder.isBuiltIn && !isThorough);
      const paths = listIn(layer, LANGUAGES_FOLDER).filter((path) => /\.po$/i.test(path));
      if (paths.length > MAX_LANGUAGES)
        faults.error(layer.prefix + LANGUAGES_FOLDER, `has ${paths.length} files, and the limit is ${MAX_LANGUAGES}`);
      for (const path of paths.slice(0, MAX_LANGUAGES)) {
        const file = faults.attempt(layer.prefix + path, () => folder.findIn(layer, path));
        const tag = tagOf(posix.basename(path).slice(0, -'.po'.length));
        if (!file) continue;
        if (!tag) faults.error(file.name, "the file's name must be a language's tag, such as de.po or pt-BR.po");
        else if (shelf.has(tag)) faults.error(file.name, `is a second file for ${tag}`);
        else if (isTrusted) shelf.set(tag, () => readCatalogue(file, tag));
        else {
          const catalogue = readCatalogue(file, tag, faults);
          this.read.push([file.name, catalogue]);
          shelf.set(tag, () => catalogue);
        }
      }
      return shelf;
    });
    this.tags = [...new Set([SOURCE_LANGUAGE, ...this.shelves.flatMap((shelf) => [...shelf.keys()])])];
  }

  /** For someone who wants these, the best first. */
  best(wishes: string[] = []): Translation {
    const isPseudo = tagOf(wishes[0] ?? '') === PSEUDO_LANGUAGE;
    return this.get(isPseudo ? PSEUDO_LANGUAGE : (bestTag(wishes, this.tags) ?? SOURCE_LANGUAGE));
  }

  /** An entry whose English is mistyped, or has since changed, would do nothing in silence. */
  warnOfStrays(faults: Faults): void {
    if (this.read.length === 0 || this.isBuiltIn) return;
    const known = new Set(this.sourceTexts().map(({ context, text }) => keyOf(context, text)));
    for (const [file, catalogue] of this.read) {
      const strays = Object.keys(catalogue).filter((key) => !known.has(key));
      const text = (strays[0]?.split('\u0004').at(-1) ?? '').slice(0, 60);
      const others = strays.length > 1 ? `, nor for ${strays.length - 1} more` : '';
      if (text) faults.warn(file, `the game has no text with the msgid and msgctxt given for "${text}"${others}`);
    }
  }

  /** What is translated. With `isBeneath`, without the uppermost pack's own file. */
  translated(tag: string, isBeneath: boolean = false): Catalogue {
    const catalogue: Catalogue = Object.create(null);
    for (const shelf of this.shelves) {
      // A pack that rewords the English has outdated the translations beneath it.
      for (const key of Object.keys(shelf.get(SOURCE_LANGUAGE)?.() ?? {})) delete catalogue[key];
      if (!isBeneath || shelf !== this.shelves.at(-1)) Object.assign(catalogue, shelf.get(tag)?.());
    }
    return catalogue;
  }

  private get(tag: string): Translation {
    const make = (): Catalogue =>
      tag === PSEUDO_LANGUAGE
        ? pseudoCatalogue(this.sourceTexts())
        : { ...this.translated(SOURCE_LANGUAGE), ...this.translated(tag) };
    const translation = this.translations.get(tag) ?? new Translation(tag, make());
    this.translations.set(tag, translation);
    return translation;
  }
}
