import { expect, onTestFinished, test, vi } from 'vitest';
import { Mailbag } from '../campaign/dispatch/index.ts';
import { campaign, resolved, unit } from '../campaign/report/testing/round.ts';
import { hashOf } from '../kernel/index.ts';
import { drawCloseUp, drawSheet, MapPainter } from '../render/index.ts';
import { dispatchFiles } from './dispatch-files.ts';
import { dispatchPicture, filmGif } from './dispatch-pictures.ts';
import { nodeEasel } from './png.ts';

const OPEN = [
  unit('ALPHA armco infantry B2', { battlegroup: 'North' }),
  unit('BRAVO armco infantry B7'),
  unit('FANG raiders infantry D2'),
];

function mailbagsWith({ hidden, orders, whisper }) {
  const interludes = [{ stage: 'end', text: whisper, audience: ['raiders'] }];
  const { replay, report } = resolved(campaign([...OPEN, ...hidden]), `ALPHA advance C2\n${orders}`, { interludes });
  return (side) => new Mailbag(replay(side), { dice: report().dice });
}

async function hashesOf(mailbag) {
  const hashes = { clean: hashOf(await dispatchPicture(mailbag, { file: 'clean-1.png', battlegroup: 'North' })) };
  for (const [path, make] of dispatchFiles(mailbag, { animation: true })) hashes[path] = hashOf(await make());
  return hashes;
}

const SECRETS = [
  { hidden: [unit('OGRE raiders main-battle-tank G3')], orders: 'OGRE advance G4\nFANG hold', whisper: 'Wait.' },
  {
    hidden: [unit('GHOUL raiders infantry G1'), unit('HOWL raiders artillery L12', { battlegroup: 'North' })],
    orders: 'GHOUL dig in\nHOWL defensive fire J9',
    whisper: 'Go.',
  },
];

test("MC-7: rounds that differ only in one side's secrets give the other the same dispatches, crops and animation", async () => {
  const [one, other] = SECRETS.map(mailbagsWith);
  const hashes = await hashesOf(one('armco'));
  expect(Object.keys(hashes)).toEqual([
    ...['clean', 'headline.md', 'planning.png', 'round.gif'],
    ...['North', 'Other units of Armco'].flatMap((name) => [`dispatches/${name}/1.md`, `dispatches/${name}/map-1.png`]),
  ]);
  expect(await hashesOf(other('armco'))).toEqual(hashes);
  expect(one('raiders').dispatches()).not.toEqual(other('raiders').dispatches());
});

test('an animation that is too large loses its last shots', async () => {
  const film = mailbagsWith(SECRETS[0])('armco').film();
  const [shot] = film.shots;
  const short = await filmGif({ ...film, shots: [shot] }, {});
  const cut = await filmGif({ ...film, shots: [shot, { ...shot, crop: [0, 0, 60, 60] }] }, {}, short.length);
  expect(hashOf(cut)).toBe(hashOf(short));
});

/** What is written on a picture, with each word's height once the picture is 350 pixels wide. */
function lettering(draw) {
  const prototype = Object.getPrototypeOf(nodeEasel.canvas(1, 1).getContext('2d'));
  const { fillText } = prototype;
  const written = new Map();
  const spy = vi.spyOn(prototype, 'fillText').mockImplementation(function (text, x, y) {
    const { a, e, f } = this.getTransform();
    const shrink = 350 / this.canvas.width;
    const isOn = (x + this.measureText(text).width) * a + e <= this.canvas.width && y * a + f <= this.canvas.height;
    if (isOn) written.set(text, parseFloat(/[\d.]+px/.exec(this.font)[0]) * a * shrink);
    fillText.call(this, text, x, y);
  });
  onTestFinished(() => spy.mockRestore());
  draw(new MapPainter(nodeEasel));
  return written;
}

const CROWD = Array.from({ length: 40 }, (_, index) => `RATTLESNAKE-${index}`);
function crowded() {
  const units = CROWD.map((id, index) => unit(`${id} armco infantry ${index < 36 ? 'C3' : 'D3'}`));
  const { replay, report } = resolved(campaign([...units, unit('FANG raiders main-battle-tank E3')]), '', {
    rolls: { '*': [1] },
  });
  return new Mailbag(replay('armco'), { dice: report().dice });
}

test('at 350 pixels wide, a close-up of forty units in two tiles writes every callsign at least 12 pixels high', () => {
  const written = lettering((painter) => drawCloseUp(nodeEasel, painter, crowded().closeUps(null)[0]));
  expect(CROWD.filter((id) => !(written.get(id) >= 12))).toEqual([]);
});

test("a crowded report's map drops no callsign", () => {
  const written = lettering((painter) => drawSheet(nodeEasel, painter, crowded().planning(), {}));
  expect([...CROWD, 'FANG'].filter((id) => !written.has(id))).toEqual([]);
});
