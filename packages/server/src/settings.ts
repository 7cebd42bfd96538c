import { existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { MODE_IDS } from '@guncircle/engine';
import { MAX_REWIND_MS, ROOM_CAPACITY } from '@guncircle/shared';
import proxyaddr from 'proxy-addr';
import { z } from 'zod';
import type { Folders } from './content/pack-folder.ts';

export interface Settings {
  port: number;
  host: string;
  lan: boolean;
  data: string;
  content: Folders;
  watch: boolean;
  mode: string;
  map: string | undefined;
  mapSharing: boolean;
  replayMegabytes: number;
  bots: number;
  zombies: number;
  arenaSize: number;
  maxRewindMs: number;
  seed: number | undefined;
  maxRooms: number;
  maxPerAddress: number | undefined;
  chat: 'private' | 'on' | 'off';
  idleSeconds: number;
  nameFilter: string;
  trustProxy: string[];
  /** These two are empty when off, and never end in a slash. */
  basePath: string;
  publicAddress: string;
  transport: 'ws' | 'uws';
  socketPort: number | undefined;
}

export interface Setting<T> {
  /** What the value is called in the help. */
  placeholder: string;
  /** Whether the flag may come without a value, and then means "true". */
  isOptional?: boolean;
  /** Whether it may be given again, to add to a list. */
  repeats?: boolean;
  help: string;
  fallback: T;
  /** Reads the text. Its complaints say what is allowed. */
  schema: z.ZodType<T, string>;
}

export function wholeNumber(low: number, high: number): z.ZodType<number, string> {
  const error = `It must be a whole number from ${low} to ${high}.`;
  return z
    .string()
    .trim()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(low, error).max(high, error));
}

const oneOf = <T extends string>(names: readonly T[]): z.ZodType<T, string> =>
  z.enum(names, `It must be one of: ${names.join(', ')}.`);

const ON = ['1', 'true', 'yes', 'on'];
const OFF = ['0', 'false', 'no', 'off'];
const onOrOff = z.stringbool({ truthy: ON, falsy: [...OFF, ''], error: 'It must be true or false.' });

const hostName = z.string().regex(/^[\w.:%-]+$/, 'It must be an IP address or a host name.');
const folder = z.string().regex(/\S/, 'It must be the path of a folder.');

const nameFilter = z
  .stringbool({ truthy: [...ON, ''], falsy: OFF })
  .transform((isOn) => (isOn ? 'on' : 'off'))
  .or(z.string());

function isProxy(entry: string): boolean {
  try {
    proxyaddr.compile(entry);
    // It would take a number, which elsewhere counts hops, for an address.
    return !/^\d+$/.test(entry);
  } catch {
    return false;
  }
}

const proxies = onOrOff
  .transform((isOn) => (isOn ? ['loopback'] : []))
  .or(z.string().transform((text) => text.split(',').map((entry) => entry.trim())))
  .refine(
    (list) => list.every(isProxy),
    'It must be addresses or ranges with commas between, such as 10.0.0.5,172.16.0.0/12.',
  );

const SEGMENTS = '(/[\\w~-][\\w.~-]*)*';

const basePath = z
  .string()
  .overwrite((text) => `/${text}`.replace(/^\/+/, '/').replace(/\/+$/, ''))
  .regex(new RegExp(`^${SEGMENTS}$`), 'It must be a path of letters, digits and dashes, such as /guncircle.');

