import { createHash } from 'node:crypto';
import { DEFAULT_ENTRY, type Theme } from '@guncircle/shared';
import type { FieldPath } from '@guncircle/shared/files';
import type { Faults } from './faults.ts';
import { inMegabytes, MAX_MUSIC_BYTES, MAX_PICTURE_BYTES, MAX_SOUND_BYTES, MAX_THEME_BYTES } from './limits.ts';
import { type Media, readPicture, readSound } from './media.ts';
import type { Pack } from './pack.ts';
import { type PackFolder, readBytes } from './pack-folder.ts';
import type { Table, Tables } from './tables.ts';

export const MEDIA_ROUTE = 'pack';

interface Kind {
  maxBytes: number;
  read(bytes: Buffer, path: string): Media;
}

const PICTURE: Kind = { maxBytes: MAX_PICTURE_BYTES, read: readPicture };
const SOUND: Kind = { maxBytes: MAX_SOUND_BYTES, read: readSound };
const MUSIC: Kind = { maxBytes: MAX_MUSIC_BYTES, read: readSound };

function warnOfUnknownIds(tables: Tables, { pictures, shots }: Theme, faults: Faults): void {
  const shooters = [tables.guns, tables.abilities, tables.zombies];
  const lists: [FieldPath, object, Pick<Table<unknown>, 'has'>[], string][] = [
    [['pictures', 'bodies'], pictures.bodies, [tables.branches], 'class'],
    [['pictures', 'guns'], pictures.guns, [tables.guns], 'gun'],
    [['pictures', 'zombies'], pictures.zombies, [tables.zombies], 'zombie'],
    [['pictures', 'projectiles'], pictures.projectiles, shooters, 'gun, ability or zombie'],
    [['shots'], shots, shooters, 'gun, ability or zombie'],
  ];
  for (const [field, list, among, what] of lists)
    for (const id of Object.keys(list))
      if (id !== DEFAULT_ENTRY && !among.some((table) => table.has(id, 'id')))
        faults.warn(tables.theme.where(...field, id), `there is no ${what} "${id}"`);
}

/** The theme with an address in place of each path, and the files at those addresses. */
export function readTheme(folder: PackFolder, tables: Tables, faults: Faults): Pick<Pack, 'theme' | 'media'> {
  const { rules: written, where } = tables.theme;
  const media = new Map<string, Buffer>();
  // Null only beside an error, after which nothing is loaded.
  if (!written) return { theme: written as never, media };
  let total = 0;

  function addressOf(path: string, { maxBytes, read }: Kind, field: FieldPath): string {
    const file = total <= MAX_THEME_BYTES && faults.attempt(where(...field), () => folder.find(path));
    const found = file && faults.attempt(file.name, () => read(readBytes(file, maxBytes), file.path));
    if (!found) return '';
    // Named by its bytes, so that a browser can keep it for good.
    const name = `${createHash('sha256').update(found.bytes).digest('hex').slice(0, 16)}.${found.extension}`;
    if (!media.has(name)) total += found.bytes.length;
    if (total > MAX_THEME_BYTES)
      faults.error(where(...field), `with this, the theme's files pass the limit of ${inMegabytes(MAX_THEME_BYTES)}`);
    media.set(name, found.bytes);
    return `${MEDIA_ROUTE}/${name}`;
  }

  function resolve<T>(value: T, kind: Kind, ...field: FieldPath): T {
    if (typeof value === 'string') return addressOf(value, kind, field) as T;
    const entries = value && Object.entries(value).map(([key, inner]) => [key, resolve(inner, kind, ...field, key)]);
    return entries && Object.fromEntries(entries);
  }

  warnOfUnknownIds(tables, written, faults);
  const theme = {
    ...written,
    logo: resolve(written.logo, PICTURE, 'logo'),
    pictures: resolve(written.pictures, PICTURE, 'pictures'),
    sounds: resolve(written.sounds, SOUND, 'sounds'),
    shots: resolve(written.shots, SOUND, 'shots'),
    music: resolve(written.music, MUSIC, 'music'),
  };
  return { theme, media };
}
