import { describe, expect, test } from 'vitest';
import { LIMITS, REFEREE } from '../../kernel/index.ts';
import { campaignFile } from '../../rulesets/meta-campaign/index.ts';
import { commandsBetween } from '../changes.ts';
import { openGame } from '../game-file.ts';
import { bytesOf, CAMPAIGN, workbook } from '../testing/files.ts';
import { mergeRoster, readSheets, writeRoster } from './index.ts';

const merge = async (input, choices = {}, file = CAMPAIGN) =>
  mergeRoster(file, (await readSheets(typeof input === 'string' ? bytesOf(input) : input))[0], choices);
const unit = ({ file }, id) => file.units.find((listed) => listed.id === id);
const reasons = (notes) => notes.map(({ row, reason }) => `${row}: ${reason}`);
const unitsOf = (file) => openGame(file, { seed: 's' }).state.units;

const ID = '301234567890123457';
const CLEAN = `callsign,type,battlegroup,player,health\nTUSK,main-battle-tank,Épée,${ID},2\n`;
const TUSK = {
  id: 'TUSK',
  side: 'armco',
  type: 'main-battle-tank',
  at: 'B2',
  health: 2,
  battlegroup: 'Épée',
  player: ID,
};

describe('however it was saved, a roster gives the same unit', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons: `sep=;\r\n${CLEAN.replaceAll(',', ';')}`,
      tabs: CLEAN.replaceAll(',', '\t'),
      'other letter case': `CALL SIGN,Unit Type,Battle Group,Discord ID,FS\nTUSK,MAIN_TANK,Épée,${ID},2/3`,
      'a title, and empty rows': `Roster, "week 6",,\n\n,,,,\n${CLEAN.replace('\n', '\n,,,,\n\n')},,,,\n`,
      'a code fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'an exponent': CLEAN.replace(',2\n', ',2E+00\n'),
      'repeated headings': CLEAN + CLEAN,
      'spaces and quotes': `callsign, type, battlegroup, player, health\n"TUSK", "MBT", Épée , '${ID}, 2.0`,
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'JSON with a bare id': `[{"id":1,"name":"The Tuskers","player_id":${ID},"unit_type":"MAIN_TANK","status":"ACTIVE","callsign":"TUSK","battle_group":"Épée","health":2}]`,
      xlsx: workbook({
        Notes: [['Read me']],
        Units: [
          ['Roster'],
          [],
          CLEAN.split('\n')[0].split(','),
          ['TUSK', 'Tank', 'Épée', { number: ID }, { number: '2' }],
        ],
      }),
    }),
  )('%s', async (_, input) => {
    const merged = await merge(input);
    expect([...merged.problems, ...merged.warnings]).toEqual([]);
    expect(merged.rows.map((row) => row.unit)).toEqual([TUSK]);
  });
});

test("the bot's types are ours, but for VTOL, which waits to be matched or made", async () => {
  const words =
    'INFANTRY MEDIC ENGINEER ARTILLERY LIGHT_VEHICLE INFANTRY_VEHICLE MAIN_TANK LIGHT_MECH LOGISTIC FIGHTER BOMBER HAT VTOL';
  const roster = ['callsign,unit_type', ...words.split(' ').map((word, index) => `U${index},${word}`)].join('\n');
  const waiting = await merge(roster);
  expect(waiting.rows.map((row) => row.unit.type).join(' ')).toBe(
    'infantry medic engineer artillery light-vehicle ifv main-battle-tank light-mech logistics fighter bomber air-transport',
  );
  expect(waiting.unknown.types).toEqual([{ word: 'VTOL', nearest: 'air-transport' }]);
  expect(waiting.problems).toMatchObject([{ row: 14, unit: 'U12' }]);

  expect(unit(await merge(roster, { types: { vtol: { like: 'bomber', isNew: false } } }), 'U12').type).toBe('bomber');
  const made = await merge(roster, { types: { VTOL: { like: 'air-transport', isNew: true } } });
  expect(made.file.types.vtol).toMatchObject({ name: 'VTOL', class: 'aircraft', vtol: true, capacity: 4 });
  expect(made.file.types.vtol.published).toBeUndefined();
  expect((await merge(roster, {}, made.file)).rows.every(({ outcome }) => outcome === 'unchanged')).toBe(true);
});

