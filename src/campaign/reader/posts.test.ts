import { describe, expect, test } from 'vitest';
import { readOrders, readPosts, roundOf, splitChannel } from './index.ts';
import { channel, FIELD, gameOf, SCENARIO, summary, template } from './testing/field.ts';

const ASSAULT = template('BISON', 'E3', 'Assault');
const posted = (text) => summary(channel(['ash', text]));

describe('MC-48: the template, however it is typed', () => {
  test.each([
    '**Unit Callsign:** BISON\n**Unit Type:** MBT\n**Current Location:** C3\n**Movement:** E3\n**Action:** Assault',
    '__Callsign__: *bison*\n__Move__: `E3`\n__Order__: ||Assault||',
    '- Callsign - BISON\n- Movement - E3\n- Action - Assault',
    '1. Callsign = BISON\n2) Movement = E3\n3. Action = Assault',
    '1. BISON\n2. Tank\n3. C3\n4. E3\n5. Assault',
    '🪖 Callsign → BISON <:tank:1234>\n🧭 Movement → C3 ➡️ E3\n⚔️ Action → Assault :fire:',
    'Callsign\tBISON\nMovement\tE3\nAction\tAssault',
    'Callsign | BISON\nMovement | E3\nAction | Assault',
    '[Callsign] BISON\n[Movement] E3\n[Action] Assault',
    'Unit Callsign BISON\nMovement C3 to E3\nAction Assault',
    'Callsign BISON | Movement E3 | Action Assault',
    'CS: BISON / Loc: C3 / Mvmt: E3 / Act: Assault',
    'Callsign: BISON; Movement: E3; Action: Assault; RP: Action: hold',
    'Unit Callsign: BISON Unit Type: Tank Current Location: C3 Movement: E3 Action: Assault',
    'Callsign - BISON, Move - E3, Action - Assault',
    'Calsign: BISON\nCurent Loaction: C3\nMovment: E3\nActoin: Assault',
    'Action: Assault\nMovement: E3\nCallsign: BISON',
    'Callsign:\nBISON\nMovement:\nE3\nAction:\nAssault',
    '**Callsign**\nBISON\n\n**Movement**\nE3\n\n**Action**\nAssault',
    '```yaml\nCallsign: BISON\nMovement: E3\nAction: Assault\n```',
    '```ansi\n\u001b[1;32mCallsign:\u001b[0m BISON\nMovement: \u001b[31mE3\u001b[0m\nAction: Assault\n```',
    '>>> Callsign: "Bison" (MBT)\nMovement: E3 (edited)\nAction: Assault <@123456>',
    '## BISON\nMovement: E3\nAction: Assault',
    '**BISON** - Main Battle Tank\nMove: E3\nAction: Assault',
    'BISON | Move: E3 | Action: Assault',
    'Orders for BISON:\nassault E3',
    'Unit: BISON\nFrom: C3\nTo: E3\nOrder type: Assault',
    'Name: Sam\nCallsign: BISON\nUnit: Tank\nHP: 3/3\nDestination: E3\nAction: Assault\nNotes: may hold next week',
    'Who goes there: BISON\nParked at: C3\nRolling to: E3\nMischief: Assault',
    'Callsign: BISON\nOrder: Assault\nTarget: E3',
    'Callsign: BISON\nMovement: E3\nAction: Assault\ngood luck everyone, dig in if you can',
    'ＣＡＬＬＳＩＧＮ： BISON\nMovement:\u00a0E3\nAction:\u200b Assault',
  ])('%j', (text) => {
    expect(posted(text)).toEqual({ BISON: 'assault E3' });
  });

  test('several units share a post, whichever field comes first', () => {
    const both = { BISON: 'assault E3', 'FOX-1': 'dig in' };
    expect(posted(`${ASSAULT}\nRP: Go!\n${template('Fox one', 'none', 'dig in')}`)).toEqual(both);
    expect(posted('Move: E3\nAction: Assault\nUnit: BISON\n\nMove: none\nAction: dig in\nUnit: FOX-1')).toEqual(both);
    expect(posted('BISON\nMove: E3\nAction: Assault\nRP: Go!\nFOX-1\nAction: dig in')).toEqual(both);
  });

  test('a template may be split over two posts, with talk in between', () => {
    const text = channel(
      ['ash', 'Callsign: BISON\nMovement: E3'],
      ['birch', 'Action: lol'],
      ['ash', 'Action: Assault'],
    );
    expect(summary(text)).toEqual({ BISON: 'assault E3' });
  });

  test("a campaign's own field names and places can be taught", () => {
    const options = { fieldNames: { Beast: 'callsign', Tale: 'rp' }, places: [{ name: 'The Gap', at: [54, 30] }] };
    expect(summary('Beast: BISON\nMove: to the gap\nTale: assault D4', FIELD, options)).toEqual({
      BISON: 'advance E3',
    });
  });
});

