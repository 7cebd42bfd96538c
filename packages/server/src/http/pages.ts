import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Router } from 'express';
import sirv from 'sirv';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Services } from '../services.ts';
import { pageFor } from './page-html.ts';

/** The paths at which the page shows something. A mangled link to a table gets the menu. */
const PAGES = [/^\/$/, /^\/(?:bunker|admin|editor|maps)\/?$/, /^\/(?:crucible|replay)(?:\/.*)?$/, /^\/[rm](?:\/.*)?$/];

/** The built client, compressed ahead of time. An asset's name holds its hash, so it can be cached for good. */
export function pageRoutes(context: Pick<Services, 'pack'>): Router {
  const router = Router();
  const folder = join(PACKAGE_ROOT, 'dist', 'client');
  // In development Vite serves the pages, and there may be no build.
  if (!existsSync(folder)) return router;

  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  router.get(PAGES, (request, response) => {
    // Relative, so that it finds its files behind any proxy.
    const root = '../'.repeat(request.path.split('/').length - 2) || './';
    const wishes = [String(request.query.lang ?? ''), ...request.acceptsLanguages()];
    response
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language')
      .send(pageFor(page, context.pack, wishes, root));
  });

  const serve = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return router.use((request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    // sirv throws at a range that runs backwards, and no file is large enough to need one.
    delete request.headers.range;
    // It also leaves a file open if the client hangs up.
    response.once('pipe', (file) => {
      const close = (): void => void file.destroy();
      request.socket.once('close', close);
      file.once('close', () => request.socket.off('close', close));
    });
    serve(request, response, next);
  });
}
