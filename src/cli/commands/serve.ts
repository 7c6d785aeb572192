import { InvalidArgumentError, type Command } from 'commander';
import { databaseOf, withDatabaseOptions, type DatabaseOptions } from '../database-options.ts';
import { print, progress, type JsonOption } from '../output.ts';

interface ServeOptions extends JsonOption, DatabaseOptions {
  port: number;
  host: string;
  publicUrl?: string;
  demo?: boolean;
}

export function serveCommand(command: Command): void {
  command
    .option('--port <number>', 'the port to listen on; 0 takes any free one', readPort, 4747)
    .option('--host <address>', 'the address to listen at; 0.0.0.0 opens it to your network', '127.0.0.1');
  withDatabaseOptions(command)
    .option('--public-url <url>', 'the address that players use, behind a tunnel or proxy', readOrigin)
    .option('--demo', 'make the two demo campaigns, unless they are there, and open the first')
    .option('--json', 'print the addresses as JSON')
    .action(serve);
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function readOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/') {
    throw new InvalidArgumentError('Give an address with no path, such as https://campaign.example.org.');
  }
  return url.origin;
}

/** Says what went wrong, but not the same thing every second. */
function warner(): (error: unknown) => void {
  let last = { message: '', at: 0 };
  return (error) => {
    const message = error instanceof Error ? error.message || error.name : String(error);
    if (message === last.message && Date.now() - last.at < 60_000) return;
    last = { message, at: Date.now() };
    progress(`sandtable: ${new Date().toISOString()} ${message}`);
    if (process.env.SANDTABLE_DEBUG) console.error(error);
  };
}

async function serve(options: ServeOptions): Promise<void> {
  const { startServer } = await import('../../server/index.ts');
  const database = databaseOf(options);
  const discord = { token: process.env.SANDTABLE_DISCORD_TOKEN?.trim().match(/\S+$/)?.[0] };
  const server = await startServer({ ...options, database, discord, page: process.env.SANDTABLE_PAGE, warn: warner() });
  // Ctrl-C under npm arrives twice, so the handlers stay on.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  const { url, hostLink: link } = server;
  const purpose = options.demo ? 'run the demo campaign as its GM' : 'sign in as the host';
  print(options, { url, link }, () =>
    [
      `Open this link to ${purpose}. Keep it to yourself.`,
      `  ${link}`,
      ...(options.demo ? ['The home page has a second demo, under the Free Company V5 rules.'] : []),
      `Sandtable is listening at ${url}. Ctrl-C stops it.`,
    ].join('\n\n'),
  );
  await stopped;
  await server.close();
}
