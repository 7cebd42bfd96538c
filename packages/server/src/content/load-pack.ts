import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { MapDocument } from '@guncircle/shared';
import { parseTag } from '../dialogue/tags.ts';
import { Languages } from '../languages/languages.ts';
import { sourceTextsOf } from '../languages/source-texts.ts';
import { checkOpening, checkStory } from './check-story.ts';
import { crossCheck } from './cross-check.ts';
import { Faults, printable } from './faults.ts';
import { MAX_COMPILED_BYTES } from './limits.ts';
import { publicPart } from './load-content.ts';
import type { Character, CompiledStory, Pack } from './pack.ts';
import { BUILT_IN_FOLDER, type Folders, PackFolder } from './pack-folder.ts';
import { readCharacter } from './read-character.ts';
import { MAP_FILE, readLoneMap, readMaps } from './read-maps.ts';
import { readMissions } from './read-missions.ts';
import { readStory } from './read-story.ts';
import { readTheme } from './read-theme.ts';
import { TABLE_FILES } from './schemas.ts';
import { missionScope, outpostScope } from './story-scope.ts';
import { readTables } from './tables.ts';
import { warnOfUnreadFiles } from './unread-files.ts';

const isBuiltInDealer = ({ story, outline }: Character): boolean =>
  story.file.startsWith('built-in ') && outline.tags.some(({ text }) => parseTag(text).name === 'open_crucible');

function readPack(folders: Folders, faults: Faults, isThorough: boolean): Pack {
  const folder = new PackFolder(folders);
  const tables = readTables(folder, faults);
  crossCheck(tables, faults);
  const scope = outpostScope(tables);
  const characters = tables.npcs.rows.flatMap(
    (npc) => readCharacter(npc, { folder, scope, faults, where: (...field) => tables.npcs.where(npc, ...field) }) ?? [],
  );
  const ownMaps = new Set<string>();
  const missions = readMissions({ folder, tables, characters, isThorough, ownMaps }, faults);
  // The map of a faulty mission would be blamed for placing that mission's characters.
  const maps = readMaps(folder, tables.npcs.rows, tables.missions.whole ? faults : new Faults(), isThorough, ownMaps);
  const look = readTheme(folder, tables, faults);
  const languages = new Languages(folder, faults, isThorough, () => sourceTextsOf(pack));
  // After an error, a story may be unread only because of it.
  warnOfUnreadFiles(folder, faults, faults.errors.size === 0);
  const content = publicPart(tables);
  // The built-in dealer has nothing to deal without the Crucible.
  const staying = characters.filter((it) => content.crucible?.enabled !== false || !isBuiltInDealer(it));
  const pack: Pack = {
    content: { ...content, npcs: content.npcs.filter((_, index) => staying.includes(characters[index] as Character)) },
    characters: staying,
    maps,
    missions,
    headlines: tables.headlines.rows,
    ...look,
    languages,
    warnings: [],
  };
  if (faults.errors.size === 0) languages.warnOfStrays(faults);
  pack.warnings = [...faults.warnings];
  return pack;
}

function contentFolderAbove(folder: string): string | null {
  if (['npcs.json', 'missions.json'].some((file) => existsSync(join(folder, file)))) return folder;
  return dirname(folder) === folder ? null : contentFolderAbove(dirname(folder));
}

/** Inky also saves a compiled story as plain .json, and it begins with its version. */
const isMapFile = (path: string): boolean =>
  MAP_FILE.test(path) &&
  !/\.ink\.json$/i.test(path) &&
  !(statSync(path).size <= MAX_COMPILED_BYTES && readFileSync(path).includes('"inkVersion"'));

/** `isPlayed` is for one whose player says where it begins. */
function readLoneStory(given: string, faults: Faults, isPlayed: boolean): CompiledStory | undefined {
  if (!existsSync(given) || statSync(given).isDirectory()) {
    faults.error(given, existsSync(given) ? 'is a folder, not a story' : 'there is no such file');
    return undefined;
  }
  const home = dirname(resolve(given));
  const pack = contentFolderAbove(home);
  const root = pack ?? home;
  // A copy of a built-in story still finds what it includes.
  const folder = pack ? new PackFolder(pack) : new PackFolder(home, join(BUILT_IN_FOLDER, 'stories'));
  const path = [...relative(root, home).split(sep).filter(Boolean), basename(given)].join('/');
  const read = readStory(folder, { path, name: given, realPath: realpathSync.native(given) }, faults);
  if (!read) return undefined;
  // The pack's own faults are for a check of the pack.
  const tables = readTables(new PackFolder(root), new Faults());
  const tells = ({ story }: { story: string }): boolean => story.replaceAll('\\', '/').endsWith(path);
  const mission = tables.missions.rows.find(({ npcs }) => npcs.some(tells));
  // Its map is not read, so any door may be one of the map's.
  const scope = mission
    ? { ...missionScope({ ...mission, items: [...mission.items, ...tables.items.rows] }), door: () => null }
    : outpostScope(tables);
  checkStory(read, scope, faults, 'warn');
  const hasKnot = (mission?.npcs ?? tables.npcs.rows).some((npc) => npc.knot !== null && tells(npc));
  // A file of only variables and functions is there to be included.
  const isLibrary = read.outline.silent && !read.outline.silent.knot;
  if (!isPlayed && !hasKnot && !isLibrary) checkOpening(read, faults);
  return read.story;
}

/** Packs laid over the built-in content, which `isThorough` checks too. Throws an error that lists the faults, a line each. */
export function loadPack(folders?: Folders, isThorough: boolean = false): Pack {
  const faults = new Faults();
  const pack = readPack(folders, faults, isThorough);
  faults.throwErrors();
  return pack;
}

/** One .ink or .ink.json file, anywhere. Throws an error that lists the faults, a line each. */
export function loadStory(file: string): CompiledStory {
  const faults = new Faults();
  const story = readLoneStory(file, faults, true);
  faults.throwErrors();
  return story as CompiledStory;
}

/** A map of the pack's by its id, or else a file. Throws an error that lists the faults, a line each. */
export function loadNamedMap(pack: Pack, name: string, warn: (warning: string) => void): MapDocument {
  const known = pack.maps.get(name);
  if (known) return known;
  if (!existsSync(name))
    throw new Error(
      printable(`${name} is neither a file nor a map. The maps are: ${[...pack.maps.keys()].join(', ')}.`),
    );
  const faults = new Faults();
  const map = readLoneMap(name, pack.content.npcs, faults);
  faults.throwErrors();
  for (const warning of faults.warnings) warn(warning);
  return map as MapDocument;
}

/** All that is wrong with one story, one map, or a content folder and any that are laid over it. */
export function checkPath(path: string, ...above: string[]): Faults {
  const faults = new Faults();
  if (!existsSync(path)) faults.error(path, 'there is no such file or folder');
  else if (statSync(path).isDirectory() || above.length > 0) readPack([path, ...above], faults, true);
  else if (TABLE_FILES.includes(basename(path)) || /\.po$/i.test(path)) {
    faults.error(path, 'is checked with the rest of its pack; give its folder');
  } else if (isMapFile(path)) {
    const pack = contentFolderAbove(dirname(resolve(path))) ?? undefined;
    const { npcs, missions } = readTables(new PackFolder(pack), new Faults());
    readLoneMap(path, [...npcs.rows, ...missions.rows.flatMap((mission) => mission.npcs)], faults);
  } else readLoneStory(path, faults, false);
  return faults;
}
