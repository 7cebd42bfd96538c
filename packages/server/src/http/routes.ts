import { gzipSync } from 'node:zlib';
import { MODE_LISTINGS } from '@guncircle/engine';
import { because, type MissionListing } from '@guncircle/shared';
import { REPLAY_EXTENSION } from '@guncircle/shared/replay';
import { ENGLISH, keyOf, translateFields } from '@guncircle/shared/words';
import express, { type Application, Router } from 'express';
import { everyCharacter } from '../content/pack.ts';
import type { ServerContext } from '../context.ts';
import { codeMessages } from '../languages/messages.ts';
import { PSEUDO_LANGUAGE, pseudoMessage, pseudoText } from '../languages/pseudo.ts';
import { proxyTrust } from '../limits/visitor.ts';
import { REPLAY_ID } from '../replays/replay-store.ts';
import { adminRoutes, requireAdmin } from './admin-routes.ts';
import { answerErrors, HttpError, notFound } from './errors.ts';
import { mapRoutes } from './map-routes.ts';
import { matchmakingRoutes } from './matchmaking.ts';
import { refuseOtherSites } from './other-sites.ts';
import { pageRoutes } from './pages.ts';
import { profileRoutes } from './profile-routes.ts';
import { reportProxyFaults } from './proxy-faults.ts';
import { roomRoutes } from './room-routes.ts';
import { securityHeaders } from './security.ts';

const MAX_BODY = '4kb';

export function addRoutes(app: Application, context: ServerContext): void {
  const { settings, log } = context;
  const { basePath } = settings;
  app.disable('x-powered-by');
  app.set('trust proxy', proxyTrust(settings));
  app.use(securityHeaders(settings), reportProxyFaults(settings, log));
  // Monitors ask a process directly, and need not know the base path.
  app.use(monitorRoutes(context));
  if (basePath) {
    app.use(basePath, monitorRoutes(context));
    // The page finds its files relative to its address, which must end in a slash.
    app.get(['/', basePath], ({ path }, response, next) =>
      path === `${basePath}/` ? next() : response.redirect(`${basePath}/`),
    );
  }
  app.use(basePath || '/', gameRoutes(context));
  app.use(() => {
    throw notFound('There is nothing at this address.');
  });
  app.use(answerErrors(log));
}

function monitorRoutes(context: ServerContext): Router {
  const { registry } = context.metrics;
  const router = Router();
  router.get('/healthz', (_request, response) => {
    if (context.cluster.isClosing) throw new HttpError(503, because('shuttingDown'));
    response.json({ status: 'ok' });
  });
  router.get('/metrics', requireAdmin(context), async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
  return router;
}

function gameRoutes(context: ServerContext): Router {
  const { pack, limits } = context;
  const router = Router();
  router.use(['/api', '/matchmake'], refuseOtherSites, limits.guard('requests'));
  router.use('/api', mapRoutes(context));
  router.use(['/api', '/matchmake'], express.json({ limit: MAX_BODY }));
  // Every first visit fetches it, and plain it would be a quarter of that visit.
  const content = JSON.stringify(pack.content);
  const zipped = gzipSync(content);
  router.get('/api/content', (request, response) => {
    response.set('Cache-Control', 'no-cache').vary('Accept-Encoding').type('json');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(zipped);
    else response.send(content);
  });
  router.get('/api/site', (request, response) => {
    const isPseudo = String(request.query.lang).startsWith(PSEUDO_LANGUAGE);
    const catalogue: Record<string, string> = {};
    const note = (text: string): string => (catalogue[keyOf('content', text)] = pseudoText(text));
    translateFields(
      [pack.content, [...pack.maps.values()], pack.headlines, [...pack.missions.values()].map((it) => it.mission)],
      note,
    );
    for (const { context, text } of codeMessages()) catalogue[keyOf(context, text)] = pseudoMessage(text);
    const direction = String(request.query.lang).startsWith('en-XA-rtl') ? 'rtl' : 'ltr';
    response.json({ language: isPseudo ? { tag: PSEUDO_LANGUAGE, direction, locale: 'en', catalogue } : ENGLISH });
  });
  router.get('/api/modes', (_request, response) => {
    response.set('Cache-Control', 'no-cache').json(MODE_LISTINGS);
  });
  router.get('/api/missions', (_request, response) => {
    const listings = Array.from(
      pack.missions.values(),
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
  router.get('/api/sprites/:npc.png', (request, response) => {
    const character = everyCharacter(pack).find(({ npc }) => (npc.sheet ?? npc.id) === request.params.npc);
    if (!character) throw notFound('There is no such character.');
    response.set('Cache-Control', 'no-cache').type('png').send(character.sprite);
  });
  router.get('/api/replays/:id', limits.guard('replays'), async (request, response) => {
    const id = String(request.params.id);
    const file = REPLAY_ID.test(id) && ((await context.replays.read(id)) ?? (await context.cluster.findReplay(id)));
    if (!file) throw new HttpError(404, because('noSuchReplay'));
    response
      .set('Cache-Control', 'private, no-cache')
      .attachment(id + REPLAY_EXTENSION)
      .send(file);
  });
  router.use('/api', profileRoutes(context));
  router.use('/api/rooms', roomRoutes(context));
  router.use('/api/admin', adminRoutes(context));
  router.use('/matchmake', matchmakingRoutes(context));
  return router.use(pageRoutes());
}
