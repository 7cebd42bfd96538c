import { MODES, type ModeId, ROOM_CAPACITY } from '@guncircle/shared';

export interface Settings {
  port: number;
  host: string;
  lan: boolean;
  data: string;
  content: string | undefined;
  mode: ModeId;
  bots: number;
  zombies: number;
  arenaSize: number;
  seed: number | undefined;
  maxRooms: number;
}

export interface Setting<T> {
  /** What the value is called in the help. A switch has none. */
  placeholder?: string;
  help: string;
  fallback: T;
  /** Throws an error that says what is allowed. */
  parse(text: string): T;
}

export const wholeNumber =
  (low: number, high: number) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= low && value <= high) return value;
    throw new Error(`It must be a whole number from ${low} to ${high}.`);
  };

const oneOf =
  <T extends string>(names: readonly T[]) =>
  (text: string): T => {
    if (names.includes(text as T)) return text as T;
    throw new Error(`It must be one of: ${names.join(', ')}.`);
  };

function hostName(text: string): string {
  if (/^[\w.:%-]+$/.test(text)) return text;
  throw new Error('It must be an IP address or a host name.');
}

function onOrOff(text: string): boolean {
  if (/^(1|true|yes|on|0|false|no|off|)$/i.test(text)) return /^(1|true|yes|on)$/i.test(text);
  throw new Error('It must be true or false.');
}

function path(text: string): string {
  if (text.trim()) return text;
  throw new Error('It must be the path of a folder.');
}

/** Each is a flag and a variable: `arenaSize` is `--arena-size` and `GUNCIRCLE_ARENA_SIZE`. */
export const SETTINGS: { [Name in keyof Settings]: Setting<Settings[Name]> } = {
  port: {
    placeholder: 'n',
    help: 'the port to listen on; 0 takes a free one',
    fallback: 3000,
    parse: wholeNumber(0, 65535),
  },
  host: { placeholder: 'address', help: 'the address to listen on', fallback: '127.0.0.1', parse: hostName },
  lan: { help: 'listen on every interface, and print the address with a QR code', fallback: false, parse: onOrOff },
  data: { placeholder: 'dir', help: 'where the SQLite file lives', fallback: 'guncircle-data', parse: path },
  content: {
    placeholder: 'dir',
    help: 'a content pack: each file in it replaces the built-in file of that name',
    fallback: undefined,
    parse: path,
  },
  mode: { placeholder: MODES.join('|'), help: 'how public rooms are played', fallback: 'ffa', parse: oneOf(MODES) },
  bots: {
    placeholder: 'n',
    help: 'bots fill a room up to this many players',
    fallback: 12,
    parse: wholeNumber(0, ROOM_CAPACITY),
  },
  zombies: { placeholder: 'n', help: 'zombies in a room', fallback: 40, parse: wholeNumber(0, 500) },
  arenaSize: {
    placeholder: 'n',
    help: "the arena's side in world units",
    fallback: 5000,
    parse: wholeNumber(1000, 16000),
  },
  seed: {
    placeholder: 'n',
    help: 'fixes the map, which is otherwise random',
    fallback: undefined,
    parse: wholeNumber(0, 2 ** 32 - 1),
  },
  maxRooms: {
    placeholder: 'n',
    help: 'the most rooms that this process opens',
    fallback: 20,
    parse: wholeNumber(1, 1000),
  },
};

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback]),
) as unknown as Settings;
