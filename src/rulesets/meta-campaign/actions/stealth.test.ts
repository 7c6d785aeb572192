import { expect, test } from 'vitest';
import { metaCampaign } from '../index.ts';
import { company } from '../testing/company.ts';

const PICKET = [
  ['X1', 'infantry', 'F2'],
  ['X2', 'infantry', 'F2'],
  ['X3', 'infantry', 'F2'],
];
const sneaking = (more = []) => company([['GHOST', 'ghost', 'B2'], ...PICKET, ...more]);
const toldTo = (war, seat) => war.game.replay(seat).seen;

test('FC-8: it stays unseen if the die reaches the number that see its path', () => {
  const seen = (face) => {
    const war = sneaking();
    war.round([['GHOST', 'stealth', 'D2']], { GHOST: face });
    return war.seenBy('red');
  };
  expect([seen(2), seen(3)]).toEqual([['GHOST'], []]);
});

test('FC-8: unnoticed, it leaves the enemy with exactly what it would know were the unit far away', () => {
  const [near, far] = [sneaking(), sneaking()];
  for (const [war, path] of [
    [near, ['D2', 'E2']],
    [far, ['A2', 'A1']],
  ] as const) {
    for (const to of path) war.round([['GHOST', 'stealth', to]], { GHOST: 6 });
    war.gm({ type: 'narrate', text: 'All is quiet.' });
  }
  const output = (war) => {
    const view = war.game.view('red');
    const odds = metaCampaign.odds(view, { attacker: 'X1', target: 'GHOST' });
    return [view, toldTo(war, 'red'), metaCampaign.scene(view), metaCampaign.prompt(view, 'red'), odds];
  };
  expect(near.tile('GHOST')).toBe('E2');
  expect(output(near)).toEqual(output(far));
});

test('FC-37: its own side does not learn of watchers that it cannot see', () => {
  const types = { tower: { class: 'vehicle', hits: 1, sight: 9 } };
  const told = (at) => {
    const war = company(
      [
        ['GHOST', 'ghost', 'A2'],
        ['X1', 'tower', at],
        ['X2', 'tower', at],
      ],
      { types },
    );
    war.round([['GHOST', 'stealth', 'C2']], { GHOST: 1 });
    return { ours: [war.game.view('blue'), toldTo(war, 'blue')], spotted: war.seenBy('red') };
  };
  const [watched, alone] = [told('L2'), told('N10')];
  expect([watched.spotted, alone.spotted]).toEqual([['GHOST'], []]);
  expect(watched.ours).toEqual(alone.ours);
});

test('FC-8: attacking gives it away, too late for the enemy to fire back', () => {
  const war = sneaking();
  war.round([['GHOST', 'stealth', 'D2']], { GHOST: 6 });
  expect(war.round([['GHOST', 'stealth', 'E2']], { GHOST: 6 }).all('attacked')).toEqual([]);
  const ambush = war.round([['GHOST', 'stealth', { attack: true }]], { GHOST: 6 });
  expect(ambush.all('attacked').map(({ unit }) => unit)).toEqual(['GHOST']);
  expect(toldTo(war, 'red').findLast(({ type }) => type === 'attacked').unit).toBe('GHOST');
  expect(war.seenBy('red')).toEqual(['GHOST']);
});

test('FC-37: it does not hide a unit that is already in sight, one that is run into, or one off Stealth', () => {
  const watched = company([['GHOST', 'ghost', 'D2'], ...PICKET]);
  watched.round([['GHOST', 'stealth']], { GHOST: 6 });
  expect(watched.seenBy('red')).toEqual(['GHOST']);
  for (const next of [[['GHOST', 'stealth', 'F2']], []]) {
    const war = sneaking();
    war.round([['GHOST', 'stealth', 'D2']], { GHOST: 6 });
    war.round(next, { GHOST: 6, X1: 1 });
    expect(war.seenBy('red')).toEqual(['GHOST']);
  }
});

test('FC-8: a stealthy vehicle is seen at half the distance, rounded up, until it attacks', () => {
  const at = (tile) =>
    company([
      ['V', 'shadow', tile],
      ['X', 'crowd', 'F2'],
    ]);
  expect([at('D2').seenBy('red'), at('C2').seenBy('red')]).toEqual([['V'], []]);
  const war = at('C2');
  war.round([['V', 'hold', { attack: false }]]);
  expect(war.seenBy('red')).toEqual([]);
  war.round();
  expect(war.seenBy('red')).toEqual(['V']);
});
