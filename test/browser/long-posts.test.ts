import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { workspace } from '../support/cli.ts';
import { browserTest } from './support/index.ts';
import { RIDGE, storedOrders, tile } from './support/ridge.ts';

const longPost = (name, url, minute) => ({
  id: String(minute),
  timestamp: `2026-03-14T18:0${minute}:00Z`,
  content: '',
  author: { id: name, name },
  attachments: [{ url, fileName: 'message.txt' }],
});

browserTest(
  "a message.txt in an export's folder is its post's words, and a missing one a query",
  async ({ server, open }) => {
    const { path, folder } = workspace();
    const messages = [longPost('ash', 'media\\message-1A2B.txt', 1), longPost('bo', 'media\\message-3C4D.txt', 2)];
    mkdirSync(path('media'));
    writeFileSync(path('week.json'), JSON.stringify({ messages }));
    writeFileSync(path('media/message-1A2B.txt'), 'Callsign: ALPHA\r\nMovement: Advance to C3\r\nRP: A long story.');
    const ridge = await server.campaign(RIDGE);
    const page = await open(await ridge.invite({ role: 'taccom', side: 'armco', battlegroup: 'Anvil' }));
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    await press('Paste the channel');
    await page.getByLabel('Its media folder').setInputFiles(folder);
    await page.getByText('week.json is ready to read, with 1 text file.').waitFor();
    await press('Read it');
    await press('Accept 1 post');
    await page.getByText('Accepted 1 post, and listed 1 query.').waitFor();
    expect((await storedOrders(ridge)).ALPHA).toMatchObject({ path: [tile('C3')], rp: 'A long story.' });
  },
);
