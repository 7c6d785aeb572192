import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { Game, narrateReplay, REFEREE, rulesetNamed, Stream, type Skirmish } from '../../src/index.ts';

/** Ids that are no English: those of the bundled data with a hyphen or a digit, and the sides' as `opened` gives them. */
function idsOf(ruleset) {
  const tables = { 'dust-tactics': 'weapons', 'arc-of-fire': 'weapons', 'halo-tactics': 'powers' };
  const entries = ['types', tables[ruleset]].flatMap((name) =>
    Object.entries<{ name?: string }>(JSON.parse(readFileSync(`content/${ruleset}/${name}.json`, 'utf8'))),
  );
  const odd = entries.filter(([id, { name = '' }]) => /[-\d]/.test(id) && !name.toLowerCase().includes(id));
  return ['side-0', 'side-1', 'artillery-strike', ...odd.map(([id]) => id)];
}

function opened(name, changes = {}) {
  const file = parseYaml(readFileSync(`content/scenarios/${name}.yaml`, 'utf8'));
  const renamed = (side) => `side-${file.sides.findIndex(({ id }) => id === side)}`;
  const ruleset = rulesetNamed(file.ruleset) as Skirmish;
  const scenario = ruleset.readScenario({
    ...file,
    ...changes,
    first: 'side-0',
    sides: file.sides.map((side) => ({ ...side, id: renamed(side.id) })),
    units: file.units.map((unit) => ({ ...unit, side: renamed(unit.side) })),
  });
  return { ruleset, game: Game.start(ruleset, scenario, { seed: name }) };
}

/** All that the page would show of a seat's choices and units. */
function wordsFor(ruleset, view, seat) {
  const { title, actions } = ruleset.prompt(view, seat);
  const blanks = actions.flatMap((action) => action.blanks);
  const choices = [...actions, ...blanks, ...blanks.flatMap(({ options = [] }) => options)];
  const notes = ruleset.units(view).flatMap((unit) => unit.notes);
  return [title, ...notes, ...choices.flatMap(({ label, unavailable }) => [label, unavailable?.reason ?? ''])];
}

test.each(['dust-pithead', 'arc-crossroads', 'halo-reactor-deck'])('%s shows people names, and never ids', (name) => {
  const { ruleset, game } = opened(name);
  const random = new Stream(name);
  const since = game.bookmark();
  const said = ruleset.unitTypes.flatMap(({ figures }) => figures.flatMap(({ label, value }) => [label, value]));
  for (let played = 0; played < 12; played++) {
    const side = ruleset.toAct(game.state);
    const view = game.view(side);
    const command = random.pick(ruleset.candidates(view, side, random));
    const outOfTurn = game.check(side === 'side-0' ? 'side-1' : 'side-0', command);
    said.push(...wordsFor(ruleset, view, side), outOfTurn?.reason ?? '');
    game.play(side, command);
  }
  game.play('side-0', { type: 'resign' });
  const log = narrateReplay(ruleset, game.replay(REFEREE, since));
  said.push(
    ...wordsFor(ruleset, game.view('side-1'), 'side-1'),
    ...log.flatMap(({ text, working = [] }) => [text, ...working]),
  );
  // What is in quotation marks is to be typed.
  const ids = idsOf(ruleset.id);
  expect([...new Set(said)].filter((text) => ids.some((id) => text.replace(/"[^"]*"/g, '').includes(id)))).toEqual([]);
});

test('Arc of Fire ends at its turn limit, though the stored reason says round', () => {
  const { ruleset, game } = opened('arc-first-contact', { rounds: 1 });
  const since = game.bookmark();
  for (let sides = 0; sides < 2; sides++) game.play(ruleset.toAct(game.state), { type: 'pass-all' });
  expect(game.state.result.reason).toContain('the round limit');
  expect(ruleset.prompt(game.view('side-0'), 'side-0').title).toContain('the turn limit');
  expect(narrateReplay(ruleset, game.replay(REFEREE, since)).at(-1).text).toContain('the turn limit');
});
