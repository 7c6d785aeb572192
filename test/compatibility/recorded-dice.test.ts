import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readOrders } from '../../src/campaign/reader/index.ts';
import { openGame } from '../../src/formats/game-file.ts';
import { REFEREE, rulesetNamed, verify } from '../../src/index.ts';
import { laterRules } from '../../src/kernel/testing/later-rules.ts';
import { workspace } from '../support/cli.ts';

const stored = (id) =>
  JSON.parse(String(gunzipSync(readFileSync(new URL(`../fixtures/format-1/${id}.json.gz`, import.meta.url)))));

const FACES = /\.(?:dice|rerolls|saves|throws\.\d+\.\d+|rolls|faces)\.\d+$|\.(?:die|roll|face|card)$/;

/** One place of each kind where a save records a die or a card, found by its name and not by the code under test. */
function diceIn({ rounds }) {
  const found = new Map();
  const search = (holder, path) => {
    for (const [key, value] of Object.entries(holder)) {
      const here = `${path}.${key}`;
      if (typeof value === 'object' && value !== null) search(value, here);
      else if (FACES.test(here) && !/^(?:held|played)\./.test(here))
        found.set(here.replace(/\d+/g, 'N'), [holder, key]);
    }
  };
  for (const { entries } of rounds)
    for (const { events } of entries) for (const each of events) search(each, each.type);
  return found;
}

test.each(['meta-campaign', 'dust-tactics', 'arc-of-fire', 'halo-tactics'])(
  'after the rules of %s have changed, an edited die or card is still caught',
  (id) => {
    const [ruleset, save] = [laterRules(rulesetNamed(id)), stored(id)];
    const honest = verify(ruleset, save);
    expect(honest).toMatchObject({ faults: [], commands: 0 });
    expect(honest.notReplayed.some(({ dice }) => dice > 0)).toBe(true);

    const places = diceIn(save);
    expect(places.size).toBeGreaterThan(1);
    for (const [kind, [holder, key]] of places) {
      const was = holder[key];
      holder[key] = typeof was === 'string' ? (was === 'AS' ? '2S' : 'AS') : was === 1 ? 2 : was - 1;
      expect(verify(ruleset, save).faults[0]?.reason, kind).toMatch(/other dice or cards/);
      holder[key] = was;
    }
  },
);

test("the dice of traps, fires, a bombing that the GM overruled and a rolled-back round are the seed's", () => {
  const game = openGame(
    {
      ruleset: 'meta-campaign',
      edition: 'v5',
      fog: false,
      map: { columns: 8, rows: 4 },
      sides: [{ id: 'armco' }, { id: 'raiders' }],
      structureKinds: { snare: { trap: { damage: 'd6' } } },
      structures: [
        { kind: 'snare', at: 'B1', side: 'raiders' },
        { id: 'W1', kind: 'trench', at: 'C4', side: 'raiders' },
      ],
      zones: [{ label: 'Blaze', at: 'A3', damage: 'd4' }],
      units: [
        { id: 'ALPHA', side: 'armco', type: 'infantry', at: 'A1' },
        { id: 'BRAVO', side: 'armco', type: 'infantry', at: 'A3' },
        { id: 'HAWK', side: 'armco', type: 'bomber', at: 'B4' },
        { id: 'R1', side: 'raiders', type: 'infantry', at: 'H1' },
      ],
    },
    { seed: 'hazards' },
  );
  const { orders } = readOrders(game.state, 'ALPHA advance B1\nHAWK air strike W1');
  const resolve = (overrules) =>
    game.play(REFEREE, { type: 'resolve', orders: orders.map(({ plan }) => plan.order), overrules });
  resolve({});
  game.rollBack();
  const { events } = resolve({ HAWK: { roll: 1 } });
  expect(events.filter(({ hazard, type }) => hazard || type === 'bombed')).toHaveLength(3);

  const save = JSON.parse(JSON.stringify(game.save()));
  expect(verify(laterRules(game.ruleset), save)).toMatchObject({
    faults: [],
    withdrawnDice: 3,
    notReplayed: [{ dice: 2 }],
  });
  save.withdrawn[0].entries[0].events.find(({ type }) => type === 'bombed').face += 1;
  expect(verify(game.ruleset, save).faults[0].reason).toMatch(/Attempt 1, which was rolled back, has other dice/);
});

test('the command says what it could not check, and refuses newer rules and an edited die', () => {
  const save = stored('arc-of-fire');
  for (const round of save.rounds) round.rulesVersion = 1;
  const shot = save.rounds
    .flatMap(({ entries }) => entries.flatMap(({ events }) => events))
    .find(({ rolls, factor }) => rolls && factor);
  // As if the older rules had set this shot another factor.
  shot.factor++;
  const older = JSON.stringify(save);
  shot.rolls[0] = (shot.rolls[0] % 10) + 1;
  const edited = JSON.stringify(save);
  const { run, json } = workspace({ older, edited, newer: edited.replaceAll('"rulesVersion":1', '"rulesVersion":99') });

  expect(run(['verify', 'older'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Verified in part: [^]*Not checked:[^]*That these were legal/),
  });
  expect(json(['verify', 'older']).notChecked.join()).toMatch(/round \d+, command \d+/);
  for (const [name, reason] of Object.entries({ edited: 'other dice or cards', newer: 'newer rules' })) {
    const { status, stdout } = run(['verify', name]);
    expect([status, stdout.includes('Verified'), stdout]).toEqual([1, false, expect.stringContaining(reason)]);
  }
});
