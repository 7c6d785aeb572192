// What a player's page is sent when a round of the real size is published, and the size of that round's report.html.
import { bar } from './support/measure.js';
import { EDITIONS, realWeek } from './support/real-week.js';
import { withServer } from './support/server.js';

/** The status, the view, the new round's orders and the round that was played. */
const FETCHED = ['', '/view', '/orders', '/rounds/1/replay'];

const total = (replies, size) => replies.reduce((sum, reply) => sum + size(reply), 0);
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(0)} KB`;

await withServer(async (host) => {
  for (const edition of EDITIONS) {
    const { scenario, orders } = await realWeek(edition);
    const gm = await host.found(scenario);
    const player = await gm.seat(scenario.units[0].id);
    await gm.file(orders);
    await gm.publish();

    const fetchAll = (headersFor) =>
      Promise.all(FETCHED.map((path, index) => player.send('GET', path, undefined, headersFor(index))));
    const zipped = await fetchAll(() => ({}));
    const brotli = await fetchAll(() => ({ 'accept-encoding': 'gzip, br' }));
    const again = await fetchAll((index) => ({ 'if-none-match': zipped[index].headers.etag }));
    const [first, smallest, second] = [zipped, brotli, again].map((replies) => total(replies, ({ sent }) => sent));
    const plain = total(zipped, ({ bytes }) => bytes.length);
    console.log(`     ${edition}: ${kilobytes(plain)} of JSON; ${kilobytes(smallest)} with Brotli`);
    bar('a player is sent under 100 KB, with gzip', kilobytes(first), first < 100_000);
    bar('and nothing when they ask again', `${second} bytes`, second === 0);

    const { bytes } = await gm.send('GET', '/rounds/1/files/report.html');
    bar("the GM's report.html is under 3 MB", `${(bytes.length / 1e6).toFixed(2)} MB`, bytes.length < 3e6);
  }
});