const publicAddress = z
  .string()
  .overwrite((text) => text.replace(/^(http|ws)s?:\/\//, '').replace(/\/+$/, ''))
  .regex(
    new RegExp(`^(([\\w.-]+|\\[[\\da-fA-F:]+\\])(:\\d+)?${SEGMENTS})?$`),
    'It must be a host with an optional port and path, such as game.example.com/p1.',
  );

/** Each is a flag and a variable: `arenaSize` is `--arena-size` and `GUNCIRCLE_ARENA_SIZE`. */
export const SETTINGS: { [Name in keyof Settings]: Setting<Settings[Name]> } = {
  port: {
    placeholder: 'n',
    help: 'the port to listen on; 0 takes a free one',
    fallback: 3000,
    schema: wholeNumber(0, 65535),
  },
  host: { placeholder: 'address', help: 'the address to listen on', fallback: '127.0.0.1', schema: hostName },
  lan: {
    placeholder: 'true|false',
    isOptional: true,
    help: 'listen on every interface, and print the address with a QR code',
    fallback: false,
    schema: onOrOff,
  },
  data: {
    placeholder: 'dir',
    help: 'where the SQLite file and the replays live',
    fallback: 'guncircle-data',
    schema: folder,
  },
  content: {
    placeholder: 'dir',
    repeats: true,
    help: 'a content pack, laid over the built-in content; give it again for each further pack',
    fallback: undefined,
    // A variable cannot be given twice, so it lists them as PATH does.
    schema: folder.transform((text) => (existsSync(text) ? [text] : text.split(delimiter))),
  },
  watch: {
    placeholder: 'true|false',
    isOptional: true,
    help: 'reload the content when one of its files changes',
    fallback: false,
    schema: onOrOff,
  },
  mode: {
    placeholder: 'id',
    help: `how public rooms are played: ${MODE_IDS.join(', ')}, or a mode of the content's`,
    fallback: 'ffa',
    schema: z.string(),
  },
  map: {
    placeholder: 'id|file',
    help: "the public rooms' map; by default, a generated one",
    fallback: undefined,
    schema: z.string().regex(/\S/, "It must be a map's id or the path of a file."),
  },
  mapSharing: {
    placeholder: 'on|off',
    help: 'whether players may store maps here and play those that are stored',
    fallback: true,
    schema: onOrOff,
  },
  replayMegabytes: {
    placeholder: 'n',
    help: 'the most disk that replays take; 0 records none',
    fallback: 500,
    schema: wholeNumber(0, 1_000_000),
  },
  bots: {
    placeholder: 'n',
    help: 'bots fill a room up to this many players',
    fallback: 12,
    schema: wholeNumber(0, ROOM_CAPACITY),
  },
  zombies: { placeholder: 'n', help: 'zombies in a room', fallback: 40, schema: wholeNumber(0, 500) },
  arenaSize: {
    placeholder: 'n',
    help: "the arena's side in world units",
    fallback: 5000,
    schema: wholeNumber(1000, 16000),
  },
  maxRewindMs: {
    placeholder: 'n',
    help: "how far back a lagging player's shot is judged, in milliseconds",
    fallback: MAX_REWIND_MS,
    schema: wholeNumber(0, MAX_REWIND_MS),
  },
  seed: {
    placeholder: 'n',
    help: 'fixes the map, which is otherwise random',
    fallback: undefined,
    schema: wholeNumber(0, 2 ** 32 - 1),
  },
  maxRooms: {
    placeholder: 'n',
    help: 'the most rooms that this process opens',
    fallback: 20,
    schema: wholeNumber(1, 1000),
  },
  maxPerAddress: {
    placeholder: 'n',
    help: 'connections from one address, by default 16, or 64 with --lan; its other limits grow in step',
    fallback: undefined,
    schema: wholeNumber(1, 100_000),
  },
  idleSeconds: {
    placeholder: 'n',
    help: 'how long a player may do nothing; 0 is for ever',
    fallback: 300,
    schema: wholeNumber(0, 86_400),
  },
  chat: {
    placeholder: 'private|on|off',
    help: 'where players may type to each other: in private rooms, everywhere or nowhere',
    fallback: 'private',
    schema: oneOf(['private', 'on', 'off']),
  },
  nameFilter: {
    placeholder: 'on|off|file',
    help: 'refuses rude names and chat; a file adds words, one a line',
    fallback: 'on',
    schema: nameFilter,
  },
  trustProxy: {
    placeholder: 'addresses',
    isOptional: true,
    help: 'vouch that these proxies, or without a value one on this machine, set X-Forwarded-For',
    fallback: [],
    schema: proxies,
  },
  basePath: { placeholder: 'path', help: 'serve everything under this path', fallback: '', schema: basePath },
  publicAddress: {
    placeholder: 'host/path',
    help: "where players' sockets reach this very process, when there are several",
    fallback: '',
    schema: publicAddress,
  },
  transport: { placeholder: 'ws|uws', help: 'the WebSocket library', fallback: 'ws', schema: oneOf(['ws', 'uws']) },
  socketPort: {
    placeholder: 'n',
    help: "with --transport uws, the port of the game's sockets; by default the one after --port",
    fallback: undefined,
    schema: wholeNumber(0, 65535),
  },
};

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback]),
) as unknown as Settings;
