import { describe, expect, test } from 'vitest';
import { narrateReplay, REFEREE } from '../../kernel/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { reportHtml, reportMarkdown, verdictOn } from './index.ts';
import { campaign, resolved, unit } from './testing/round.ts';

const ALPHA = unit('ALPHA armco infantry B2');
const FANG = unit('FANG raiders infantry C2');
const logOf = (replay) => narrateReplay(metaCampaign, replay).map(({ text }) => text);

describe('a unit that the dice destroyed and the GM did not', () => {
  const revival = { stage: 'end', edits: [{ type: 'edit-unit', unit: 'ALPHA', changes: { health: 2 } }] };

  test.each([
    [
      'an outcome',
      { overrules: { ALPHA: { outcome: { health: 2 } } } },
      'The GM overruled its outcome, leaving it 2 FS.',
    ],
    ['an event', { interludes: [revival] }, 'The GM changed it: now at 2 FS (was at 0 FS).'],
  ])('by %s is nowhere told as destroyed', (_how, gm, last) => {
    const { report, story, account } = resolved(campaign([ALPHA, FANG]), '', { rolls: { FANG: [6] }, ...gm });
    expect(story('ALPHA').slice(-3)).toEqual(['Fired on by FANG for 6 FS.', 'Down to 2 FS.', last]);
    expect(verdictOn(account('ALPHA')).text).toBe('ALPHA was hit, and is down to 2 of 6 FS.');
    for (const seat of [REFEREE, 'armco', 'raiders']) {
      expect(reportMarkdown(report(seat))).not.toMatch(/destroyed/i);
      expect(reportHtml(report(seat))).not.toContain('unit destroyed');
    }
  });
});

test('a unit that was hit and then healed is not said to have taken no damage', () => {
  const game = campaign([ALPHA, FANG, unit('DOC armco medic B2')]);
  const { account } = resolved(game, 'DOC aid ALPHA', {
    rolls: { FANG: [1] },
    overrules: { FANG: { target: 'ALPHA' } },
  });
  expect(verdictOn(account('ALPHA'))).toEqual({ tone: 'warn', text: 'ALPHA was hit, and is back up to 6 of 6 FS.' });
  expect(verdictOn(account('DOC')).text).toBe('DOC took no damage.');
});

test.each([
  [{}, 'everyone'],
  [{ side: 'raiders' }, 'Raiders'],
  [{ units: ['ALPHA'] }, 'ALPHA'],
  [{ area: ['C2'] }, 'any unit in C2'],
  [{ side: 'armco', area: ['C2', 'D2'] }, 'Armco in C2 and D2'],
])('an effect is announced with whom it is on: %j', (scope, whom) => {
  const game = campaign([ALPHA, FANG]);
  game.play(REFEREE, { type: 'add-effect', effect: { label: 'Gas', stat: 'attack', change: -1, ...scope } });
  const { replay, report } = resolved(game, '');
  expect(logOf(replay())).toContain(`Gas: −1 Attack for ${whom}.`);
  expect(report().ground[0].text).toContain(`−1 Attack for ${whom}.`);
});

test.each([
  [{ health: 4 }, 'at 4 FS (was at 6 FS)'],
  [{ at: 'A1', dugIn: true }, 'in A1 (was in B2) and dug in'],
  [{ player: 'Kit' }, 'played by Kit (was played by nobody)'],
])('an edit says what it changed, to its own side alone: %j', (changes, words) => {
  const game = campaign([ALPHA, unit('FANG raiders infantry L12')]);
  game.play(REFEREE, { type: 'edit-unit', unit: 'ALPHA', changes });
  const { replay, report } = resolved(game, '');
  expect(logOf(replay('armco'))).toContain(`The GM edits ALPHA: now ${words}.`);
  expect(report('armco').overrules).toMatchObject([{ text: `The GM changed it: now ${words}.` }]);
  expect(JSON.stringify([logOf(replay('raiders')), report('raiders')])).not.toContain('ALPHA');
});

test.each([1, 2, 3, 4, 5, 6])('every subtraction that is shown is true, on a roll of %i', (face) => {
  const game = campaign([
    ALPHA,
    unit('OGRE raiders main-battle-tank C2'),
    { ...FANG, dugIn: true },
    unit('TITAN armco main-battle-tank B2'),
  ]);
  const { units } = resolved(game, 'TITAN assault B2', { rolls: { '*': [face] } }).report();
  const sums = units.flatMap(({ lines }) => lines.flatMap(({ working = [] }) => working));
  expect(sums.length).toBeGreaterThan(0);
  for (const [, left, right] of sums.join('\n').matchAll(/(\d+(?: − \w+ \d+)+) (?:=|leaves) (\d+)/g)) {
    expect(
      left
        .match(/\d+/g)
        .map(Number)
        .reduce((rest, term) => rest - term),
    ).toBe(Number(right));
  }
});