test('merging changes only what a row states, and keeps every other unit', async () => {
  const merged = await merge('callsign,type,player,health,battlegroup\nalpha,,ash,,ANVIL');
  expect(merged.rows).toMatchObject([{ outcome: 'changed', changes: ['player none → ash'] }]);
  const before = unitsOf(CAMPAIGN);
  expect(unitsOf(merged.file)).toEqual({ ...before, ALPHA: { ...before.ALPHA, player: 'ash' } });
});

test('new units with no place go to the chosen tile, and those that have one stay', async () => {
  const merged = await merge('callsign,type\nALPHA,infantry\nDOC,medic', { deploy: 'a8' });
  expect([unit(merged, 'ALPHA').at, unit(merged, 'DOC').at]).toEqual(['B2', 'A8']);
  await expect(merge('callsign,type\nDOC,medic', { deploy: 'Z99' })).rejects.toThrow('off the map');
});

test('with no tile chosen, each new unit starts with its own side', async () => {
  const roster = 'callsign,type,side\nDOC,medic,armco\nR2,infantry,raiders';
  const places = ({ rows }) => rows.map((row) => row.unit.at);
  expect(places(await merge(roster))).toEqual(['B2', 'H2']);
  expect(places(await merge(roster, {}, { ...CAMPAIGN, units: [] }))).toEqual(['A1', 'J8']);
});

test('whatever is doubtful is reported with its row, and changes nothing', async () => {
  const rows = [
    'A,medic,,',
    'a,ifv,,',
    ',medic,,',
    'B,medic,9,',
    'C,medic,1.000,',
    'D,medic,1,,x',
    'E,,,',
    'F,medic,,TAXI',
    'TAXI,,0,',
  ];
  const merged = await merge(['callsign,type,health,aboard', ...rows].join('\n'));
  expect(reasons(merged.problems)).toEqual([
    '3: Rows 2 and 3 say different things about this callsign, so neither is used.',
    '4: It has no callsign.',
    '5: B has at most 4 FS.',
    '6: The health must be a whole number, not "1.000".',
    '7: It has more cells than there are headings, so they may be out of line.',
    '8: It is a new unit, so it needs a type.',
    '9: TAXI has room for 1, and no more.',
    '10: TAXI is destroyed, so it carries nobody.',
  ]);
  expect(unitsOf(merged.file)).toEqual(unitsOf(CAMPAIGN));
});

test('of two columns that could hold the callsign, neither is guessed', async () => {
  const roster = 'id,name,type\n1,DOC,medic';
  expect((await merge(roster)).rows).toEqual([]);
  expect((await merge(roster)).problems[0].reason).toContain('"id" (column 1) or "name" (column 2)');
  expect(unit(await merge(roster, { columns: { callsign: 1 } }), 'DOC').type).toBe('medic');
});

test('a unit that the bot has out of play is left out, and said to be', async () => {
  const merged = await merge('callsign,unit_type,status\n,MEDIC,INACTIVE\nALPHA,MEDIC,KIA');
  expect(merged.rows).toEqual([]);
  expect(merged.warnings.map(({ row }) => row)).toEqual([2, 3]);
});

test.each(['3.01235E+17', '3,01235E+17', '301234567890123000'])(
  'the rounded id %s never replaces an exact one',
  async (id) => {
    const { file } = await merge(CLEAN);
    const merged = await merge(`callsign;player_id\nTUSK;${id}`, {}, file);
    expect(unit(merged, 'TUSK').player).toBe(ID);
    expect(reasons(merged.warnings)).toEqual([expect.stringMatching(/^2: .* looks rounded/)]);
  },
);

test('an exported roster keeps formulas as text, and imports back as the same units', async () => {
  const odd = [
    { id: 'HAWK', side: 'armco', type: 'bomber', layer: 'orbit', armed: false, player: '=1+1', battlegroup: "'@x; =y" },
    { id: '007', side: 'raiders', type: 'engineer', at: [1.5, 20], supply: 1, dugIn: true, facing: 'NE', player: ID },
    {
      id: 'Zoë',
      side: 'armco',
      type: 'ifv',
      at: 'A1',
      upgrades: ['optics', 'anti-air'],
      broken: ['weapon'],
      player: '-',
      battlegroup: 'None',
    },
  ];
  const full = { ...CAMPAIGN, units: [...CAMPAIGN.units, ...odd] };
  const csv = writeRoster(full);
  expect(csv).toContain(`"''@x; =y",'=1+1`);
  const merged = await merge(csv, {}, { ...CAMPAIGN, units: [] });
  expect(merged.problems).toEqual([]);
  expect(unitsOf(merged.file)).toEqual(unitsOf(full));
});

