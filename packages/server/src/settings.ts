import { MODES, type ModeId, ROOM_CAPACITY } from '@guncircle/shared';
import proxyaddr from 'proxy-addr';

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
  maxPerAddress: number;
  idleSeconds: number;
  nameFilter: string;
  trustProxy: string[];
  /** These two are empty when off, and never end in a slash. */
  basePath: string;
  publicAddress: string;
  transport: 'ws' | 'uws';
}

export interface Setting<T> {
  /** What the value is called in the help. */
  placeholder: string;
  /** Whether the flag may come without a value, and then means "true". */
  isOptional?: boolean;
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

const SWITCH = /^(1|true|yes|on|0|false|no|off|)$/i;

function onOrOff(text: string): boolean {
  if (SWITCH.test(text)) return /^(1|true|yes|on)$/i.test(text);
  throw new Error('It must be true or false.');
}

function path(text: string): string {
  if (text.trim()) return text;
  throw new Error('It must be the path of a folder.');
}

function proxies(text: string): string[] {
  if (SWITCH.test(text)) return onOrOff(text) ? ['loopback'] : [];
  const list = text.split(',').map((entry) => entry.trim());
  try {
    proxyaddr.compile(list);
    // It would take a number, which elsewhere counts hops, for an address.
    if (!list.some((entry) => /^\d+$/.test(entry))) return list;
  } catch {
    // Told below.
  }
  throw new Error('It must be addresses or ranges with commas between, such as 10.0.0.5,172.16.0.0/12.');
}

const SEGMENTS = '(/[\\w~-][\\w.~-]*)*';

function basePath(text: string): string {
  const tidy = `/${text}`.replace(/^\/+/, '/').replace(/\/+$/, '');
  if (new RegExp(`^${SEGMENTS}$`).test(tidy)) return tidy;
  throw new Error('It must be a path of letters, digits and dashes, such as /guncircle.');
}

function publicAddress(text: string): string {
  const tidy = text.replace(/^(http|ws)s?:\/\//, '').replace(/\/+$/, '');
  if (tidy === '' || new RegExp(`^([\\w.-]+|\\[[\\da-fA-F:]+\\])(:\\d+)?${SEGMENTS}$`).test(tidy)) return tidy;
  throw new Error('It must be a host with an optional port and path, such as game.example.com/p1.');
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
  lan: {
    placeholder: 'true|false',
    isOptional: true,
    help: 'listen on every interface, and print the address with a QR code',
    fallback: false,
    parse: onOrOff,
  },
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
  maxPerAddress: {
    placeholder: 'n',
    help: 'connections from one address; its other limits grow in step',
    fallback: 16,
    parse: wholeNumber(1, 100_000),
  },
  idleSeconds: {
    placeholder: 'n',
    help: 'how long a player may do nothing; 0 is for ever',
    fallback: 300,
    parse: wholeNumber(0, 86_400),
  },
  nameFilter: {
    placeholder: 'on|off|file',
    help: 'refuses rude names; a file adds words, one a line',
    fallback: 'on',
    parse: (text) => (SWITCH.test(text) ? (text === '' || onOrOff(text) ? 'on' : 'off') : text),
  },
  trustProxy: {
    placeholder: 'addresses',
    isOptional: true,
    help: 'believe X-Forwarded-For from these proxies, or without a value from this machine',
    fallback: [],
    parse: proxies,
  },
  basePath: { placeholder: 'path', help: 'serve everything under this path', fallback: '', parse: basePath },
  publicAddress: {
    placeholder: 'host/path',
    help: "where players' sockets reach this very process, when there are several",
    fallback: '',
    parse: publicAddress,
  },
  transport: { placeholder: 'ws|uws', help: 'the WebSocket library', fallback: 'ws', parse: oneOf(['ws', 'uws']) },
};

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback]),
) as unknown as Settings;
