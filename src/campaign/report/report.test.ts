import { describe, expect, test } from 'vitest';
import { REFEREE, SPECTATOR } from '../../kernel/index.ts';
import { reportHtml, reportMarkdown, unitAccount } from './index.ts';
import { campaign, resolved, unit } from './testing/round.ts';

const ALPHA = unit('ALPHA armco infantry B2');
const FANG = unit('FANG raiders infantry D2');

describe("a unit's account", () => {
  test('tells its order, move, attack and losses in turn', () => {
    const { story, account } = resolved(campaign([ALPHA, FANG]), 'ALPHA advance C2', { rolls: { FANG: [2] } });
    expect(story('ALPHA')).toEqual([
      'Ordered: Advance to C2.',
      'Moved 12 inches from B2 to C2.',
      'Fired on FANG at D2 for 4 FS.',
      'Fired on by FANG for 2 FS.',
      'Down to 4 FS.',
    ]);
    expect(account('ALPHA')).toMatchObject({ place: 'C2', health: { before: 6, after: 4, full: 6, counts: 'FS' } });
  });

  test('MC-5: tells an order to hold from silence, and both from a problem', () => {
    const game = campaign([ALPHA, unit('BRAVO armco infantry B3'), unit('TITAN armco main-battle-tank B4')]);
    const { story, report } = resolved(game, 'ALPHA hold\nTITAN dig in');
    expect(story('ALPHA')).toEqual(['Ordered to hold.']);
    expect(story('BRAVO')).toEqual(['Sent nothing, so held.']);
    expect(story('TITAN')[0]).toBe('Its order could not be followed, so it held.');
    expect(report().failures).toMatchObject([{ unit: 'TITAN', rules: ['MC-27'] }]);
    expect(report().battlegroups[0].summary).toContain('Order not followed: TITAN. Sent nothing: BRAVO.');
  });

  test('MC-5: says when an order was carried over', () => {
    const game = campaign([ALPHA]);
    expect(resolved(game, 'ALPHA advance E2 until I arrive').story('ALPHA')).toContain(
      'Its order carries over to the next round.',
    );
    const { account, report } = resolved(game, '');
    expect(report().round).toBe(2);
    expect(account('ALPHA').source).toBe('carried');
    expect(account('ALPHA').lines[0].text).toMatch(/^Standing order: Advance to E2/);
  });

  test("gives an attack's rules, and the report gives their basis", () => {
    const game = campaign([ALPHA, { ...FANG, at: 'C2', dugIn: true }], { structures: [{ kind: 'trench', at: 'C2' }] });
    const { account, report } = resolved(game, 'FANG dig in', { rolls: { ALPHA: [6] } });
    const attack = account('ALPHA').lines.find(({ kind }) => kind === 'attack');
    expect(attack.text).toBe('Fired on FANG at C2 for 1 FS.');
    expect(attack.working.join('\n')).toMatch(/trench/i);
    expect(report().rules.find(({ id }) => id === 'MC-36').basis).toBe('house');
  });

  test('tells support work to both the giver and the taker', () => {
    const { story } = resolved(campaign([{ ...ALPHA, health: 3 }, unit('DOC armco medic B2')]), 'DOC aid');
    expect(story('DOC')).toContain('Gave ALPHA 1 FS back.');
    expect(story('ALPHA')).toContain('Regained 1 FS from DOC.');
  });

  test('can be had alone, but not for a unit that the seat never saw', () => {
    const { replay, account } = resolved(campaign([ALPHA, unit('FAR raiders infantry L12')]), 'ALPHA hold');
    expect(unitAccount(replay('armco'), 'ALPHA')).toEqual(account('ALPHA', 'armco'));
    expect(unitAccount(replay('armco'), 'FAR')).toBeNull();
  });

  test('ends with the round in which it was destroyed', () => {
    const game = campaign([ALPHA, { ...FANG, at: 'C2', health: 1 }]);
    expect(resolved(game, '').report().casualties[0]).toMatchObject({
      unit: 'FANG',
      text: 'Infantry, Raiders, C2: destroyed.',
    });
    expect(
      resolved(game, '')
        .report()
        .units.map(({ id }) => id),
    ).toEqual(['ALPHA']);
  });
});

