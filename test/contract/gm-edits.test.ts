import { describe, expect, test } from 'vitest';
import { reportHtml, reportMarkdown, resultScene, roundReport } from '../../src/campaign/index.ts';
import { Game, narrateReplay, REFEREE, SPECTATOR, verify } from '../../src/kernel/index.ts';
import {
  campaignFile,
  commandSchema,
  editSchema,
  metaCampaign,
  STAGES,
} from '../../src/rulesets/meta-campaign/index.ts';
import { campaign } from '../../src/rulesets/meta-campaign/testing/table.ts';

const WAVE = { side: 'red', type: 'infantry', count: 3, area: ['L2:M4'], stance: 'swarm' };

/** Blue and red skirmish in the north-west. The south-east is dark to blue, which once saw XOLD and the wreck XDEAD there. */
function war() {
  const table = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['SCOUT', 'infantry', 'M9'],
      ['XFOE', 'infantry', 'B1'],
      ['XOLD', 'infantry', 'N9'],
      ['XDEAD', 'infantry', 'N10', { health: 0 }],
      ['XNEW', 'infantry', 'N1', { battlegroup: 'Reserve' }],
      ['XBEAST', 'light-mech', 'N3'],
    ],
    {
      sides: [{ id: 'blue' }, { id: 'red' }, { id: 'green' }],
      structures: [
        { id: 'OPEN', kind: 'trench', at: 'N8', side: 'red' },
        { id: 'DARK', kind: 'depot', at: 'N2', side: 'red', hidden: true },
      ],
      effects: [{ label: 'Zeal', stat: 'speed', change: 1, side: 'red' }],
      deployment: { red: ['M1:N9'] },
      objectives: [{ id: 'nest', at: 'M5', knownTo: ['red'] }],
      waves: [{ ...WAVE, id: 'late', round: 9 }],
    },
  );
  table.gm({ type: 'move-unit', unit: 'SCOUT', to: 'A10' });
  return table;
}

const place = (structure) => ({ structure: { kind: 'trench', at: 'M3', ...structure } });
const effect = (more) => ({ effect: { label: 'Plot', stat: 'attack', change: 2, ...more } });
const PUBLIC = 'public';

