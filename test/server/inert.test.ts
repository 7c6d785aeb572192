import { once } from 'node:events';
import { createServer } from 'node:http';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseHTML } from 'linkedom';
import { marked } from 'marked';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import { AS_PICTURE, campaignOn, form, ownServer, PICTURE, SCENARIO } from './support/index.ts';

const MARKUP = '"><script>alert(1)</script><img src=x onerror=y>[a](b)';

/** A web server on loopback that notes what is asked of it. */
async function bystander() {
  const asked = [];
  const server = createServer((request, response) => (asked.push(request.url), response.end(PICTURE)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, url: `http://127.0.0.1:${server.address().port}/map.png` };
}

function expectInert({ headers }, type) {
  expect(headers.get('content-type')).toMatch(type);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';/);
  expect(headers.get('content-security-policy')).not.toMatch(/script-src|https?:|\*/);
}

test("users' words are only text in the served report and downloads", async () => {
  const words = JSON.stringify(MARKUP);
  const file = SCENARIO.replace('Hill 203', JSON.stringify(`${MARKUP}\r\nSet-Cookie: a=b`))
    .replace('{ id: armco }', `{ id: armco, name: ${words} }`)
    .replace('battlegroup: South', `battlegroup: ${words}, player: ${words}`);
  const { gm, player, publish, command } = await campaignOn(await ownServer({ engine: 'SQLite' }), { file });
  await player.order('ALPHA', { type: 'special', text: MARKUP, rp: MARKUP });
  await command({ type: 'narrate', text: MARKUP });
  await gm.call('PATCH', 'C/draft', { round: 1, overrules: { ALPHA: { ruling: MARKUP, note: MARKUP } } });
  await publish();

  const page = await player.send('GET', 'C/rounds/1/files/report.html');
  const markdown = await player.send('GET', 'C/rounds/1/files/report.md');
  const exported = await gm.send('GET', 'C/export');
  for (const html of [page.body, `<html><body>${marked.parse(markdown.body)}</body></html>`]) {
    const { document } = parseHTML(html);
    expect(document.querySelectorAll('script, [onerror], [src="x"], [href="b"]')).toHaveLength(0);
    expect(document.body.textContent.replaceAll('\u200b', '')).toContain(MARKUP);
  }
  expectInert(page, 'text/html');
  expectInert(markdown, 'text/markdown');
  expectInert(exported, 'application/json');
  for (const { headers } of [page, markdown, exported]) {
    expect(headers.get('content-disposition')).toMatch(/^(inline|attachment); filename="[\w.-]+"$/);
  }
});

test('an uploaded scenario makes the server read no file and fetch no address', async () => {
  const server = await ownServer({ engine: 'SQLite' });
  const { asked, url } = await bystander();
  const own = Buffer.concat([PICTURE, Buffer.from('The host keeps this one.')]);
  const { path } = workspace({ 'private.png': own, 'private.yaml': SCENARIO });
  const upload = (files) => server.host.fails('POST', '/api/campaigns/import', files);
  const named = path('private.png');

  for (const name of [named, relative('.', named), pathToFileURL(named).href, path('absent.png'), url]) {
    const file = SCENARIO.replace('rows: 6', `rows: 6, image: ${JSON.stringify(name)}`);
    expect((await upload(form({ file }))).message).toBe(
      'file:4: map.image: The scenario names a picture. Upload that with it.',
    );
  }
  const beside = new FormData();
  beside.append('file', new Blob([SCENARIO.replace('rows: 6', 'rows: 6, image: private.png')]), path('private.yaml'));
  expect((await upload(beside)).message).toMatch(/Upload that with it/);
  expect((await server.host.fails('POST', '/api/campaigns', { scenario: path('private') })).error).toBe('invalid');

  const file = `${SCENARIO.replace('rows: 6', `rows: 6, image: "${url}"`)}$schema: ${url}\nbriefing: "![map](${url})"`;
  const { gm, publish } = await campaignOn(server, { file, picture: PICTURE });
  await publish();
  await gm.get('C/rounds/1/files/result.png');
  const exported = await gm.get('C/export');
  const [[hash, picture], ...others] = Object.entries(exported.pictures);
  expect([picture.base64, others]).toEqual([PICTURE.toString('base64'), []]);

  // A drawing library takes an address or a path in the place of a picture's bytes.
  for (const base64 of [url, named, btoa(url), btoa(named)]) {
    const save = JSON.stringify({ ...exported, pictures: { [hash]: { ...picture, base64 } } });
    expect((await upload(form({ file: save }))).message).toMatch(/not a PNG/);
  }
  expect(asked).toEqual([]);
});

test('a picture is served as what its bytes are, and can run nothing', async () => {
  const { player, taccom } = await campaignOn(await ownServer({ engine: 'SQLite' }));
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>`;
  for (const [text, type] of [
    [drawing, 'image/svg+xml'],
    [drawing, 'image/png'],
    [MARKUP, 'image/png'],
  ]) {
    const { message } = await player.fails('POST', 'G/pictures', Buffer.from(text), { 'content-type': type });
    expect(message).toBe('This is not a PNG, JPEG, WebP or GIF picture.');
  }

  const both = Buffer.concat([PICTURE, Buffer.from(drawing)]);
  const { hash } = await player.call('POST', 'G/pictures', both, { 'content-type': 'image/svg+xml' });
  expectInert(await taccom.send('GET', `G/pictures/${hash}`), /^image\/png$/);
  expect(await player.call('POST', 'G/pictures', both, AS_PICTURE)).toEqual({ hash });
});