describe('the round', () => {
  test('is split into engagements, named for a place nearby or else for the tile', () => {
    const units = [
      ALPHA,
      { ...FANG, at: 'C2', health: 2 },
      unit('BRAVO armco infantry K11'),
      unit('CLAW raiders infantry K11'),
    ];
    const map = { columns: 12, rows: 12, places: { 'The Mill': 'C3' } };
    const { engagements, summary } = resolved(campaign(units, { map }), '').report();
    expect(engagements.map(({ name, outcomes }) => [name, outcomes])).toEqual([
      ['K11', ['BRAVO lost 4 FS to CLAW.', 'CLAW lost 4 FS to BRAVO.']],
      ['The Mill', ['FANG was destroyed by ALPHA.', 'ALPHA lost 2 FS to FANG.']],
    ]);
    expect(summary[0]).toBe('There was fighting at K11 and The Mill.');
  });

  test('tells a long front a place at a time', () => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8];
    const units = rows.flatMap((row) => [
      unit(`OURS-${row} armco infantry B${row}`),
      unit(`FOE-${row} raiders infantry C${row}`),
    ]);
    const map = { columns: 12, rows: 12, places: { Ridge: 'C2', Ford: 'C7', Faraway: 'L12' } };
    const { engagements } = resolved(campaign(units, { map }), '').report();
    expect(engagements.map(({ name, outcomes }) => `${name} ${outcomes.length}`)).toEqual(['Ford 8', 'Ridge 8']);
  });

  test("is told by battlegroup, the seat's own side first", () => {
    const game = campaign([{ ...ALPHA, battlegroup: 'North' }, unit('BRAVO armco infantry B3'), FANG]);
    const { report } = resolved(game, '');
    expect(report().battlegroups.map(({ name, units }) => [name, units])).toEqual([
      ['North', ['ALPHA']],
      ['Other units of Armco', ['BRAVO']],
      ['Raiders', ['FANG']],
    ]);
    expect(report('raiders').battlegroups[0].name).toBe('Raiders');
  });

  test('MC-51: lists a special order as waiting, until the GM rules on it', () => {
    const post = 'Callsign: ALPHA\nAction: search the wreck';
    const ruled = resolved(campaign([ALPHA]), post, { overrules: { ALPHA: { ruling: 'A map.' } } }).report();
    expect(resolved(campaign([ALPHA]), post).report().specials).toEqual([
      { unit: 'ALPHA', request: 'search the wreck', ruling: null },
    ]);
    expect(ruled.specials[0].ruling).toBe('A map.');
    expect(ruled.overrules).toEqual([]);
  });

  test('shows what the GM overruled, and keeps stale overrules apart', () => {
    const game = campaign([ALPHA, { ...FANG, at: 'C2' }, unit('BRAVO armco infantry L12')]);
    const report = resolved(game, '', { overrules: { ALPHA: { roll: 1 }, BRAVO: { roll: 6 } } }).report();
    expect(report.overrules.map(({ unit }) => unit)).toEqual(['ALPHA']);
    expect(report.stale.map(({ unit }) => unit)).toEqual(['BRAVO']);
  });

  test('gives narration only to those who were told, that from before the round too', () => {
    const game = campaign([ALPHA, FANG]);
    game.play(REFEREE, { type: 'narrate', text: 'Dawn.' });
    const { report } = resolved(game, '', {
      interludes: [{ stage: 'end', text: 'Help is near.', audience: ['raiders'] }],
    });
    expect(report().narration).toEqual([
      { text: 'Dawn.' },
      { text: 'Help is near.', stage: 'end', toldTo: ['Raiders'] },
    ]);
    expect(report('armco').narration).toEqual([{ text: 'Dawn.' }]);
  });

  test('lists bombarded tiles and effects', () => {
    const effects = [{ label: 'Sandstorm', stat: 'sight', change: -1, rounds: 2 }];
    const { ground } = resolved(campaign([unit('GUN armco artillery B2')], { effects }), 'GUN bombard E2').report();
    expect(ground.map(({ subject, text }) => `${subject}: ${text}`)).toEqual([
      'E2: Bombarded: −1 Defence for enemies of Armco.',
      'Sandstorm: −1 Sight for everyone. It lasts to the end of round 2.',
    ]);
  });

  test('MC-37: lists structures that were bombed, or that the GM placed', () => {
    const game = campaign([unit('HAWK armco bomber B2')], { structures: [{ id: 'span', kind: 'bridge', at: 'D2' }] });
    game.play(REFEREE, { type: 'place-structure', structure: { kind: 'wire', at: 'C3' } });
    const { report, story } = resolved(game, 'HAWK air strike span');
    expect(story('HAWK')).toContain('Bombed the Bridge at D2.');
    expect(report().ground.map(({ subject, text }) => `${subject}: ${text}`)).toEqual([
      'Bridge at D2: Damaged: it has 2 Hits.',
      'Razor wire at C3: New on the map.',
    ]);
  });

  test("keeps problems that name no unit for the GM's copy", () => {
    const { report } = resolved(campaign([ALPHA]), '');
    const strays = [{ unit: null, rule: 'MC-49', reason: 'Who is OGER?' }];
    expect(report(REFEREE, { strays }).failures).toHaveLength(1);
    expect(report('armco', { strays }).failures).toEqual([]);
  });

  test.each([REFEREE, 'armco', SPECTATOR])('is plain JSON for %s', (seat) => {
    const report = resolved(campaign([ALPHA, FANG]), 'ALPHA assault C2').report(seat);
    expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
  });

  test('of a thousand units has a line for each, and a summary that stays short', () => {
    const units = Array.from({ length: 1000 }, (_, at) => ({
      id: `U-${at}`,
      side: at % 2 ? 'armco' : 'raiders',
      type: 'infantry',
      at: [(at % 50) * 12 + 6, Math.floor(at / 50) * 12 + 6],
    }));
    const report = resolved(campaign(units, { map: { columns: 50, rows: 50 } }), '').report();
    expect(Math.max(...report.engagements.map(({ outcomes }) => outcomes.length))).toBeLessThanOrEqual(21);
    expect([...report.summary, report.engagements[0].summary].join(' ').length).toBeLessThan(600);
    expect(reportHtml(report).match(/<details/g)).toHaveLength(1000);
    expect(reportMarkdown(report).match(/Sent nothing, so held/g)).toHaveLength(1000);
  });
});
