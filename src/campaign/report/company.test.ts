import { expect, test } from 'vitest';
import { sample } from '../../../test/support/sample.ts';
import { Game, REFEREE, Stream } from '../../kernel/index.ts';
import { metaCampaign, unitsOf } from '../../rulesets/meta-campaign/index.ts';
import { company } from '../../rulesets/meta-campaign/testing/company.ts';
import { randomCompany, randomSteps } from '../../rulesets/meta-campaign/testing/random-company.ts';
import { orderedScene, reportHtml, reportMarkdown, resultScene, roundReport } from './index.ts';
import { linesOf } from './lines.ts';
import { Round } from './round.ts';

const dice = { hash: 'hash', key: 'key', attempt: 1 };

/** Resolves a round of a V5 campaign, and reads it as any seat. */
function told(war, orders, rolls = {}) {
  const { round } = war.game.state;
  war.round(orders, rolls);
  const replay = (seat = REFEREE) => war.game.replay(seat, { round, entries: 0 });
  const report = (seat = REFEREE) => roundReport(replay(seat), { dice });
  const lines = (id, seat = REFEREE) => report(seat).units.find((unit) => unit.id === id).lines;
  const story = (id, seat = REFEREE) => lines(id, seat).map(({ text, sum }) => (sum ? `${text} [${sum}]` : text));
  return { replay, report, lines, story };
}

const marksOf = ({ marks }, id) =>
  marks.filter(({ unit }) => unit === id).map(({ kind, style, label }) => [style, kind, label].join(' ').trim());

test('FC-2: an order shows its Speed, and each step that was done or not', () => {
  const war = company([
    ['MULE', 'logistics', 'B2'],
    ['ALPHA', 'infantry', 'B2'],
    ['BRAVO', 'infantry', 'H8'],
  ]);
  const { story, lines, replay } = told(war, [
    war.steps('MULE', 'load ALPHA', 'move C2', 'unload ALPHA', 'load BRAVO'),
  ]);
  expect(story('MULE')).toMatchInlineSnapshot(`
    [
      "Ordered Advance: load ALPHA, move to C2, unload ALPHA, load BRAVO. [0.5 + 1 + 0.5 + 0.5 = 2.5 of 3 Speed]",
      "Warning: BRAVO is more than 12 inches from MULE in C2, so as orders stand its Load will not be done.",
      "Took ALPHA aboard.",
      "Moved 12 inches from B2 to C2, facing E.",
      "Set down ALPHA at C2.",
      "BRAVO did not board MULE: they were more than 12 inches apart.",
    ]
  `);
  expect(lines('MULE')[0].working).toMatchInlineSnapshot(`
    [
      "Load ALPHA: 0.5 Speed (FC-26)",
      "Move to C2: 1 Speed (FC-1)",
      "Unload ALPHA: 0.5 Speed (FC-26)",
      "Load BRAVO: 0.5 Speed (FC-26)",
      "Speed spent: 2.5 of 3 (FC-2)",
    ]
  `);
  expect(story('ALPHA')).toMatchInlineSnapshot(`
    [
      "Sent nothing, so held.",
      "Boarded MULE.",
      "Left MULE at C2.",
    ]
  `);
  expect(marksOf(orderedScene(replay()), 'MULE')).toMatchInlineSnapshot(`
    [
      "advance path",
      "support path",
      "support path",
      "support spot load",
      "support spot unload, load",
    ]
  `);
});

test('FC-10, FC-13, FC-14, FC-15: each weapon shows its flank, height and cover', () => {
  const war = company(
    [
      ['TWIN', 'twin', 'B2'],
      ['XHULK', 'hulk', 'C2', { facing: 'E' }],
      ['ALPHA', 'infantry', 'H8'],
      ['XFOOT', 'infantry', 'I8'],
    ],
    { map: { terrain: { hill: ['H8'], woods: ['I8'] } } },
  );
  const { story, lines } = told(war, [], { TWIN: [2, 6], ALPHA: 3 });
  expect(story('TWIN')).toMatchInlineSnapshot(`
    [
      "Sent nothing, so held.",
      "Attacked XHULK at C2 from behind for 1 Hit. [left: d6 rolls 2; Armour: Flanked −3; 2 damage]",
      "Attacked XHULK at C2 from behind for 1 Hit. [right: d6 rolls 6; Armour: Flanked −3; 6 damage; the die shows 6, breaking its mobility]",
    ]
  `);
  expect(lines('TWIN')[2].rules).toEqual(expect.arrayContaining(['FC-10', 'FC-13', 'FC-16']));
  expect(story('ALPHA')).toMatchInlineSnapshot(`
    [
      "Sent nothing, so held.",
      "Attacked XFOOT at I8 for 3 FS. [Small arms: d6 rolls 3; High ground +1; Armour: Cover (woods) +1; 4 − Armour 1 = 3 damage]",
      "Attacked by XFOOT (Small arms) for 1 FS. [Small arms: d6 rolls 1; 1 damage]",
      "Down to 5 FS.",
    ]
  `);
});

