import { createHash, timingSafeEqual } from 'node:crypto';
import express, { type Application, type Request } from 'express';
import type { ServerContext } from '../context.ts';
import { answerErrors, HttpError } from './errors.ts';
import { matchmakingRoutes } from './matchmaking.ts';
import { pageRoutes } from './pages.ts';
import { profileRoutes } from './profile-routes.ts';
import { rateLimit } from './rate-limit.ts';
import { bearerOf } from './requests.ts';
import { roomRoutes } from './room-routes.ts';

const MAX_BODY = '4kb';

export function addRoutes(app: Application, context: ServerContext): void {
  app.disable('x-powered-by');
  app.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });
  app.get('/metrics', async (request, response) => {
    requireAdmin(request, context.adminToken);
    response.type(context.metrics.registry.contentType).send(await context.metrics.registry.metrics());
  });
  app.get('/api/content', (_request, response) => {
    response.set('Cache-Control', 'no-cache').json(context.pack.content);
  });
  app.get('/api/sprites/:npc.png', (request, response) => {
    const character = context.pack.characters.find(({ npc }) => npc.id === request.params.npc);
    if (!character) throw new HttpError(404, 'There is no such character.');
    response.set('Cache-Control', 'no-cache').type('png').send(character.sprite);
  });
  const guards = [rateLimit({ what: 'requests', count: 1200, seconds: 60 }), express.json({ limit: MAX_BODY })];
  app.use('/api', guards, profileRoutes(context.profiles));
  app.use('/api/rooms', roomRoutes());
  app.use('/matchmake', guards, matchmakingRoutes(context.profiles));
  app.use(pageRoutes());
  app.use(() => {
    throw new HttpError(404, 'There is nothing at this address.');
  });
  app.use(answerErrors(context.log));
}

function requireAdmin(request: Request, adminToken: string | undefined): void {
  if (!adminToken) throw new HttpError(403, 'This route is closed. Set GUNCIRCLE_ADMIN_TOKEN to open it.');
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (!timingSafeEqual(digest(bearerOf(request)), digest(adminToken)))
    throw new HttpError(401, 'The admin token is missing or wrong.');
}
