import { spawn } from 'node:child_process';

/** Shows an address of our own making in the user's browser, and says whether that seems to have worked. */
export function openInBrowser(url: string): Promise<boolean> {
  const [command, ...args] =
    process.platform === 'win32'
      ? (['cmd', '/d', '/c', 'start', '""', `"${url}"`] as const)
      : ([process.platform === 'darwin' ? 'open' : 'xdg-open', url] as const);
  // A browser that this starts must outlive the server, and not hear its Ctrl-C.
  const detached = process.platform !== 'win32';
  const opener = spawn(command, args, { stdio: 'ignore', detached, windowsVerbatimArguments: true });
  return new Promise((resolve) => {
    // Some openers last as long as the browser does.
    const timer = setTimeout(() => resolve(true), 5000);
    const end = (worked: boolean) => {
      clearTimeout(timer);
      resolve(worked);
    };
    opener.on('error', () => end(false)).on('exit', (status) => end(status === 0));
    opener.unref();
  });
}