test('FC-6, FC-7: a charge is told in turn, and its losses add up', () => {
  const war = company([
    ['AXE', 'infantry', 'B2', { equipment: ['Melee Weapons'] }],
    ['XFOOT', 'infantry', 'C2'],
  ]);
  const { story, report, replay } = told(war, [['AXE', 'charge', { target: 'XFOOT' }]], { XFOOT: 2, AXE: 3 });
  expect(story('AXE')).toMatchInlineSnapshot(`
    [
      "Ordered: Melee Charge on XFOOT. [1 of 1 Speed]",
      "Moved 10 inches from B2 to C2, facing E.",
      "Its charge caught XFOOT.",
      "Attacked first by XFOOT (Small arms) for 2 FS. [Small arms: d6 rolls 2; 2 damage]",
      "Down to 4 FS.",
      "Charged into XFOOT for 3 FS. [Small arms: d6 rolls 3; 3 damage]",
      "In a brawl with XFOOT.",
    ]
  `);
  expect(report('blue').engagements[0].outcomes).toMatchInlineSnapshot(`
    [
      "AXE lost 2 FS to XFOOT.",
      "XFOOT lost 3 FS to AXE.",
      "AXE and XFOOT are locked in a brawl.",
    ]
  `);
  expect(marksOf(orderedScene(replay()), 'AXE')).toEqual(['charge path', 'target spot']);
});

test('FC-24, FC-25: guns tell their area, their Supply and whom they drove', () => {
  const war = company([
    ['GUN', 'artillery', 'B2'],
    ['HERD', 'artillery', 'B3', { deployed: true }],
    ['XFOOT', 'crowd', 'D3'],
  ]);
  const { story, report, replay } = told(war, [
    war.steps('GUN', 'set-up', 'bombard D2'),
    war.steps('HERD', ['funnel XFOOT', { direction: 'S' }]),
    ['XFOOT', 'advance', 'D4'],
  ]);
  expect([...story('GUN'), ...story('HERD')]).toMatchInlineSnapshot(`
    [
      "Ordered to hold: set up, bombard D2. [0.5 of 1 Speed, and its primary action]",
      "Set up.",
      "Bombarded D2 and around it, where the enemy now has −1 Defence.",
      "Now has Supply 1/2.",
      "Ordered to hold: funnel XFOOT S. [its primary action]",
      "Funnelled XFOOT S, ending in D5.",
      "Now has Supply 1/2.",
    ]
  `);
  expect(report().ground).toMatchInlineSnapshot(`
    [
      {
        "rules": [
          "FC-24",
          "FC-35",
        ],
        "subject": "Bombarded",
        "text": "−1 Defence for enemies of Blue in C2, D1, D2, D3 and E2.",
      },
    ]
  `);
  expect(marksOf(orderedScene(replay()), 'HERD')).toEqual(['funnel path S']);
  expect(marksOf(resultScene(replay()), 'XFOOT')).toEqual(['trail path', 'funnel path']);
});

test('FC-38: smoke and mines are told by name, with what is left of them', () => {
  const war = company(
    [
      ['ALPHA', 'infantry', 'B2', { equipment: ['Smoke Grenades'] }],
      ['XFOOT', 'crowd', 'H8'],
    ],
    { structures: [{ kind: 'mines', at: 'I8', side: 'blue' }] },
  );
  const { story, report } = told(war, [
    war.steps('ALPHA', ['use', { item: 'smoke', at: 'C2' }]),
    ['XFOOT', 'advance', 'I8'],
  ]);
  expect(story('ALPHA')).toMatchInlineSnapshot(`
    [
      "Ordered to hold: use Smoke Grenades in C2. [0.5 of 1 Speed]",
      "Used its Smoke Grenades in C2.",
      "Now has Smoke Grenades 0/1.",
    ]
  `);
  expect(report().engagements[0]).toMatchObject({
    summary: 'XFOOT (Red) against the Mines. 1 attack, of which 1 did damage.',
    outcomes: ['XFOOT lost 3 FS to the Mines.'],
  });
  expect(report().ground.map(({ subject, text }) => `${subject}: ${text}`)).toMatchInlineSnapshot(`
    [
      "Smoke: It blocks sight in C2. It lasts to the end of round 2.",
      "Mines at I8: Set off, and spent.",
    ]
  `);
});

