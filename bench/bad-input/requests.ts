import { gzipSync } from 'node:zlib';
import { FACTIONS, PROTOCOL, type Random } from '@guncircle/shared';
import { upgradeRequest } from './bare-socket.ts';
import { anyOf, awkwardText, mutateBytes, mutateJson } from './mutations.ts';
import type { Scene } from './scene.ts';
import { ARENA_JOIN, type Call, JSON_TYPE, TABLE_JOIN } from './target.ts';
import { type Score, type Sender, volley } from './volley.ts';

const AT_ONCE = 16;
const NOBODY = '0123456789abcdef';
/** A private room would outlast the run, so a request for one always keeps this unknown key. */
const SPOILER = 'spoiler';

const AWKWARD_HEADERS: Record<string, string[]> = {
  'content-type': ['text/plain', 'application/json; charset=utf-16', 'application/json; charset=x', ';', 'a/b;"'],
  'content-encoding': ['gzip', 'br', 'deflate', 'constructor'],
  authorization: ['Bearer', 'Bearer \xff', 'Basic a', `Bearer ${' '.repeat(8000)}a`],
  origin: ['null', 'http://', '\xff'],
  host: ['[', 'a b', ':99999', '\xff'],
  range: ['bytes=9-1', 'bytes=-', 'bytes=a-b', 'bytes=-5', 'bytes=99999999-', 'bytes=0--1'],
  'accept-encoding': [';q=', 'br;q=x,,'],
  'if-none-match': ['*', '"'],
  'x-forwarded-for': [',', '::%', 'a'.repeat(2000)],
};
/** 4 MB of spaces in less than the limit on a body. */
const ZIP_BOMB = gzipSync(Buffer.alloc(4e6, ' '), { level: 9 });

type Route = [method: string, path: string, body?: object, token?: string];

function joinRoutes({ roomCode, guests, content }: Scene, random: Random): Route[] {
  const { token, tableId } = anyOf(random, guests);
  const wish = { faction: anyOf(random, FACTIONS), deck: anyOf(random, content.decks).id };
  return [
    ['POST', ARENA_JOIN, { protocol: PROTOCOL, name: 'Eve', token }],
    ['POST', ARENA_JOIN, { protocol: PROTOCOL, name: 'Eve', room: roomCode, key: 'key', watch: random() < 0.5 }],
    ['POST', TABLE_JOIN, { protocol: PROTOCOL, token, kind: 'quick', ...wish }],
    ['POST', TABLE_JOIN, { protocol: PROTOCOL, token, id: tableId, ...wish }],
    ['POST', `/matchmake/reconnect/${anyOf(random, [roomCode, tableId])}`, { reconnectionToken: 'token' }],
  ];
}

function otherRoutes({ roomCode, guests, content, adminToken }: Scene, random: Random): Route[] {
  const { token } = anyOf(random, guests);
  const skin = anyOf(random, content.skins);
  const verdict = { target: NOBODY, reason: 'Testing' };
  const open = ['/', '/index.html', '/bunker', '/crucible/a', '/r/a', '/assets/a.js', '/healthz', '/api/content'];
  const lists = ['/api/leaderboard', '/api/rooms', `/api/rooms/${roomCode}`, '/api/sprites/a.png'];
  return [
    ...[...open, ...lists].map((path): Route => ['GET', path]),
    ...['', '/notes', '/export', '/matches'].map((path): Route => ['GET', `/api/profile${path}`, {}, token]),
    ...['/metrics', '/api/admin/rooms', '/api/admin/bans'].map((path): Route => ['GET', path, {}, adminToken]),
    ['POST', '/api/rooms', { mode: 'teams', bots: 2, skill: 'normal', [SPOILER]: 0 }],
    ['POST', '/api/profile', { name: 'Eve' }],
    ['PATCH', '/api/profile', { name: 'Eve', worn: { [skin.slot]: skin.id } }, token],
    ['DELETE', '/api/profile', {}, NOBODY],
    ['PUT', `/api/profile/skins/${skin.id}`, {}, token],
    ['DELETE', '/api/profile/notes/1', {}, token],
    ['POST', '/api/profile/recovery-code', {}, token],
    ['POST', '/api/profile/recover', { code: 'AAAA-AAAA-AAAA-AAAA' }],
    ['PUT', `/api/profile/cards/${anyOf(random, content.cards).id}`, {}, token],
    ['PUT', '/api/profile/decks/my-a', { name: 'Deck', cards: anyOf(random, content.decks).cards }, token],
    ['DELETE', '/api/profile/decks/my-a', {}, token],
    ['POST', '/api/admin/kicks', verdict, adminToken],
    ['POST', '/api/admin/bans', verdict, adminToken],
    ['DELETE', '/api/admin/bans', verdict, adminToken],
  ];
}

