import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { Game, rulesetNamed, type Skirmish } from '../../src/index.ts';

function opened(name) {
  const file = parseYaml(readFileSync(`content/scenarios/${name}.yaml`, 'utf8'));
  const ruleset = rulesetNamed(file.ruleset) as Skirmish;
  const game = Game.start(ruleset, ruleset.readScenario(file), { seed: 'phrases' });
  const side = ruleset.toAct(game.state);
  const view = game.view(side);
  const units = ruleset.units(game.state);
  return {
    game,
    side,
    other: view.sides.find(({ id }) => id !== side).id,
    U: units.find((unit) => unit.side === side).id,
    T: units.find((unit) => unit.side !== side).id,
    read: (line) => ruleset.parse(line, view),
    objective: ruleset.terms(game.scenario).objectives[0],
  };
}

describe.each(['dust-pithead', 'arc-crossroads', 'halo-reactor-deck', 'halo-beacon-valley'])('%s', (name) => {
  const { game, side, other, U, T, read, objective } = opened(name);
  const [x, y] = objective.at;

  test.each([
    ['pass-all', ['pass all', 'PASS-ALL', 'pass  all # enough']],
    ['pass-all', [`pass all ${side}`, `${side} passes all`]],
    ['resign', [`resign ${other}`, `${other.toUpperCase()} resigns`]],
    [/done|pass/, [`${U} done`, `${U}: pass`, `${U} passes`, `${U} ends`]],
    [/move|march/, [`${U} move C4`, `${U} moves to c4`, `${U} goes to (C4)`, `${U} move -> C 4`]],
    [/move|march/, [`${U} move ${x}", ${y}"`, `${U} moves to ${x} in, ${y} in`, `${U} move to the ${objective.name}`]],
    [/shoot|attack|volley/, [`${U} attack ${T}`, `${U} shoots at ${T}`, `${U} fires on ${T.toLowerCase()}`]],
  ])('every phrase for %s is the same command', (type, [first, ...others]) => {
    expect(read(first).type).toMatch(type);
    expect(others.map(read)).toEqual(others.map(() => read(first)));
  });

  test.each([
    [`${U} done now`, /now/],
    [`${U} move C4 quickly`, /quickly/],
    [`${U} move C4 via`, /Say where to/],
    [`${U} mvoe C4`, /Did you mean "move"/],
    [U, /Say what/],
    [`${U} move ${'C4 '.repeat(70)}`, /64 points at most/],
    ['resign nobody', /no side "nobody"/],
    ['pass all '.repeat(1000), /too long/],
  ])('no word is dropped: line %# is refused', (line, reason) => {
    expect(read(line)).toEqual({ rule: expect.any(String), reason: expect.stringMatching(reason) });
  });

  test('with no side named, passing and resigning are for whoever gives them, and in a script for the side to act', () => {
    const bare = ['pass all', 'resign'].map(read);
    expect(bare).toEqual([{ type: 'pass-all' }, { type: 'resign' }]);
    expect(bare.map((command) => (game.ruleset as Skirmish).commander(game.state, command))).toEqual([side, side]);
  });

  test('a side resigns at any time, and neither resigns nor passes for the other', () => {
    expect(game.check(side, read(`resign ${other}`)).reason).toBe('A side can resign only for itself.');
    expect(game.check(side, read(`pass all ${other}`)).reason).toBe('A side can pass only for itself.');
    expect(game.check(other, read('pass all'))).not.toBeNull();
    const ended = game.fork();
    ended.play(other, read('resign'));
    expect(ended.state.result).toEqual({ winner: side, reason: `${other} resigned.` });
  });
});