test('FC-22: sandbags that become a trench are not told as repaired', () => {
  const units = [
    ['ALPHA', 'infantry', 'B2'],
    ['XFOOT', 'crowd', 'D2'],
  ];
  const war = company(units, { structures: [{ kind: 'sandbags', at: 'B2' }] });
  const { report } = told(war, [war.steps('ALPHA', 'entrench')]);
  expect(report('red').ground).toMatchObject([{ subject: 'Trench at B2', text: 'Made from the Sandbags there.' }]);
});

test('FC-27: an empty truck is told why it resupplied nobody', () => {
  const war = company([
    ['MULE', 'logistics', 'B2'],
    ['GUN', 'artillery', 'B2', { supply: 0 }],
  ]);
  expect(told(war, [war.steps('MULE', 'resupply GUN')]).report().failures).toMatchObject([
    { text: 'MULE had no Supply to give, and found none to take within 12 inches.', rules: ['FC-27'] },
  ]);
});

test('FC-28: an aircraft lands before it sets anyone down', () => {
  const war = company([
    ['DOVE', 'vtol', 'B2', { passengers: ['ALPHA'] }],
    ['ALPHA', 'infantry', undefined],
  ]);
  const { story } = told(war, [war.steps('DOVE', 'move C2', 'land', 'unload ALPHA')]);
  expect(story('DOVE').slice(-2)).toEqual(['Landed at C2.', 'Set down ALPHA at C2.']);
});

const copyFor = (seat, { report, replay }) => ({
  markdown: reportMarkdown(report(seat)),
  html: reportHtml(report(seat)),
  maps: [orderedScene(replay(seat)), resultScene(replay(seat))],
});

test('FC-8: where an unseen unit sneaked, and what it rolled, is in no other side’s copy', () => {
  const twin = (to, face) => {
    const war = company([
      ['ALPHA', 'infantry', 'B2'],
      ['XGHOST', 'ghost', 'G2'],
    ]);
    return told(war, [['XGHOST', 'stealth', to]], { XGHOST: face });
  };
  const [near, far] = [twin('E2', 6), twin('I2', 2)];
  expect(near.story('XGHOST').at(-1)).toBe('Stayed unseen. [Stealth: d6 rolls 6, against 1 watcher: ALPHA]');
  expect(copyFor('blue', near)).toEqual(copyFor('blue', far));
  expect(copyFor('blue', near).markdown).not.toContain('XGHOST');
});

test('FC-8: a side cannot tell from its copy that a watcher whom it does not see has spotted its unit', () => {
  const twin = (at) => {
    const hidden = { visibility: 'hidden' };
    const war = company([
      ['GHOST', 'ghost', 'B2'],
      ['X1', 'crowd', at, hidden],
      ['X2', 'crowd', at, hidden],
    ]);
    return told(war, [['GHOST', 'stealth', 'C2']], { GHOST: 1 });
  };
  const [watched, alone] = [twin('E2'), twin('N10')];
  expect(watched.story('GHOST').at(-1)).toMatch(/^Was spotted/);
  expect(watched.story('GHOST', 'blue').at(-1)).toMatch(/^Stayed unseen, as far as is known/);
  expect(copyFor('blue', watched)).toEqual(copyFor('blue', alone));
});

/** These are told by what they leave: in a unit's closing lines, or under the ground and effects. */
// prettier-ignore
const TOLD_BY_RESULT = ['noted', 'settled', 'stealth-changed', 'zone-added', 'structure-changed', 'bombardment-changed', 'round-ended'];

test('in random wars every event is told, and a side’s copy names no unit that it was not told of', () => {
  for (let seed = 0; seed < sample(3, 40); seed++) {
    const game = Game.start(metaCampaign, randomCompany(seed), { seed: `report ${seed}` });
    const random = new Stream(`orders ${seed}`);
    for (let round = 1; round <= 3; round++) {
      const orders = unitsOf(game.state).flatMap((unit) =>
        unit.health > 0 ? randomSteps(game.state, unit, random) : [],
      );
      expect(game.play(REFEREE, { type: 'resolve', orders }).ok).toBe(true);
      for (const seat of [REFEREE, 'blue', 'red']) {
        const replay = game.replay(seat, { round, entries: 0 });
        const read = new Round(replay);
        const silent = read.events.filter((event) => linesOf(read, event).length === 0).map(({ type }) => type);
        expect(silent.filter((type) => ![...TOLD_BY_RESULT, 'sighted', 'moved'].includes(type))).toEqual([]);
        const report = roundReport(replay, { dice });
        const text = reportMarkdown(report) + JSON.stringify([orderedScene(replay).marks, resultScene(replay).marks]);
        expect(text).not.toMatch(/undefined|NaN|null|Infinity/);
        const known = JSON.stringify(replay);
        expect(text.match(/\bU\d+\b/g).filter((id) => !known.includes(`"${id}"`))).toEqual([]);
      }
    }
  }
});