/** For each of the GM's commands, uses of it that blue cannot see. */
const IN_THE_DARK = {
  'add-unit': { 'a new unit': { unit: { id: 'XMORE', side: 'red', type: 'infantry', at: 'M4' } } },
  'move-unit': {
    'one never seen': { unit: 'XNEW', to: 'M4' },
    'one seen before': { unit: 'XOLD', to: 'M4' },
    'a wreck': { unit: 'XDEAD', to: 'M4' },
  },
  'edit-unit': {
    'one seen before': { unit: 'XOLD', changes: { health: 1, type: 'engineer' } },
    'to a third side': { unit: 'XOLD', changes: { side: 'green', at: 'H10' } },
    'what does not show of one in sight': { unit: 'XFOE', changes: { player: 'Ann', battlegroup: 'Claw' } },
  },
  'reveal-unit': {
    'hiding one never seen': { unit: 'XNEW', visibility: 'hidden' },
    'leaving one to sight': { unit: 'XOLD', visibility: 'by-sight' },
  },
  'remove-unit': {
    'one never seen': { unit: 'XNEW' },
    'one seen before': { unit: 'XOLD' },
    'a wreck': { unit: 'XDEAD' },
  },
  'place-structure': {
    "red's": place({ side: 'red' }),
    "nobody's": place({}),
    'with an id': place({ id: 'NAMED' }),
    'over a hidden one': place({ id: 'DARK', kind: 'depot', at: 'N2', side: 'red', supply: 1 }),
    'over a known one': place({ id: 'OPEN', at: 'N8', side: 'red', hits: 1 }),
  },
  'remove-structure': { 'a hidden one': { structure: 'DARK' }, 'a known one': { structure: 'OPEN' } },
  'add-effect': {
    'on a side': effect({ side: 'red', stat: 'speed' }),
    'on a unit': effect({ units: ['XNEW'] }),
    'on an area': effect({ side: 'red', area: ['M1:N4'] }),
  },
  'lift-effect': { "red's": { label: 'Zeal' } },
  narrate: {
    'to red': { text: 'Wait.', audience: ['red'] },
    'to nobody': { text: 'Wait.', audience: [] },
    "to red's battlegroup": { text: 'Wait.', battlegroups: ['Reserve'], picture: 'a' },
    'to a channel': { text: 'Wait.', channel: '123' },
  },
  'colour-battlegroup': { "red's": { side: 'red', battlegroup: 'Reserve', colour: '#112233' } },
  'set-art': { 'a type never seen': { unitType: 'light-mech', picture: 'a'.repeat(64) } },
  'set-objective': {
    "a new one of red's": { objective: { id: 'hive', at: 'B1', knownTo: ['red'] } },
    "a change to red's": { objective: { id: 'nest', at: 'M5', knownTo: ['red'], state: 'failed' } },
  },
  'remove-objective': { "red's": { objective: 'nest' } },
  'add-wave': {
    'at once': { wave: WAVE },
    'for the next round': { wave: { ...WAVE, round: 2 } },
    'an ambush that finds nobody': { wave: { ...WAVE, ambush: true } },
    'one in sight, that is yet to come': { wave: { ...WAVE, round: 4, area: ['A2'] } },
  },
  'cancel-wave': { "red's": { wave: 'late' } },
  'set-zone': { "red's, in sight": { zone: 'Reserve', area: ['A2'] }, "red's, removed": { zone: 'red', area: null } },
  'deploy-units': { 'one seen before': { units: ['XOLD'], at: 'M4' }, spread: { units: ['XNEW', 'XBEAST'] } },
  'reserve-units': { 'seen before or not': { units: ['XNEW', 'XOLD'] } },
  'withdraw-units': { 'seen before or not': { units: ['XNEW', 'XOLD'] } },
  'set-bombardment': PUBLIC,
  'set-briefing': PUBLIC,
  'change-map': PUBLIC,
  'change-rules': PUBLIC,
  'end-campaign': PUBLIC,
};

const typesOf = (schema) => schema.options.map(({ shape }) => shape.type.value);
const secrets = Object.entries(IN_THE_DARK).flatMap(([type, uses]) =>
  uses === PUBLIC ? [] : Object.entries(uses).map(([use, fields]) => [type, use, { type, ...fields }]),
);

/** All that a seat is given of a game. */
function shown(game, seat) {
  const replay = game.replay(seat);
  const rounds = game.rounds.slice(0, -1).map(({ round }) => {
    const save = game.save();
    const part = Game.resume(metaCampaign, { ...save, rounds: save.rounds.filter((one) => one.round === round) });
    const seen = part.replay(seat);
    const report = roundReport(seen, { dice: game.diceKey(round) });
    return { markdown: reportMarkdown(report), html: reportHtml(report), map: resultScene(seen) };
  });
  const { after } = replay;
  const log = narrateReplay(metaCampaign, replay);
  return { replay, log, rounds, units: metaCampaign.units(after), scene: metaCampaign.scene(after) };
}

/** Two rounds on the game's own dice, with something done before or during the first. */
function played({ before = [], ...amendments }) {
  const { game, gm } = war();
  for (const edit of before) gm(edit);
  gm({ type: 'resolve', orders: [], ...amendments });
  gm({ type: 'resolve', orders: [] });
  return game;
}

function expectTwins(game, twin) {
  expect(game.replay(REFEREE).seen).not.toEqual(twin.replay(REFEREE).seen);
  // An interlude's edit that is refused would pass for a secret.
  expect(JSON.stringify(game.rounds)).not.toContain('left out');
  for (const seat of ['blue', SPECTATOR]) expect(shown(game, seat)).toEqual(shown(twin, seat));
  expect(verify(metaCampaign, game.save()).faults).toEqual([]);
}

test('every command of the GM has a twin test, or is public', () => {
  expect(['resolve', ...Object.keys(IN_THE_DARK)].sort()).toEqual(typesOf(commandSchema).sort());
  expect(typesOf(editSchema).filter((type) => IN_THE_DARK[type] === PUBLIC)).toEqual([
    'set-bombardment',
    'set-briefing',
    'change-map',
  ]);
});

