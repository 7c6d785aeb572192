import { expect, test } from 'vitest';
import { copy, REFEREE, replayFor, SPECTATOR, verify } from '../../kernel/index.ts';
import { bundledData, campaignFile, metaCampaign } from './index.ts';
import { campaign } from './testing/table.ts';

const [TROOPS, MONSTER] = ['a', 'b'].map((digit) => digit.repeat(64));
const inGroup = (battlegroup) => ({ battlegroup });

const field = (scenario = {}) =>
  campaign(
    [
      ['A', 'infantry', 'B2', inGroup('North')],
      ['B', 'infantry', 'B3', inGroup('South')],
      ['X', 'infantry', 'C2', inGroup('Horde')],
      ['X2', 'main-battle-tank', 'N10', inGroup('Reserve')],
    ],
    scenario,
  );
const tokensOf = ({ game }, seat) =>
  Object.fromEntries(metaCampaign.scene(game.view(seat)).tokens.map((token) => [token.id, token]));
const knownTo = ({ game }, seat) => [game.view(seat), game.rounds.map((round) => replayFor(metaCampaign, round, seat))];

test('each battlegroup has a colour of its own, the same for its side and the GM, which a newcomer does not change', () => {
  const table = field();
  const before = tokensOf(table, REFEREE);
  expect(new Set(Object.values(before).map(({ group }) => group.colour)).size).toBe(4);
  table.gm({ type: 'add-unit', unit: { id: 'AA', side: 'blue', type: 'infantry', at: 'A1', battlegroup: 'Able' } });
  const { A, B, AA, X } = tokensOf(table, 'blue');
  expect([A.group, B.group, X.group]).toEqual([before.A.group, before.B.group, undefined]);
  expect([A.group.colour, B.group.colour]).not.toContain(AA.group.colour);
});

test('the GM changes one colour and takes it back, and a scenario can state one', () => {
  const table = field();
  const before = tokensOf(table, 'blue');
  table.gm({ type: 'colour-battlegroup', side: 'blue', battlegroup: 'north', colour: '#112233' });
  expect(tokensOf(table, 'blue')).toEqual({
    ...before,
    A: { ...before.A, group: { name: 'North', colour: '#112233' } },
  });
  const { colours } = campaignFile(table.game.state);
  expect(tokensOf(field({ colours }), 'blue')).toEqual(tokensOf(table, 'blue'));
  table.gm({ type: 'colour-battlegroup', side: 'blue', battlegroup: 'North', colour: null });
  expect(table.game.state).toEqual(field().game.state);
  expect(() => table.gm({ type: 'colour-battlegroup', side: 'blue', battlegroup: 'Nort', colour: null })).toThrow(
    /North/,
  );
});

test.each(['wiki', 'v5'])(
  "%s: an unseen type's art and an enemy's colours change nothing that a side is given",
  (edition) => {
    const [plain, dressed] = [field({ edition }), field({ edition })];
    dressed.gm({ type: 'set-art', unitType: 'main-battle-tank', picture: MONSTER });
    dressed.gm({ type: 'colour-battlegroup', side: 'red', battlegroup: 'Horde', colour: '#112233' });
    for (const table of [plain, dressed]) table.round();
    for (const seat of ['blue', SPECTATOR]) expect(knownTo(dressed, seat)).toEqual(knownTo(plain, seat));
    expect(tokensOf(dressed, 'red').X2.art).toBe(MONSTER);
  },
);

test('art arrives with the first sighting of its type, in the view and in the replay, until the GM removes it', () => {
  const table = field();
  table.gm({ type: 'set-art', unitType: 'infantry', picture: TROOPS });
  table.gm({ type: 'set-art', unitType: 'main-battle-tank', picture: MONSTER });
  expect(table.game.view('blue').art).toEqual({ infantry: TROOPS });
  table.round(
    [],
    {},
    { interludes: [{ stage: 'after-movement', edits: [{ type: 'move-unit', unit: 'X2', to: 'C3' }] }] },
  );
  expect(tokensOf(table, 'blue').X2.art).toBe(MONSTER);

  const { before, seen } = replayFor(metaCampaign, table.game.rounds[0], 'blue');
  const followed = copy(before);
  for (const event of seen) metaCampaign.follow(followed, event);
  expect(followed).toEqual(table.game.view('blue'));

  for (const unitType of ['infantry', 'main-battle-tank']) table.gm({ type: 'set-art', unitType, picture: null });
  expect(JSON.stringify(table.game.state)).not.toContain('"art"');
  expect(verify(metaCampaign, table.game.save()).ok).toBe(true);
});

test('each kind of Bug has a symbol that no other type has', () => {
  const types = Object.entries(bundledData('v5').types);
  const bugs = types.filter(([name]) => name.startsWith('bug-'));
  expect(bugs.map(([, bug]) => types.filter(([, { symbol }]) => symbol === bug.symbol).length)).toEqual([1, 1, 1, 1]);
});
