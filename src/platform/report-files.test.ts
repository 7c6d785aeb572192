import { expect, test } from 'vitest';
import { campaign, resolved, unit } from '../campaign/report/testing/round.ts';
import { hashOf, REFEREE } from '../kernel/index.ts';
import { REPORT_FILES, folderNames, reportFile } from './report-files.ts';

const OPEN = [unit('ALPHA armco infantry B2'), unit('FANG raiders infantry D2'), unit('CLAW raiders infantry D3')];

/** Each seat's files, as hashes, for a round with these secrets. */
function filesWith({ hidden, orders, trench, whisper }) {
  const game = campaign([...OPEN, ...hidden], {
    structures: [{ kind: 'trench', at: trench, side: 'raiders', hidden: true }],
  });
  const interludes = [{ stage: 'end', text: whisper, audience: ['raiders'] }];
  const { replay, report } = resolved(game, `ALPHA advance C2\n${orders}`, { interludes });
  const strays = [{ unit: null, rule: 'MC-49', reason: whisper }];
  return async (seat) => {
    const options = { dice: report().dice, strays };
    return Promise.all(REPORT_FILES.map(async (name) => hashOf(await reportFile(replay(seat), name, options))));
  };
}

test("MC-7: rounds that differ only in one side's secrets give the other the same four files, byte for byte", async () => {
  const one = filesWith({
    hidden: [unit('OGRE raiders main-battle-tank K10')],
    orders: 'OGRE advance J10\nFANG hold\nCLAW orbit',
    trench: 'L12',
    whisper: 'Wait.',
  });
  const other = filesWith({
    hidden: [unit('GHOUL raiders infantry J4'), unit('HOWL raiders artillery L9', { battlegroup: 'Guns' })],
    orders: 'GHOUL dig in\nHOWL defensive fire J9\nCallsign: CLAW\nAction: hold\nRP: Nobody move.',
    trench: 'H11',
    whisper: 'Go.',
  });
  expect(await one('armco')).toEqual(await other('armco'));

  const [first, second] = [await one(REFEREE), await other(REFEREE)];
  expect(first.filter((hash) => second.includes(hash))).toEqual([]);
});

test("a side's folder is safe, and is never another's", () => {
  const ids = ['a/b', 'A-b', 'a.b', 'x/../..', 'report.md', 'nul', 'Free Folk', 'armco'];
  expect(folderNames(ids, 'side')).toEqual([
    'a-b-2',
    'A-b',
    'a-b-3',
    'x------',
    'report-md',
    'nul-side',
    'Free Folk',
    'armco',
  ]);
});

test("a battlegroup's folder is too, though its name may be anything", () => {
  const names = ['Red', 'red', 'Red', '..', '', ' Blue ', 'CON', '界'.repeat(100)];
  expect(folderNames(names)).toEqual(['Red', 'red-2', 'Red-3', '--', '-', '-Blue-', 'CON-group', '界'.repeat(60)]);
});