describe('MC-57: nothing that blue or the public is given shows', () => {
  const quiet = played({});
  describe.each(secrets)('%s, %s', (type, _use, edit) => {
    test('between rounds', () => expectTwins(played({ before: [edit] }), quiet));
    if (!typesOf(editSchema).includes(type)) return;
    test.each(STAGES)('at the stage %s', (stage) =>
      expectTwins(played({ interludes: [{ stage, edits: [edit] }] }), quiet),
    );
  });

  test.each([
    { order: { unit: 'XOLD', type: 'dig-in' } },
    { outcome: { health: 1, at: 'M4' }, note: 'Mines.' },
    { ruling: 'It finds a map.' },
  ])('the overrule %j of a unit out of sight', (overrule) => {
    expectTwins(played({ overrules: { XOLD: overrule } }), quiet);
  });

  test('who else heard a narration', () => {
    const heardBy = (...audience) => played({ interludes: [{ stage: 'end', text: 'Thunder.', audience }] });
    expectTwins(heardBy('blue', 'red'), heardBy('blue'));
  });

  test.each(['attack', 'defence', 'armour', 'ap'])("the name of red's effect on %s in a fight with blue", (stat) => {
    const under = (label) => played({ before: [{ type: 'add-effect', ...effect({ label, stat, side: 'red' }) }] });
    expectTwins(under('Traitor'), under('Sunspots'));
    const attacks = under('Traitor')
      .replay('red')
      .seen.filter(({ type }) => type === 'attacked');
    expect(JSON.stringify(attacks)).toContain('Traitor');
  });
});

test('MC-57: what was placed or removed in the dark is known once it is seen', () => {
  const { game, gm } = war();
  gm({ type: 'place-structure', ...place({ at: 'M8', side: 'red' }) });
  gm({ type: 'remove-structure', structure: 'OPEN' });
  gm({ type: 'remove-unit', unit: 'XDEAD' });
  gm({ type: 'remove-unit', unit: 'XOLD' });
  const known = (seat) => ['structures', 'units', 'lastSeen'].flatMap((list) => Object.keys(game.view(seat)[list]));
  expect(known('red')).toContain('trench-M8');
  expect(known('red')).not.toContain('OPEN');
  expect(known('blue').sort()).toEqual(['A', 'OPEN', 'SCOUT', 'XDEAD', 'XFOE', 'XOLD']);
  expect(() => metaCampaign.readScenario(campaignFile(game.state))).not.toThrow();

  gm({ type: 'move-unit', unit: 'SCOUT', to: 'M9' });
  gm({ type: 'remove-unit', unit: 'XFOE' });
  expect(known('blue').sort()).toEqual(['A', 'SCOUT', 'XOLD', 'trench-M8']);
});

test('MC-57: the GM can choose to tell everyone', () => {
  const { game, gm } = war();
  gm({ type: 'place-structure', ...place({ hidden: false }) });
  gm({ type: 'remove-structure', structure: 'OPEN', unseen: false });
  gm({ type: 'remove-unit', unit: 'XOLD', unseen: false });
  for (const seat of ['blue', SPECTATOR]) {
    expect(Object.keys(game.view(seat).structures)).toEqual(['trench-M3']);
    expect(game.view(seat).lastSeen).toEqual({});
  }
});

test('a field that nobody has decided on is not shown', () => {
  const { game, gm } = war();
  for (const event of gm({ type: 'resolve', orders: [] })) {
    for (const seat of ['blue', 'red', SPECTATOR]) {
      expect(JSON.stringify(metaCampaign.project({ ...event, novel: 1 }, seat, game.state))).not.toContain('novel');
    }
  }
  Object.assign(game.state.units.XNEW, { novel: 1 });
  Object.assign(game.state.structures.DARK, { novel: 1 });
  gm({ type: 'move-unit', unit: 'SCOUT', to: 'M1' });
  expect(game.view('blue')).toMatchObject({ units: { XNEW: {} }, structures: { DARK: {} } });
  expect(JSON.stringify(game.view('blue'))).not.toContain('novel');
});
