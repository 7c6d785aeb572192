import type { FastifyInstance } from 'fastify';
import { buildApp, type AppOptions } from './app.ts';
import { ensureDemos } from './campaigns/demo.ts';
import type { Context } from './context.ts';
import { Host, type HostOptions } from './host/host.ts';
import { linkUrl, makeHostLink } from './seats/links.ts';
import { isDiskFull, noRoomFor } from './storage/disk-full.ts';
import { addressName } from './storage/engines.ts';

export interface ServerOptions extends HostOptions, AppOptions {
  demo?: boolean;
}

export interface Server {
  /** Where it listens. */
  url: string;
  hostLink: string;
  /** The same link at the players' address, if that was set in the page. */
  remoteHostLink: string | undefined;
  readonly context: Context;
  /** Lets the requests in hand finish, and stops. */
  close(): Promise<void>;
}

const GRACE_MILLISECONDS = 5000;

export async function startServer(options: ServerOptions): Promise<Server> {
  const host = await Host.open(options);
  const { services, reception } = host;
  let app: FastifyInstance | undefined;

  const close = () =>
    host.close(async () => {
      const impatience = setTimeout(() => app?.server.closeAllConnections(), GRACE_MILLISECONDS);
      await app?.close();
      clearTimeout(impatience);
    });

  try {
    app = await buildApp(services, options);
    await reception.listen(app);
    const { context } = services;
    const { token } = await makeHostLink(context, options.demo ? await ensureDemos(context) : undefined);
    host.start();
    const { url, publicUrl } = reception;
    const origin = options.publicUrl ?? url;
    return {
      url,
      hostLink: linkUrl(origin, token),
      remoteHostLink: publicUrl === undefined || publicUrl === origin ? undefined : linkUrl(publicUrl, token),
      get context() {
        return services.context;
      },
      close,
    };
  } catch (error) {
    await close();
    throw isDiskFull(error) ? noRoomFor(addressName(options.database)) : error;
  }
}