describe('the dead stay dead', () => {
  const LOST = { id: 'LOST', side: 'armco', type: 'infantry', at: 'A1', health: 0 };
  const mourning = { ...CAMPAIGN, units: [...CAMPAIGN.units, LOST] };
  const exported = writeRoster(mourning);

  test.each([
    ['as it was exported', exported, {}],
    ['with its health unread', exported, { columns: { health: null } }],
    ['with neither health nor status read', exported, { columns: { health: null, status: null } }],
    ['with its health column cleared', exported.replace('A1,0,', 'A1,,'), {}],
    ['from another program', 'callsign,type,fs\nLOST,infantry,0/6', {}],
  ])('a roster %s brings none into the next campaign, and says so', async (_, csv, choices) => {
    const merged = await merge(csv, choices, { ...CAMPAIGN, units: [] });
    expect(unit(merged, 'LOST')).toBeUndefined();
    expect(merged.warnings.map((note) => note.unit)).toEqual(['LOST']);
  });

  test('an older roster revives none, in their own campaign or a later one', async () => {
    const older = 'callsign,type,health\nlost,infantry,6';
    expect((await merge(exported, {}, mourning)).rows.every(({ outcome }) => outcome === 'unchanged')).toBe(true);
    expect(unit(await merge(older, {}, mourning), 'LOST').health).toBe(0);
    const fallen = [{ id: 'LOST', side: 'armco', type: 'Infantry', mission: 'Ashby', damage: 0, kills: 0, assists: 0 }];
    const season = { side: 'armco', missions: [], players: [], veterans: [], fallen };
    const later = await merge(older, {}, { ...CAMPAIGN, season });
    expect([later.rows, reasons(later.warnings)]).toEqual([[], [expect.stringContaining('It fell in Ashby')]]);
  });
});

test("the GM's commands bring a running campaign to what the merge shows", async () => {
  const game = openGame(CAMPAIGN, { seed: 's' });
  const before = campaignFile(game.state);
  const roster = 'callsign,type,at,aboard,health\nDOC,medic,,TAXI,\nBRAVO,,D4,,\nALPHA,,,,6\nDRAGON,VTOL,A1,,';
  const { file, problems } = await merge(roster, { types: { VTOL: { like: 'air-transport', isNew: true } } }, before);
  expect(problems).toEqual([]);
  for (const command of commandsBetween(before, file)) expect(game.play(REFEREE, command)).toMatchObject({ ok: true });
  expect(game.state.units).toEqual(unitsOf(file));
});

test('a workbook that would unpack or spread too far is refused before it is read', async () => {
  const bloated = workbook({ Units: [['callsign']] }, { 'xl/sharedStrings.xml': ' '.repeat(LIMITS.fileBytes) });
  await expect(readSheets(bloated)).rejects.toThrow('Unpacked, a workbook may be at most 32 MB.');
  const sparse = workbook({ Units: [[{ xml: '<c r="XFD1048576"><v>1</v></c>' }]] });
  await expect(readSheets(sparse)).rejects.toThrow('may span at most');
});

