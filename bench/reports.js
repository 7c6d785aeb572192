// The demo's report, against the first release: each file from a server that has drawn nothing yet, and then the command's folder.
import { readdirSync } from 'node:fs';
import { bar, wait } from './support/measure.js';
import { RELEASE, releasePath } from './support/release.js';
import { COMMAND, inFolder, run, withServer } from './support/server.js';

const FILES = ['report.md', 'report.html'];
const BUILDS = [releasePath('cli/main.js'), COMMAND];

async function served(file, command) {
  const ask = async (host) => {
    const gm = await host.found('demo');
    await gm.publish();
    return wait(() => gm.send('GET', `/rounds/1/files/${file}`));
  };
  return (await withServer(ask, command)).result / 1000;
}

function written(command) {
  return inFolder(async (folder) => {
    const { seconds } = await run(['resolve', 'demo', '--seed', 'bench', '--report', folder], command);
    return { seconds, maps: readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.png')).length };
  });
}

function compare(what, then, now) {
  const figure = `${now.toFixed(2)} s against ${then.toFixed(2)} s, ${(now / then).toFixed(2)}`;
  bar(`${what} takes at most a third of ${RELEASE}'s time`, figure, now <= then / 3);
}

for (const file of FILES) compare(`the server's ${file}`, await served(file, BUILDS[0]), await served(file, BUILDS[1]));
const [then, now] = [await written(BUILDS[0]), await written(BUILDS[1])];
compare(`resolve --report, with ${now.maps} maps against ${then.maps},`, then.seconds, now.seconds);