test('an attack that is stopped says by what', () => {
  const { account } = resolved(campaign([ALPHA, unit('OGRE raiders main-battle-tank C2')]), '', {
    rolls: { ALPHA: [1] },
  });
  expect(account('ALPHA').lines.find(({ kind }) => kind === 'attack').sum).toBe(
    'd6 rolls 1; 1 does not get through Armour 3, so 0 damage',
  );
});

test('FC-6: only the unit that made the catch has charged into the other', () => {
  const tags = {
    types: {
      reaver: {
        class: 'infantry',
        fs: 6,
        speed: 1,
        tags: ['melee'],
        weapons: [{ name: 'axes', damage: 'd6', range: 0, tags: ['melee'] }],
      },
    },
  };
  const units = [unit('AXE armco reaver B2'), unit('FANG raiders reaver B2'), unit('HARE armco light-vehicle C2')];
  const { story } = resolved(
    campaign(units, { edition: 'v5', ...tags }),
    'AXE charge FANG\nFANG charge HARE\nHARE advance F2',
    { rolls: { '*': [1] } },
  );
  expect(story('AXE')).toEqual(
    expect.arrayContaining(['Charged into FANG for 1 FS.', 'Struck hand to hand by FANG (axes) for 1 FS.']),
  );
  expect(story('FANG')).toEqual(
    expect.arrayContaining(['Struck back at AXE for 1 FS.', 'Charged by AXE (axes) for 1 FS.']),
  );
});

test.each([
  ['wiki', 'MIRA unload\nMULE hold', /^Ordered: Get off/],
  ['v5', 'MIRA unload MULE\nMULE hold', /get off MULE/],
])('a passenger gets off its carrier, and does not unload it, in the edition %s', (edition, orders, told) => {
  const game = campaign([unit('MIRA armco infantry'), unit('MULE armco ifv B2', { passengers: ['MIRA'] })], {
    edition,
  });
  expect(resolved(game, orders).story('MIRA')[0]).toMatch(told);
});

test('a change to the rules says which figures changed', () => {
  const game = campaign([ALPHA]);
  game.play(REFEREE, {
    type: 'change-rules',
    changes: { types: { infantry: { speed: 2 } }, rules: { closeRange: 3 } },
  });
  const { replay, report } = resolved(game, '');
  for (const told of [logOf(replay('armco'))[0], report('armco').overrules[0].text]) {
    expect(told).toContain('Infantry speed to 2 (was 1)');
    expect(told).toContain('close range to 3 (was 2)');
  }
});

test('MC-75: a unit that is spared keeps what a medic then gives it', () => {
  const game = campaign([ALPHA, FANG, unit('DOC armco medic B2')]);
  const overrules = { FANG: { target: 'ALPHA' }, ALPHA: { spare: true } };
  const { story, replay } = resolved(game, 'DOC aid ALPHA', { rolls: { FANG: [6] }, overrules });
  expect(game.state.units.ALPHA.health).toBe(2);
  expect(story('ALPHA', 'armco').slice(-2)).toEqual(['Regained 1 FS from DOC.', 'It was spared by the GM.']);
  expect(logOf(replay('armco'))).toContain('ALPHA is spared by the GM.');
});

test.each([
  [{ away: 'reserve' }, 'went into reserve from B2'],
  [{ away: 'withdrawn', health: 2 }, 'withdrew from B2, and is now at 2 FS (was at 6 FS)'],
  [{ stance: 'swarm' }, 'now in the stance Swarm'],
])('an edit is told with no name of a field: %j', (changes, words) => {
  const game = campaign([ALPHA]);
  game.play(REFEREE, { type: 'edit-unit', unit: 'ALPHA', changes });
  const { replay, report } = resolved(game, '');
  expect(logOf(replay())).toContain(`The GM edits ALPHA: ${words}.`);
  expect(report().overrules).toMatchObject([{ text: `The GM changed it: ${words}.` }]);
});

test("the log tells where each of a wave's units arrives, and an area by its true shape", () => {
  const game = campaign([ALPHA]);
  const wave = { side: 'raiders', type: 'infantry', count: 1, area: ['H8'] };
  game.play(REFEREE, { type: 'add-wave', wave });
  for (const area of [
    ['A4:C5', 'D3'],
    ['D3', 'B4', 'C5', 'A6'],
  ])
    game.play(REFEREE, { type: 'set-zone', zone: 'armco', area });
  expect(logOf(resolved(game, '').replay())).toEqual(
    expect.arrayContaining([
      'INFANTRY-101 arrives in H8.',
      'Armco deploys in D3 and A4 to C5.',
      'Armco deploys in parts of A3 to D6.',
    ]),
  );
});