test.each([
  [
    'a workbook',
    workbook({
      Units: [
        ['callsign', 'at', 'health'],
        ['ALPHA', 'C5', { xml: '<c r="C2" t="e"><f>X</f><v>#REF!</v></c>' }],
      ],
    }),
  ],
  ['a name', 'callsign,at,battlegroup\nALPHA,C5,#REF!'],
  ['another language', 'callsign,at,player\nALPHA,C5,#¡VALOR!'],
])("a spreadsheet's error in %s is a problem for its row", async (_, input) => {
  const { rows, problems } = await merge(input);
  expect([rows, reasons(problems)]).toEqual([[], [expect.stringMatching(/^2: Its \w+ is #.*a spreadsheet's error/)]]);
});

describe("the roster bot's export", () => {
  const HEADINGS = ['id', 'player_id', 'unit_type', 'status', 'campaign_id', 'callsign'];
  const ROWS = [
    ['1', '7', 'INFANTRY', 'UnitStatus.ACTIVE', '3.0', 'ALPHA'],
    ['4', '8', 'INFANTRY', 'UnitStatus.KIA', '3.0', 'GHOST'],
    ['5', '8', 'UnitType.MEDIC', 'UnitStatus.ACTIVE', '3.0', 'DOC'],
    ['6', '8', 'INFANTRY', 'UnitStatus.ACTIVE', '4.0', 'OTHER'],
  ];
  const CSV = [HEADINGS, ...ROWS].join('\n');
  const OTHER_ID = '301234567890123458';
  const played = { ...CAMPAIGN, units: [{ ...CAMPAIGN.units[0], player: ID }] };
  const players = ({ file }) => file.units.map(({ id, player }) => [id, player]);

  test('merges nobody until one of its campaigns is chosen', async () => {
    const asked = await merge(CSV);
    expect(asked).toMatchObject({
      rows: [],
      campaigns: [
        { name: '3', rows: 3 },
        { name: '4', rows: 1 },
      ],
    });
    expect(asked.problems[0].reason).toContain('several campaigns');
    expect((await merge(CSV, { columns: { campaign: null } })).rows).toHaveLength(3);
    await expect(merge(CSV, { campaign: '9' })).rejects.toThrow('campaign');
  });

  test("leaves out its dead, and its row numbers replace nobody's Discord id", async () => {
    const merged = await merge(CSV, { campaign: '3' }, played);
    expect(players(merged)).toEqual([
      ['ALPHA', ID],
      ['DOC', undefined],
    ]);
    expect(reasons(merged.warnings)).toEqual([
      expect.stringContaining('1 row is not of campaign "3"'),
      expect.stringContaining('player_id is a row number'),
      '3: Its status is KIA, so the row is left out.',
    ]);
    expect(players(await merge('callsign,player\nALPHA,7', {}, played))).toEqual([['ALPHA', ID]]);
  });

  const TABLES = {
    players: [
      ['id', 'discord_id', 'name'],
      ['7', ID, 'one'],
      ['8', OTHER_ID, 'two'],
    ],
    campaigns: [
      ['id', 'name'],
      ['3', 'Ashby'],
      ['4', 'Elsewhere'],
    ],
    units: [HEADINGS, ...ROWS],
  };
  const asObject = (cell) => (cell.startsWith('UnitStatus.') ? { _value_: '1', _name_: cell.slice(11) } : cell);
  const records = ([keys, ...rows]) =>
    rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, asObject(row[at])])));

  test.each([
    ['a workbook', workbook(TABLES)],
    ['JSON', bytesOf(Object.fromEntries(Object.entries(TABLES).map(([name, rows]) => [name, records(rows)])))],
  ])('as %s is joined to its players and campaigns', async (_, bytes) => {
    expect(players(await merge(bytes, { campaign: 'ashby' }, played))).toEqual([
      ['ALPHA', ID],
      ['DOC', OTHER_ID],
    ]);
  });
});

test('a quotation mark that is never closed is reported with its line', async () => {
  await expect(merge('callsign,type\nA,medic\n"B,medic\nC,medic')).rejects.toThrow('at line 3');
});

