import { because } from '@guncircle/shared';
import { REPLAY_EXTENSION } from '@guncircle/shared/replay';
import express, { type Application, Router } from 'express';
import type { ServerContext } from '../context.ts';
import { proxyTrust } from '../limits/visitor.ts';
import { REPLAY_ID } from '../replays/replay-store.ts';
import { adminRoutes, requireAdmin } from './admin-routes.ts';
import { contentRoutes, packRoutes } from './content-routes.ts';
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
  const { limits } = context;
  const router = Router();
  router.use(['/api', '/matchmake'], refuseOtherSites, limits.guard('requests'));
  router.use('/api', mapRoutes(context));
  router.use(['/api', '/matchmake'], express.json({ limit: MAX_BODY }));
  router.use('/api', contentRoutes(context));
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
  return router.use(packRoutes(context), pageRoutes(context));
}
