import { describe, expect, test } from 'vitest';
import { BATTLEGROUPS, missionOrders, missionScenario } from '../../../test/support/mission.ts';
import { openGame } from '../../formats/game-file.ts';
import { REFEREE } from '../../kernel/index.ts';
import { isOwnWords } from '../channel/index.ts';
import { roundReport } from '../report/index.ts';
import { campaign, resolved, unit } from '../report/testing/round.ts';
import { Mailbag, placeFor, withNotice } from './index.ts';

function mailbagOf(game, orders, more = {}) {
  const { replay, report } = resolved(game, orders, more);
  return new Mailbag(replay('armco'), { dice: report().dice });
}

const linesOf = ({ messages }) => messages.flatMap((text) => text.split('\n').filter((line) => line.includes('**')));

describe.each(['wiki', 'v5'])('a mission of the real size, in the %s edition', (edition) => {
  const game = openGame(missionScenario(edition), { seed: 'dispatch', pictures: {} });
  const dice = game.diceKey();
  game.play(REFEREE, { type: 'resolve', orders: missionOrders(game.state) });
  const replay = game.replay('company', { round: 1, entries: 0 });
  const mailbag = new Mailbag(replay, { dice });
  const { headline, battlegroups } = withNotice(mailbag.dispatches(), '⏰'.padEnd(79, '.'));
  const membersOf = (name) => Object.values(game.state.units).filter(({ battlegroup }) => battlegroup === name);

  test('has a headline, and for each battlegroup at most three messages with a whole line for every unit', () => {
    expect(battlegroups.map(({ name }) => name)).toEqual(BATTLEGROUPS.toSorted());
    for (const dispatch of battlegroups) {
      expect(dispatch.messages.length).toBeLessThanOrEqual(3);
      const named = linesOf(dispatch).map((line) => line.split('**')[1]);
      expect(named.sort()).toEqual(
        membersOf(dispatch.name)
          .map(({ id }) => id)
          .sort(),
      );
      expect(dispatch.messages.join()).not.toContain('…');
    }
    for (const text of [headline, ...battlegroups.flatMap(({ messages }) => messages)]) {
      expect(text.length).toBeLessThanOrEqual(2000);
      expect(isOwnWords(text), 'it is not read as orders when the channel is pasted back').toBe(true);
    }
  });

  test("has every unit on exactly one of its battlegroup's maps, where a tile is at least 35 of 350 pixels", () => {
    for (const name of BATTLEGROUPS) {
      const closeUps = mailbag.closeUps(name);
      expect(closeUps.flatMap(({ own }) => own).sort()).toEqual(
        membersOf(name)
          .map(({ id }) => id)
          .sort(),
      );
      for (const { own, crop } of closeUps) {
        expect((350 * game.state.board.grid.size) / (crop[2] - crop[0])).toBeGreaterThanOrEqual(35);
        const isIn = ([x, y]) => x > crop[0] && y > crop[1] && x < crop[2] && y < crop[3];
        expect(own.filter((id) => !isIn(game.state.units[id].at))).toEqual([]);
      }
    }
  });

  test('has its long front told as several fights, with each loss told once', () => {
    const { engagements } = roundReport(replay, { dice });
    const fates = engagements.map(({ outcomes }) => outcomes.filter((text) => !/unharmed|brawl/.test(text)));
    expect(engagements.length).toBeGreaterThan(6);
    expect(Math.max(...fates.map(({ length }) => length))).toBeLessThanOrEqual(25);
    const told = fates.flat().map((text) => text.split(' ')[0]);
    expect(new Set(told).size).toBe(told.length);
    expect(told).toEqual(
      expect.arrayContaining(replay.seen.flatMap((event) => (event.type === 'damaged' ? event.unit : []))),
    );
  });
});

test('a line says where a unit is, what it did, what it suffered, and why an order failed', () => {
  const game = campaign([
    unit('ALPHA armco infantry B2'),
    unit('BRAVO armco infantry A9'),
    unit('DOOMED armco infantry H8', { health: 1 }),
    unit('IDLE armco infantry A11'),
    unit('FANG raiders infantry D2'),
    unit('CLAW raiders infantry H9'),
  ]);
  const [dispatch] = mailbagOf(game, 'ALPHA advance C2\nBRAVO orbit\nIDLE hold').dispatches().battlegroups;
  expect(dispatch).toMatchObject({ battlegroup: null, name: 'Armco' });
  expect(linesOf(dispatch)).toEqual([
    '**ALPHA** C2, 2/6 FS. Moved from B2. Hit FANG for 4 FS. Lost 4 FS to FANG.',
    expect.stringMatching(/^\*\*BRAVO\*\* A9, 6\/6 FS\. Order not followed: .+/),
    '💀 **DOOMED** H8, destroyed. Sent nothing. Hit CLAW for 1 FS. Lost 1 FS to CLAW.',
    '**IDLE** A11, 6/6 FS. Held.',
  ]);
});

