import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { modeListings } from '@guncircle/engine';
import type { MissionListing, Site } from '@guncircle/shared';
import { type Request, type Response, Router } from 'express';
import { everyCharacter, type Pack } from '../content/pack.ts';
import { MEDIA_ROUTE } from '../content/read-theme.ts';
import type { ServerContext } from '../context.ts';
import { isOwnMachine } from '../limits/address.ts';
import { visitorOf } from '../limits/visitor.ts';
import { notFound } from './errors.ts';

/** Opened by itself, an SVG file is a page. This one has no origin, runs nothing and loads nothing. */
const MEDIA_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const ENCODERS = {
  // Its best quality would hold up the rooms for half a second.
  br: (text: string) => brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (text: string) => gzipSync(text),
  identity: (text: string) => Buffer.from(text),
};
const answers = new WeakMap<Pack, Map<string, Buffer>>();

/** For what every first visit fetches, which plain would be a large part of that visit. */
function sendZipped(request: Request, response: Response, pack: Pack, key: string, make: () => unknown): void {
  const encoding = (['br', 'gzip'] as const).find((it) => request.acceptsEncodings(it)) ?? 'identity';
  const made = answers.get(pack) ?? new Map<string, Buffer>();
  const bytes = made.get(`${encoding} ${key}`) ?? ENCODERS[encoding](JSON.stringify(make()));
  answers.set(pack, made.set(`${encoding} ${key}`, bytes));
  if (encoding !== 'identity') response.set('Content-Encoding', encoding);
  response.set('Cache-Control', 'no-cache').vary('Accept-Encoding').type('json').send(bytes);
}

/** The public part of the content. Each route reads the pack anew, since `--watch` replaces it. */
export function contentRoutes(context: ServerContext): Router {
  const router = Router();
  router.get('/content', (request, response) =>
    sendZipped(request, response, context.pack, 'content', () => context.pack.content),
  );
  router.get('/site', (request, response) => {
    const { pack, watcher } = context;
    const { theme, content, languages } = pack;
    const translation = languages.best(String(request.query.lang ?? '').split(','));
    const site = (): Site => ({
      theme,
      hasCrucible: content.crucible.enabled,
      hasMissions: pack.missions.size > 0,
      languages: languages.tags,
      language: translation.publicPart(),
      watch: watcher && { ...watcher.state, faults: [] },
    });
    sendZipped(request, response, pack, `site ${translation.tag}`, site);
  });
  router.get('/modes', (_request, response) => {
    response.set('Cache-Control', 'no-cache').json(modeListings(context.pack.content.modes));
  });
  router.get('/missions', (_request, response) => {
    const listings = Array.from(
      context.pack.missions.values(),
      ({ mission: { id, name, blurb, minutes, guns, reward, npcs } }): MissionListing => ({
        id,
        name,
        blurb,
        minutes,
        guns,
        reward,
        npcs,
      }),
    );
    response.set('Cache-Control', 'no-cache').json(listings);
  });
  router.get('/sprites/:npc.png', (request, response) => {
    const character = everyCharacter(context.pack).find(({ npc }) => (npc.sheet ?? npc.id) === request.params.npc);
    if (!character) throw notFound('There is no such character.');
    response.set('Cache-Control', 'no-cache').type('png').send(character.sprite);
  });
  return router;
}

/** These are beside the pages and not under the API's limit on requests, which a class behind one address would reach. */
export function packRoutes(context: ServerContext): Router {
  const router = Router();
  router.get(`/${MEDIA_ROUTE}/watch`, (request, response, next) => {
    const { watcher, settings } = context;
    if (!watcher) return next();
    // A fault may quote a story, or name a file.
    const isHost = isOwnMachine(visitorOf(request, settings).address) && !request.get('x-forwarded-for');
    response.set('Cache-Control', 'no-store').json({ ...watcher.state, ...(!isHost && { faults: [] }) });
  });
  router.get(`/${MEDIA_ROUTE}/:name.:extension`, (request, response, next) => {
    const { name, extension } = request.params;
    const bytes = context.pack.media.get(`${name}.${extension}`);
    if (!bytes) return next();
    response.type(extension).set({
      'Cache-Control': 'public, max-age=31536000, immutable',
      'Content-Security-Policy': MEDIA_POLICY,
      'Accept-Ranges': 'bytes',
      ETag: `"${name}"`,
    });
    // Safari plays music only from a server that answers ranges.
    const ranges = request.range(bytes.length);
    const [range] = Array.isArray(ranges) && ranges.length === 1 ? ranges : [];
    if (range) response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${bytes.length}`);
    response.send(range ? bytes.subarray(range.start, range.end + 1) : bytes);
  });
  return router;
}