/** Puts awkward text in place of the last segment, or in a query. */
function mutatePath(random: Random, path: string): string {
  const text = Buffer.from(awkwardText(random)).toString('latin1');
  const escaped = text.replace(/[^!-~]/g, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return random() < 0.8 ? path.replace(/[^/]*$/, () => escaped) : `${path}?${escaped}[]=${escaped}`;
}

/** Spoils the body, the path or a header. A route that reads no body gets more of the last two. */
function mutateCall(random: Random, [method, path, valid = {}, token]: Route): Call {
  const headers = { ...JSON_TYPE, ...(token && { authorization: `Bearer ${token}` }) };
  const call = { method, path, headers, body: Buffer.from(JSON.stringify(valid)) };
  if (random() < (Object.keys(valid).length > 0 ? 0.85 : 0.4)) return { ...call, body: mutateJson(random, valid) };
  if (random() < 0.01) return { ...call, headers: { ...headers, 'content-encoding': 'gzip' }, body: ZIP_BOMB };
  if (random() < 0.6) return { ...call, path: mutatePath(random, path) };
  const [name, values] = anyOf(random, Object.entries(AWKWARD_HEADERS));
  return { ...call, headers: { ...headers, [name]: anyOf(random, values) } };
}

function mayOpenRoom({ method, path, headers, body }: Call): boolean {
  const isSpoilt = headers['content-type'] === JSON_TYPE['content-type'] && body.includes(`"${SPOILER}"`);
  return method === 'POST' && path.startsWith('/api/rooms') && !isSpoilt;
}

const callSender =
  (scene: Scene, routes: typeof joinRoutes): Sender =>
  async (random) => {
    let call: Call;
    do call = mutateCall(random, anyOf(random, routes(scene, random)));
    while (mayOpenRoom(call));
    const { status } = await scene.target.send(call);
    return status >= 400 && status < 500;
  };

/** Spoils HTTP itself: a request line, a chunked body or a WebSocket handshake. */
const rawSender =
  ({ target, roomCode }: Scene): Sender =>
  async (random) => {
    const handshake = upgradeRequest(`/any/${roomCode}?sessionId=nobody&reconnectionToken=none`);
    const valid = anyOf(random, [
      handshake,
      'POST /api/profile/recover HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n' +
        'Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n',
    ]);
    const bytes = mutateBytes(random, Buffer.from(valid));
    let text = '';
    const socket = target
      .dial(valid === handshake ? target.socketPort : target.port)
      .on('data', (chunk) => (text += chunk));
    await new Promise((resolve) => socket.end(bytes).on('close', resolve));
    // The server may hang up on what it cannot answer, and nothing then shows that it was read.
    if (text === '') return false;
    const status = Number(text.split(' ')[1]);
    // This is how uWebSockets refuses a request line that it cannot read.
    if (status === 505) return true;
    target.judge({ status, text }, () => JSON.stringify(bytes.toString('latin1')));
    return status >= 400 && status < 500;
  };

export const sendBadJoins = (scene: Scene, seed: number, count: number): Promise<Score> =>
  volley(seed, count, Array(AT_ONCE).fill(callSender(scene, joinRoutes)));

/** To every route but matchmaking's. */
export const sendBadRequests = (scene: Scene, seed: number, count: number): Promise<Score> =>
  volley(seed, count, [rawSender(scene), ...Array(AT_ONCE - 1).fill(callSender(scene, otherRoutes))]);
