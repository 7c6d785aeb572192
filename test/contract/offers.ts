import { expect } from 'vitest';
import { extent, labelOf } from '../../src/geometry/index.ts';
import { fillLine, isRefusal, sameJson } from '../../src/kernel/index.ts';

/** Trying every action of every prompt would take minutes, so each step tries a few. */
const ACTIONS_TRIED = 6;

/** Every candidate is legal, survives its schema, and reads back from its own line of notation. */
export function checkCandidates(ruleset, view, side, candidates) {
  expect(candidates.length, 'there is always a candidate').toBeGreaterThan(0);
  for (const command of candidates) {
    const line = ruleset.write(command, view);
    expect(ruleset.check(view, side, command), `the candidate "${line}" is accepted`).toBeNull();
    expectSame(ruleset.parse(line, view), command, `"${line}" reads back`);
    expectSame(ruleset.commandSchema.parse(command), command, `"${line}" fits the schema`);
    expect(ruleset.commandTypes).toContain(command.type);
    expect(ruleset.commander(view, command), `the commander of "${line}"`).toBe(side);
  }
}

/** A command can be weighed and previewed, and the chances of each attack add up to 1. */
export function checkForesight(ruleset, view, side, command) {
  expect(ruleset.appraise(view, side, command)).not.toBeNaN();
  for (const { odds } of ruleset.preview(view, command)) {
    expect(odds.outcomes.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 6);
  }
}

/** An action that is not greyed out is accepted however its blanks are filled, and the rest say why by a real rule. */
export function checkPrompt(ruleset, view, side, random) {
  const { toAct, actions } = ruleset.prompt(view, side);
  expect(toAct).toBe(side);
  const cited = actions.flatMap(({ rule, unavailable }) => [rule, unavailable?.rule ?? rule]);
  expect(cited.filter((id) => !isRule(ruleset, id))).toEqual([]);

  const open = actions.filter(({ unavailable }) => !unavailable);
  expect(open.length, 'the prompt offers something').toBeGreaterThan(0);
  for (let tried = 0; tried < Math.min(ACTIONS_TRIED, open.length); tried++) {
    const { line, promised } = fillAtRandom(ruleset, view, random.pick(open), random);
    if (line === null) continue;
    const command = ruleset.parse(line, view);
    expect(isRefusal(command) ? command : null, `the prompt's "${line}" is understood`).toBeNull();
    if (promised) expect(ruleset.check(view, side, command), `the prompt's "${line}" is accepted`).toBeNull();
  }
}

/** On an open table a path's budget promises nothing about what is in the way, and may lead where nothing more can be done. */
function fillAtRandom(ruleset, view, action, random) {
  const { grid } = ruleset.scene(view).board;
  const values = {};
  let promised = true;
  for (const { name } of action.blanks) {
    const blanks = ruleset.narrow?.(view, action, values) ?? action.blanks;
    const blank = blanks.find((other) => other.name === name) ?? action.blanks.find((other) => other.name === name);
    if (blank.kind === 'path' && !blank.tiles) {
      values[name] = pointNear(blank, extent(grid), random).join(',');
      promised = false;
      continue;
    }
    const choices =
      blank.kind === 'path'
        ? blank.tiles.map((tile) => labelOf(grid, tile))
        : blank.options.filter(({ unavailable }) => !unavailable).map(({ value }) => value);
    if (!promised && choices.length === 0) return { line: null, promised };
    expect(choices.length, `"${fillLine(action, values)}" has a choice for {${name}}`).toBeGreaterThan(0);
    values[name] = random.pick(choices);
  }
  return { line: fillLine(action, values), promised };
}

function pointNear({ from, budget }, size, random) {
  return from.map((inches, axis) => {
    const moved = inches + (random.fraction() - 0.5) * budget;
    return Math.max(0, Math.min(size[axis], Math.round(moved * 10) / 10));
  });
}

export const isRule = (ruleset, id) => ruleset.rules.some((rule) => rule.id === id);

/** `toEqual` is slow on whole positions, so it is called only to show a difference. */
export function expectSame(actual, expected, what) {
  if (JSON.stringify(actual) === JSON.stringify(expected) || sameJson(actual, expected)) return;
  expect(actual, what).toEqual(expected);
  expect.fail(what);
}
