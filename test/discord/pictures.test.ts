import { expect, test, vi } from 'vitest';
import { inspectPicture } from '../../src/formats/picture.ts';
import { scribbled } from '../support/scribble.ts';
import { FIRST, linkedCampaign, SECOND, STRANGER, TACCOM } from './support/index.ts';

vi.setConfig({ testTimeout: 300_000 });

async function drawingCampaign() {
  const campaign = await linkedCampaign();
  const { view } = await campaign.taccom.get('C/view');
  const drawn = async (arrows, options) => ({
    attachments: [campaign.discord.attachment('image.png', await scribbled(view, arrows, options))],
  });
  return { ...campaign, drawn };
}

test('MC-50: a picture is answered with its order redrawn, and words win over it', async () => {
  const { discord, gm, taccom, say, answer, drawn } = await drawingCampaign();
  const first = await say(FIRST, '', await drawn([['ALPHA', 'C3']]));
  expect(first.answer.content).toMatch(/^✅ \*\*ALPHA\*\*: Advance to C3\n⚠️ .*picture.*MC-50/);
  expect(inspectPicture(first.answer.files[0].bytes)).toMatchObject({ type: 'image/png', width: 900 });
  const { order, pictures } = (await gm.rows()).ALPHA;
  expect(order).toEqual({ unit: 'ALPHA', type: 'advance', path: [[30, 30]] });
  expect(inspectPicture(await taccom.get(`G/pictures/${pictures[0]}`)).width).toBe(720);

  discord.edit(first, 'ALPHA advance B1');
  await answer(first).toMatch(/Advance to B1\n⚠️ The picture shows "ALPHA advance C3"/);
  expect(discord.requests.filter((line) => line.includes('image.png'))).toHaveLength(1);

  await say(FIRST, 'ALPHA advance A1');
  const after = await say(FIRST, '', await drawn([['ALPHA', 'C3']]));
  expect(after.answer.content).toMatch(/^⚠️ \*\*ALPHA\*\*: The picture shows/);
  expect((await gm.rows()).ALPHA).toMatchObject({ order: { path: [[6, 6]] }, warnings: [{ rule: 'MC-50' }] });
});

test("a picture with no order is a query, and a Tac-Com's orders many units", async () => {
  const { discord, north, gm, taccom, say, drawn } = await drawingCampaign();
  const plan = [
    ['ALPHA', 'C1'],
    ['CHARLIE', 'B4'],
  ];
  const quiet = [
    discord.post(STRANGER, north, 'my idea', await drawn(plan)),
    discord.post(SECOND, north, 'ha', await drawn([], { bare: true })),
  ];
  expect((await say(SECOND, '', await drawn([]))).answer.content).toMatch(/^❓.*No order was found.*\n-# Nothing has/);
  expect((await taccom.get('C/queries')).queries).toMatchObject([{ author: 'second', pictures: [expect.any(String)] }]);
  expect((await say(SECOND, '', await drawn(plan))).answer.content).toContain('does not command');
  expect(await gm.rows()).toEqual({});

  const { answer } = await say(TACCOM, '', await drawn(plan));
  expect(answer.content).toContain('**ALPHA**: Advance to C1');
  expect(answer.content).toContain('**CHARLIE**: Advance to B4');
  expect(quiet.flatMap((post) => discord.answersTo(post))).toEqual([]);
});
