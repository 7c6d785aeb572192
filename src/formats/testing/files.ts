import { strToU8, zipSync } from 'fflate';

/** Small files of our own, in the shapes that other tools write. */

export const bytesOf = (value) => strToU8(typeof value === 'string' ? value : JSON.stringify(value, null, 2));

export const CAMPAIGN = {
  ruleset: 'meta-campaign',
  round: 6,
  map: { columns: 10, rows: 8 },
  sides: [{ id: 'armco' }, { id: 'raiders' }],
  units: [
    { id: 'ALPHA', side: 'armco', type: 'infantry', at: 'B2', health: 4, battlegroup: 'Anvil' },
    { id: 'TAXI', side: 'armco', type: 'ifv', at: 'C2', passengers: ['BRAVO'] },
    { id: 'BRAVO', side: 'armco', type: 'infantry' },
    { id: 'R1', side: 'raiders', type: 'infantry', at: 'H2' },
  ],
};

/** A picture of one pixel. */
export const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** An xlsx file. A cell is text, `{ number: '4' }` with the digits as a spreadsheet stored them, or `{ xml }`. */
export function workbook(tabs, more = {}) {
  const names = Object.keys(tabs);
  const cell = (value, address) =>
    value.xml ??
    (value.number
      ? `<c r="${address}"><v>${value.number}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`);
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${index + 1}`)).join('')}</row>`;
  const schemas = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${schemas}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="t${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => `<Relationship Id="t${index}" Type="${schemas}/worksheet" Target="worksheets/sheet${index + 1}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${tabs[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...more,
  };
  const files = Object.entries(parts).map(([name, text]) => [name, bytesOf(text)]);
  return zipSync(Object.fromEntries(files), { mtime: '2026-01-01' });
}

export const BLUE = { r: 0.118, g: 0.53, b: 1 };
export const RED = { r: 0.856, g: 0.1, b: 0.094 };

export const token = (Nickname, posX, posZ, more = {}) => ({
  GUID: 'a1b2c3',
  Name: 'Custom_Token',
  Nickname,
  Transform: { posX, posY: 1.1, posZ, rotY: 0, scaleX: 1 },
  ColorDiffuse: BLUE,
  ...more,
});

/** Under `CAMPAIGN` by default, ALPHA is at C3 and R1 at H2. */
export const SAVE = {
  SaveName: 'Week 6',
  Grid: {},
  LuaScript: 'print("posX: 1") -- é',
  ObjectStates: [
    token('The map', 0, 0, { Name: 'Custom_Tile', Locked: true }),
    token('[b]alpha[/b] (Infantry)', -30, 18, { Description: 'FS 3/6' }),
    token('R1', 30, 30, { ColorDiffuse: RED }),
    token('Raider tank', 42, -6, { ColorDiffuse: { r: 1, g: 0, b: 0 }, Description: 'Hits 2' }),
    token('Reserves', 50, 0, { Name: 'Bag', ContainedObjects: [token('ALPHA', 1, 1)] }),
  ],
};

const path = (...points) => points.map(([x, y]) => ({ x, y }));

export const UVTT = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 4, y: 3 }, pixels_per_grid: 64 },
  line_of_sight: [path([8, 21], [12, 21], [12, 30], [13, 30], [13, 22]), path([0, 0], [5, 0])],
  portals: [
    { bounds: path([12, 21], [13, 21]), closed: false },
    { bounds: path([1, 1], [2, 1]), closed: true },
  ],
  image: PNG,
};

/** A channel in each of the four forms that it is exported in. Each message is `[day of March, author, text]`. */
export function exportsOf(messages) {
  const time = (day) => `2026-03-${String(day).padStart(2, '0')}T18:00:00.000+01:00`;
  const id = (day) => String(BigInt(Date.parse(time(day)) - Date.UTC(2015, 0, 1)) << 22n);
  const rule = '='.repeat(62);
  const common = ([day, , content]) => ({ id: id(day), timestamp: time(day), content, attachments: [] });
  return {
    json: JSON.stringify(
      {
        guild: {},
        channel: {},
        messages: messages.map((said) => ({
          ...common(said),
          type: 'Default',
          author: { id: '7', name: 'x', nickname: said[1], isBot: false },
        })),
      },
      null,
      2,
    ),
    archive: JSON.stringify(messages.map((said) => ({ ...common(said), author: { id: '7', username: said[1] } }))),
    csv: [
      'AuthorID,Author,Date,Content,Attachments,Reactions',
      ...messages.map(([day, author, text]) => `"7","${author}","${time(day)}","${text.replaceAll('"', '""')}","",""`),
    ].join('\r\n'),
    text: [
      `${rule}\nGuild: Test\nChannel: orders\n${rule}\n`,
      ...messages.map(([day, author, text]) => `[${day}/3/2026 18:00] ${author}\n${text}\n\n{Reactions}\nthumbsup\n\n`),
      `${rule}\nExported ${messages.length} message(s)\n${rule}\n`,
    ].join('\n'),
  };
}

export const CHANNEL = [
  [1, 'gm', '**Round 5 is open**'],
  [2, 'one', 'TAXI advance D2'],
  [8, 'gm', '@everyone Round 6 is now open! Like this:\nTAXI advance C3'],
  [9, 'two', '**Callsign:** ALPHA\n**Movement:** Advance to B3\n**RP:** "Onward", he said'],
  [10, 'gm', 'Reminder: round 6 is open until Friday. Round 7 opens on Monday.'],
  [15, 'gm', '# Round 7'],
  [16, 'two', 'ALPHA advance A2'],
];