describe('MC-49: callsigns', () => {
  test.each([
    ['iron-duke', { 'Iron Duke': 'hold' }],
    ['fox1', { 'FOX-1': 'hold' }],
    ['Sgt. "Bison" Jones', { BISON: 'hold' }],
    ['FOX-1 and 2', { 'FOX-1': 'hold', 'FOX-2': 'hold' }],
    ['BISNO', { BISON: 'hold !' }],
    ['Duke', { 'Iron Duke': 'hold !' }],
    ['FOX', { nobody: '?' }],
    ['FOX-3', { nobody: '?' }],
    ['WALRUS', { nobody: '?' }],
    ['<your callsign>', {}],
  ])('%s', (callsign, expected) => {
    expect(posted(template(callsign, 'none', 'hold'))).toEqual(expected);
  });

  test('a repeated letter is not a slip for every short callsign', () => {
    const { state } = gameOf({ units: [{ id: 'A', side: 'blue', type: 'infantry', at: 'B2' }] });
    expect(summary('ZZZ advance C2', state)).toEqual({ nobody: '?' });
    expect(summary('AAA advance C2', state)).toEqual({ A: 'advance C2 !' });
  });

  test('a stale location or type is a warning, and the move counts from the true position', () => {
    expect(posted('Callsign: BISON\nLocation: B3\nMovement: 1 east')).toEqual({ BISON: 'advance D3 !' });
    expect(posted('Callsign: BISON\nLocation: B3\nMovement: B3 D3 E3')).toEqual({ BISON: 'advance D3 E3 !' });
    expect(posted('Callsign: BISON\nType: Infantry\nMovement: D3')).toEqual({ BISON: 'advance D3 !' });
  });

  test('a label that is also a callsign is whichever the order needs', () => {
    expect(summary('RAVEN air strike K2\nFERRET maneuver tile K2')).toMatchObject({ RAVEN: 'air strike K2' });
    expect(summary('FOX-2 assault K2')).toEqual({ 'FOX-2': '?' });
  });
});