describe('in an edition with equipment', () => {
  const COMPANY = { ...CAMPAIGN, edition: 'v5' };
  const kit = async (cell, heading = 'Equipment') => {
    const merged = await merge(`callsign,${heading}\nALPHA,"${cell}"`, {}, COMPANY);
    expect(merged.problems).toEqual([]);
    return { equipment: unitsOf(merged.file).ALPHA.equipment, warnings: reasons(merged.warnings) };
  };

  test.each([
    ['flak vests, Grenades - Smoke', ['Flack Vests', 'Smoke Grenades']],
    ['Flack Vests; smoke (1/1)', ['Flack Vests', 'Smoke Grenades']],
    ['- Flack Vests\n- Mines', ['Flack Vests', 'Mines']],
    ['Flack Vests, Mines, and LAW', ['Flack Vests', 'Mines', 'Lightweight Anti-armor Weapon']],
    ['Flack Vests + Mines', ['Flack Vests', 'Mines']],
    ['2x frag', ['Frag Grenades', 'Frag Grenades']],
    ['Frag Grenades (x2)', ['Frag Grenades', 'Frag Grenades']],
    ['none', undefined],
  ])('FC-32: the cell %j is %j', async (cell, equipment) => {
    expect(await kit(cell)).toEqual({ equipment, warnings: [] });
  });

  test('FC-32: an unknown item is kept as a note, and no item rejects a row', async () => {
    expect(await kit('Flack Vests, Salt and Pepper (rare, stolen)', 'Upgrades')).toEqual({
      equipment: ['Flack Vests', 'Salt and Pepper (rare, stolen)'],
      warnings: ['2: Salt and Pepper (rare, stolen) is kept as a note.'],
    });
    expect((await kit('x'.repeat(200))).equipment).toEqual(['x'.repeat(80)]);
    expect((await kit('99 mines')).warnings[0]).toBe('2: Only the first 50 of its 99 items are kept.');
  });

  test('a written roster reads back as the same units, and a running campaign takes a new item', async () => {
    const gun = { id: 'GUN', side: 'armco', type: 'artillery', at: 'A2', deployed: true };
    const file = { ...COMPANY, units: [{ ...gun, equipment: ['Shovels and Sandbags', 'Spoon, lucky'] }] };
    expect((await merge(writeRoster(file), {}, file)).rows).toMatchObject([{ outcome: 'unchanged' }]);
    const game = openGame(file, { seed: 's' });
    const before = campaignFile(game.state);
    const merged = await merge('callsign,gear\nGUN,optics', {}, before);
    for (const command of commandsBetween(before, merged.file)) game.play(REFEREE, command);
    expect(game.state.units.GUN).toMatchObject({ equipment: ['Optics'], deployed: true });
  });

  test('spent ammunition goes out and comes back, into a new campaign or a running one', async () => {
    const alpha = { id: 'ALPHA', side: 'armco', type: 'infantry', at: 'A2', equipment: ['Smoke Grenades', 'Mines'] };
    const [fresh, used] = [alpha, { ...alpha, spent: { 'Smoke Grenades': 1, Mines: 1 } }].map((each) => ({
      ...COMPANY,
      units: [each],
    }));
    const csv = writeRoster(used);
    expect(unitsOf((await merge(csv, {}, { ...COMPANY, units: [] })).file)).toEqual(unitsOf(used));

    const game = openGame(fresh, { seed: 's' });
    for (const [text, spent] of [
      [csv, used.units[0].spent],
      ['callsign,ammo spent\nALPHA,smoke: 1', { 'Smoke Grenades': 1 }],
      ['callsign,ammo spent\nALPHA,0', undefined],
    ]) {
      const before = campaignFile(game.state);
      for (const command of commandsBetween(before, (await merge(text, {}, before)).file)) game.play(REFEREE, command);
      expect(game.state.units.ALPHA.spent).toEqual(spent);
    }
    expect((await merge('callsign,ammo spent\nALPHA,spoon: 1', {}, fresh)).problems).toHaveLength(1);
  });

  test("each of the roster bot's types is a type of its own", async () => {
    // prettier-ignore
    const types = {
      INFANTRY: 'infantry', MEDIC: 'medic', ENGINEER: 'engineer', ARTILLERY: 'artillery', LIGHT_VEHICLE: 'light-vehicle',
      INFANTRY_VEHICLE: 'ifv', MAIN_TANK: 'main-battle-tank', LIGHT_MECH: 'light-mech', LOGISTIC: 'logistics', FIGHTER: 'fighter',
      BOMBER: 'bomber', VTOL: 'vtol', HAT: 'air-transport',
    };
    const rows = Object.keys(types).map((type, index) => `U${index},${type}`);
    const merged = await merge(['callsign,unit_type', ...rows].join('\n'), {}, COMPANY);
    expect(merged.rows.map((row) => row.unit.type)).toEqual(Object.values(types));
  });

  test('an edition without it neither reads nor writes the column', async () => {
    expect((await merge('callsign,equipment\nALPHA,Mines')).rows).toMatchObject([{ outcome: 'unchanged' }]);
    expect(writeRoster(CAMPAIGN)).not.toMatch(/equipment|deployed/);
  });
});
