import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Declined } from '../failure.ts';

const BUILT_PAGE = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Serves the built page. Every address outside the API and the assets is one of the page's own screens. */
export async function servePage(app: FastifyInstance, folder = BUILT_PAGE): Promise<void> {
  const root = resolve(folder);
  await app.register(serveStatic, {
    root,
    index: false,
    cacheControl: false,
    preCompressed: true,
    allowedPath: (path) => path !== '/',
    // An asset's name holds a hash of its contents.
    setHeaders(response, path) {
      void response.setHeader('vary', 'accept-encoding');
      const isAsset = path.startsWith(join(root, 'assets'));
      void response.setHeader('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.setNotFoundHandler((request, reply) => {
    const isScreen = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|\?|$)/.test(request.url);
    if (!isScreen)
      throw new Declined('not-found', 'There is nothing at this address. /api/openapi.json lists the routes.');
    if (!existsSync(join(root, 'index.html')))
      throw new Declined('not-found', 'The page has not been built. Run "npm run build".');
    return reply.sendFile('index.html');
  });
}