describe('MC-49: sentences and chat', () => {
  test.each([
    ['Bison will advance to E3 and face east', 'advance E3 facing E'],
    ['BISON is moving to E3.', 'advance E3'],
    ['BISON: C3 -> E3, assault', 'assault E3'],
    ['BISON ? E3', 'advance E3'],
    ['This is Bison, holding position', 'hold'],
    ['BISON (MBT) at C3 rushes to G3', 'maneuver G3'],
    ['bison is going to assault E3 this round!', 'assault E3'],
    ['BISON / MBT / C3 / E3 / Assault', 'assault E3'],
    ['BISSON advance E3', 'advance E3 !'],
    ['BISON will go to D3 or E3', '?'],
    ['BISON defends C3', 'hold'],
    ["I'll move BISON to E3", 'advance E3'],
    ['BISON sets off for E3', 'advance E3'],
    ['BISON east then south', 'advance D3 D4'],
    ['BISON gallivants about E3', '?'],
    ['Advance to E3 - BISON', '?'],
    ['BISON defends D3', '?'],
    ['BISON - no movement, weapons free', 'hold'],
    ['BISON stays behind the quarry', 'hold'],
    ['BISON watches the road to E3', 'hold'],
  ])('%s', (text, expected) => {
    expect(posted(text)).toEqual({ BISON: expected });
  });

  test.each([
    'BISON are you going to D4?',
    'BISON going to D4?',
    'BISON moved to D4 last round',
    'BISON was at D4',
    'BISON is at C3',
    'BISON might assault D4',
    'BISON should dig in',
    'BISON can you cover D4',
    'BISON hold on a sec',
    'BISON, hold my beer',
    'BISON will assault D4 next round',
    'BISON assault on D4 looks risky',
    'BISON is a beast',
    'BISON hates D4',
    'BISON stays in character',
    'I think BISON should go to D4',
    'watch out for D4',
    'Z1 is advancing to E4',
    'Movement is slow in the woods near D4',
    'someone bombard F6 please',
    '~~BISON advance D4~~',
    'Unit Callsign:\nUnit Type:\nCurrent Location:\nMovement:\nAction:\nRP:',
    `For example:\n${template('BISON', 'D4', 'Advance')}`,
  ])('%j changes nothing', (text) => {
    expect(summary(channel(['ash', ASSAULT], ['ash', text]))).toEqual({ BISON: 'assault E3' });
  });

  test("a request, a quotation or a reply's preview does not replace a player's order", () => {
    const first = template('BISON', 'D3', 'Advance');
    const after = (text) => summary(channel(['ash', first], ['ash', ASSAULT], ['birch', text], ['cedar', 'yes']));
    expect(after('BISON, move to D4 please')).toEqual({ BISON: 'assault E3' });
    expect(after(`${first.replace(/^/gm, '> ')}\nwhy?`)).toEqual({ BISON: 'assault E3' });
    expect(after(`hm\n@ash\n${first.replaceAll('\n', ' ')}`)).toEqual({ BISON: 'assault E3' });
  });

  test('MC-51: the text of a special order in a sentence starts at its verb', () => {
    expect(posted('BISON is going to search the wreck at C4')).toEqual({ BISON: 'special search the wreck at C4' });
    expect(posted('BISON: search the wreck')).toEqual({ BISON: 'special search the wreck' });
  });

  test('RP is kept, and never read as an order', () => {
    const rp = 'Quiet.\nAction: hold\nFOX-1 advance E5';
    const { orders, warnings } = readOrders(FIELD, channel(['ash', `${ASSAULT}\nRP: ${rp}`]));
    expect(orders.map(({ order }) => order)).toEqual([{ unit: 'BISON', type: 'assault', path: [[54, 30]], rp }]);
    expect(warnings).toEqual([]);
  });

  test('a file mixes templates, short notation and comments', () => {
    const text = `# FOX-2 hold\n${ASSAULT}\nRP: Go!\n\nfox-1 DIG IN # for now\nORGAN bombard F6; TAXI hold\nWALRUS advance C2\nCAMEL frobnicate C4`;
    expect(summary(text)).toEqual({
      BISON: 'assault E3',
      'FOX-1': 'dig in',
      ORGAN: 'bombard F6',
      TAXI: 'hold',
      CAMEL: '?',
      nobody: '?',
    });
  });
});