test('thirty units with the longest callsigns and long rulings still fit three messages, and say that there is more', () => {
  const ids = Array.from({ length: 30 }, (_, index) => `${'W_'.repeat(19)}${10 + index}`);
  const game = campaign(ids.map((id) => unit(`${id} armco infantry B2`, { battlegroup: '@everyone **x**' })));
  const overrules = Object.fromEntries(
    ids.map((id) => [id, { outcome: { health: 3 }, note: 'It rains on. '.repeat(90) }]),
  );
  const [dispatch] = mailbagOf(game, '', { overrules }).dispatches().battlegroups;
  expect(dispatch.messages.map(({ length }) => length <= 2000)).toEqual([true, true, true]);
  expect(linesOf(dispatch).filter((line) => /^\*\*W.*3\/6 FS.*The GM overruled.*…$/.test(line))).toHaveLength(30);
  expect(dispatch.messages.at(-1)).toContain('goes on in the full report');
  expect(dispatch.messages.join()).not.toContain('@everyone');
});

test('passengers are on the map with their transport, units in orbit are listed, and the far-flung get maps of their own', () => {
  const game = campaign(
    [
      unit('MULE armco ifv B2', { passengers: ['RIDER'] }),
      unit('RIDER armco infantry'),
      unit('HAWK armco fighter', { layer: 'orbit' }),
      unit('SCOUT armco infantry Z20'),
    ],
    { map: { columns: 26, rows: 20 } },
  );
  const closeUps = mailbagOf(game, '').closeUps(null);
  expect(closeUps.map(({ own }) => own)).toEqual([['MULE', 'RIDER'], ['SCOUT']]);
  expect(closeUps[0].elsewhere).toMatchObject([{ place: 'in orbit', tokens: [{ id: 'HAWK' }] }]);
});

test('a short story is in the headline, and a long one follows it whole', () => {
  const long = Array.from({ length: 600 }, (_, index) => `word${index}`).join(' ');
  const interludes = [
    { stage: 'start', text: 'Dawn comes.' },
    { stage: 'end', text: long },
  ];
  const { headline, stories } = mailbagOf(campaign([unit('ALPHA armco infantry B2')]), '', { interludes }).dispatches();
  expect(headline).toContain('> Dawn comes.');
  expect(
    stories[0].messages
      .join(' ')
      .match(/word\d+/g)
      .join(' '),
  ).toBe(long);
  expect(stories[0].messages.filter((text) => text.length > 2000 || !isOwnWords(text))).toEqual([]);
});

test('every objective is in the headline, and a dispatch has those near it and its own stories', () => {
  const units = [
    unit('ALPHA armco infantry B2', { battlegroup: 'North' }),
    unit('BRAVO armco infantry B11', { battlegroup: 'South' }),
  ];
  const game = campaign(units, { objectives: [{ id: 'mill', name: 'The Mill', at: 'C2' }] });
  const interludes = [{ stage: 'end', text: 'A runner finds you.', battlegroups: ['South'] }];
  const { headline, battlegroups } = mailbagOf(game, 'ALPHA advance C2', { interludes }).dispatches();
  const texts = [headline, ...battlegroups.map(({ messages }) => messages.join())];
  expect(texts.map((text) => text.includes('The Mill (C2): Held by Armco. It was not held.'))).toEqual([
    true,
    true,
    false,
  ]);
  expect(texts.map((text) => text.includes('A runner finds you.'))).toEqual([false, false, true]);
});

test("an order under a pasted dispatch makes the message its author's", () => {
  const [{ messages }] = mailbagOf(campaign([unit('ALPHA armco infantry B2')]), '').dispatches().battlegroups;
  expect(isOwnWords(`${messages[0]}\nALPHA advance C2`)).toBe(false);
});

test("a dispatch goes to its own place, then its orders channel, then its side's, and never to another side's", () => {
  const [own, orders, side] = [
    { side: 'a', battlegroup: 'N' },
    { side: 'a', battlegroup: 'N', channel: '1' },
    { side: 'a' },
  ];
  expect(placeFor({ reports: [side, own], channels: [orders] }, 'a', 'N')).toBe(own);
  expect(placeFor({ reports: [side], channels: [orders] }, 'a', 'N')).toBe(orders);
  expect(placeFor({ reports: [side, own], channels: [orders] }, 'a', 'S')).toBe(side);
  expect(placeFor({ reports: [side, own], channels: [orders] }, 'b', 'N')).toBeUndefined();
});

test('what is new in the mission is quoted, and no request or overrule goes untold', () => {
  const units = [unit('ALPHA armco infantry B2'), unit('TOAD armco infantry J9'), unit('FANG raiders infantry C2')];
  const game = campaign(units);
  game.play(REFEREE, {
    type: 'set-briefing',
    was: '# Orders\nHold the mill.',
    text: '# Orders\nHold the mill. Then **blow** the bridge.',
  });
  game.play(REFEREE, { type: 'set-objective', objective: { id: 'Well', at: 'A1', text: 'Draw water.' } });
  const overrules = { FANG: { damage: 0 } };
  const { headline, battlegroups } = mailbagOf(game, 'Callsign: TOAD\nAction: search the wreck', {
    overrules,
  }).dispatches();
  expect(headline).toContain('The briefing now says: “Then blow the bridge.”');
  expect(headline).toContain('It is new. “Draw water.”');
  expect(headline).toContain('2 standing. This round: 0 damaged');
  expect(linesOf(battlegroups[0])).toEqual([
    expect.stringContaining('The GM overruled the attack by FANG: no damage.'),
    expect.stringContaining('Asked the GM, who gave no ruling: search the wreck.'),
  ]);
});
