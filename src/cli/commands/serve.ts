import { InvalidArgumentError, type Command } from 'commander';
import { openInBrowser } from '../../platform/browser.ts';
import { databaseOf, withDatabaseOptions, type DatabaseOptions } from '../database-options.ts';
import { print, progress, type JsonOption } from '../output.ts';

interface ServeOptions extends JsonOption, DatabaseOptions {
  port: number;
  host?: string;
  publicUrl?: string;
  demo?: boolean;
  open?: boolean;
}

export function serveCommand(command: Command): void {
  command
    .option('--port <number>', 'the port to listen on; 0 takes any free one', readPort, 4747)
    .option('--host <address>', 'the address to listen at, if not 127.0.0.1; 0.0.0.0 opens it to your network');
  withDatabaseOptions(command)
    .option('--public-url <url>', 'the address that players use, behind a tunnel or proxy', readOrigin)
    .option('--demo', 'make the two demo campaigns, unless they are there, and open the first')
    .option('--open', 'open the browser, signed in as the host')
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

function discordOptions() {
  const token = process.env.SANDTABLE_DISCORD_TOKEN?.trim().match(/\S+$/)?.[0];
  const standIn = process.env.SANDTABLE_DISCORD_URL;
  return { token, ...(standIn && { api: `${readOrigin(standIn)}/api`, attachmentOrigins: [readOrigin(standIn)] }) };
}

/** Someone who double-clicks the launcher again wants the page, and not a second server. */
async function showRunning(error: unknown, { open, port }: ServeOptions): Promise<undefined> {
  const { PortInUse } = await import('../../server/host/listener.ts');
  const { askEcho } = await import('../../server/host/check.ts');
  const url = `http://127.0.0.1:${port}`;
  if (!open || !(error instanceof PortInUse) || !(await askEcho(url).catch(() => null))?.echo) throw error;
  progress(
    `Sandtable is running already, at ${url}. If the page asks for a link, close its other window and start again.`,
  );
  await openInBrowser(url);
}

async function serve(options: ServeOptions): Promise<void> {
  const { startServer } = await import('../../server/index.ts');
  const server = await startServer({
    ...options,
    database: databaseOf(options),
    discord: discordOptions(),
    page: process.env.SANDTABLE_PAGE,
    warn: warner(),
  }).catch((error: unknown) => showRunning(error, options));
  if (!server) return;
  // Ctrl-C under npm arrives twice, so the handlers stay on.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  const { url, hostLink: link, remoteHostLink } = server;
  const purpose = options.demo ? 'run the demo campaign as its GM' : 'sign in as the host';
  print(options, { url, link }, () =>
    [
      `Open this link to ${purpose}. Keep it to yourself.`,
      `  ${link}`,
      ...(remoteHostLink ? ['Or, from another device:', `  ${remoteHostLink}`] : []),
      ...(options.demo ? ['The home page has a second demo, under the Free Company V5 rules.'] : []),
      `Sandtable is listening at ${url}. ${options.open ? 'Leave this window open: closing it' : 'Ctrl-C'} stops it.`,
    ].join('\n\n'),
  );
  if (options.open && !(await openInBrowser(link))) progress('No browser could be opened. Copy the link into one.');
  await stopped;
  await server.close();
}