describe('MC-49: what is said of other units', () => {
  test('talk that goes on about a unit is offered as its order, and replaces none', () => {
    const talk = ['birch', 'the left looks thin\nand BISON is going to D3'];
    expect(summary(channel(talk))).toEqual({ BISON: '?' });
    expect(summary(channel(['ash', ASSAULT], talk))).toEqual({ BISON: 'assault E3' });
    expect(summary(channel(talk, ['ash', 'BISON assault E3']))).toEqual({ BISON: 'assault E3' });
  });

  test("the same words after an order are its author's next", () => {
    expect(posted('FOX-1 dig in\nand BISON is going to D3')).toEqual({ 'FOX-1': 'dig in', BISON: 'advance D3' });
  });

  test('a unit spoken of within an order is not passed over, and keeps an order of its own', () => {
    const both = 'FOX-1 holds while BISON moves up to D3';
    expect(posted(both)).toEqual({ 'FOX-1': 'hold', BISON: 'advance D3' });
    expect(posted('FOX-1 holds as BISON moves up to D3')).toEqual({ 'FOX-1': 'hold', BISON: '?' });
    expect(summary(channel(['ash', ASSAULT], ['birch', both]))).toEqual({ 'FOX-1': 'hold', BISON: 'assault E3' });
  });

  test.each([
    ['FOX-1 to E5, FOX-2 to E6', '', 'advance E5', 'advance E6'],
    ['E5', 'FOX-1 assaults and FOX-2 advances', 'assault E5', 'advance E5'],
    ['E5, E6', '', '?', '?'],
  ])('one template for two units, Movement "%s", Action "%s"', (movement, action, first, second) => {
    expect(posted(template('FOX-1, FOX-2', movement, action))).toEqual({ 'FOX-1': first, 'FOX-2': second });
  });

  test('numbered callsigns may share their name', () => {
    expect(posted('FOX-1/2 dig in')).toEqual({ 'FOX-1': 'dig in', 'FOX-2': 'dig in' });
  });

  test('a row of a table may start with "none"', () => {
    const table = '| Callsign | Move | Action |\n|---|---|---|\n| FOX-1 | E5 | advance |\n| FOX-2 | none | dig in |';
    expect(posted(table)).toEqual({ 'FOX-1': 'advance E5', 'FOX-2': 'dig in' });
  });

  test('a step is not taken for a callsign that it happens to spell', () => {
    const units = [...SCENARIO.units, { id: 'E-1', side: 'blue', type: 'infantry', at: 'A1' }];
    expect(summary(template('BISON', '1E 1S', ''), gameOf({ units }).state)).toEqual({ BISON: 'advance D3 D4' });
  });
});

describe('MC-5: later posts', () => {
  test.each([
    [template('BISON', 'D3', 'Advance'), { BISON: 'advance D3' }],
    [template('BISON', 'D3 or D4', 'Advance'), { BISON: '?' }],
    ['no wait, D4', { BISON: 'assault D4' }],
    ['actually make that a rush', { BISON: 'maneuver E3' }],
    ['D4 not E3 sorry', { BISON: 'assault D4' }],
    ['not E3, D4', { BISON: 'assault D4' }],
    ['changed to D4', { BISON: 'assault D4' }],
    ['one more east', { BISON: 'assault E3 !' }],
    ['hold instead', { BISON: 'hold' }],
    ['sorry, BISON to D4', { BISON: 'assault D4' }],
    ['Movement: D4', { BISON: 'assault D4' }],
    ['cancel that', {}],
    ['BISON: cancel my order', {}],
    ['Callsign: BISON\nRP: The crew sang.', { BISON: 'assault E3' }],
    ['actually D4 is a trap', { BISON: 'assault E3' }],
    ['actually maybe D4', { BISON: 'assault E3 !' }],
  ])('%j', (text, expected) => {
    expect(summary(channel(['ash', ASSAULT], ['birch', 'no wait, C5'], ['ash', text]))).toEqual(expected);
  });

  test('reading a post twice changes nothing', () => {
    const first = splitChannel(channel(['ash', ASSAULT], ['birch', template('FOX', 'E5', '')]));
    const second = splitChannel('BISON hold');
    expect(readOrders(FIELD, [...first, ...second, ...first])).toEqual(readOrders(FIELD, [...first, ...second]));
  });

  test('a new post replaces a pending order, and the rest stand', () => {
    const earlier = ['BISON', 'TAXI'].map((unit) => ({ unit, type: 'hold' }));
    expect(summary(ASSAULT, FIELD, { earlier })).toEqual({ BISON: 'assault E3', TAXI: 'hold' });
  });

  test('an order from someone who does not command the unit changes nothing', () => {
    const mayOrder = ({ author }) => author === 'ash';
    const text = channel(['ash', ASSAULT], ['birch', template('BISON', 'none', 'hold')]);
    expect(summary(text, FIELD, { mayOrder })).toEqual({ BISON: 'assault E3', nobody: '?' });
  });

  test('a standing order is listed as carried, until a problem ends it', () => {
    const game = gameOf();
    game.play('@referee', { type: 'resolve', ...roundOf(readOrders(game.state, 'CAMEL advance B1 until I arrive')) });
    expect(readOrders(game.state, '').orders).toMatchObject([{ plan: { unit: 'CAMEL', carried: true }, line: null }]);
    expect(readOrders(game.state, 'CAMEL advance B1 or A1').orders).toEqual([]);
  });
});

describe('MC-15: groups', () => {
  const plans = (text) =>
    Object.fromEntries(
      readOrders(FIELD, text).orders.map(({ plan }) => [plan.unit, `${plan.type} ${plan.tile} ${plan.group}`]),
    );

  test('a list of callsigns is a group, which others join in any order of posting', () => {
    const shared = 'assault E5 FOX-1, FOX-2';
    expect(plans('STITCH with FOX-2\nFOX-1, FOX-2 assault E5')).toEqual({
      'FOX-1': shared,
      'FOX-2': shared,
      STITCH: shared,
    });
  });

  test.each(['STITCH with Z1', 'STITCH with STITCH'])("%s is the joiner's problem", (line) => {
    expect(readOrders(FIELD, line).problems).toMatchObject([{ unit: 'STITCH', rule: 'MC-15' }]);
  });

  test('a group is joined by its name', () => {
    const text = `${template('STITCH', 'follow Strike Team', 'heal people')}\n${template('FOX-1', 'E5', 'Assault')}\nGroup: strike team`;
    expect(plans(text).STITCH).toBe('assault E5 strike team');
  });

  test('a unit that names a destination and a companion joins only if they agree', () => {
    expect(plans('STITCH move to E5 with FOX-1\nFOX-1 assault E5').STITCH).toBe('assault E5 FOX-1');
    expect(plans('STITCH move to D6 with FOX-1\nFOX-1 assault E5').STITCH).toBe('advance D6 undefined');
    expect(plans('FOX-1 assault E5 with FOX-2\nFOX-2 assault E5 with FOX-1')['FOX-2']).toBe('assault E5 FOX-1');
  });

  test("a joiner's own order type must be the group's", () => {
    expect(summary(`FOX-1 advance E5\n${template('FOX-2', 'with FOX-1', 'Assault')}`)['FOX-2']).toBe('?');
  });

  test('a join is read before its leader posts, and is a problem if it never does', () => {
    const text = 'STITCH follow FOX-1, stay with the group';
    expect(readPosts(FIELD, text)[0].order).toEqual({ unit: 'STITCH', type: 'join', with: 'FOX-1', standing: true });
    expect(summary(text)).toEqual({ STITCH: '?' });
  });
});

test("MC-7: a side's reading is the same whether or not a hidden unit exists", () => {
  const text = 'RAVEN air strike GHOST\nFERRET move to GHOST\nGHOST hold\nZ1 hold';
  const without = gameOf({ units: SCENARIO.units.filter(({ id }) => id !== 'GHOST') });
  const reading = readOrders(gameOf().view('blue'), text);
  expect(reading).toEqual(readOrders(without.view('blue'), text));
  expect(reading.orders).toEqual([]);
});
