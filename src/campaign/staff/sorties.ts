import { direction, distance, shift, within, type Point } from '../../geometry/index.ts';
import { inchesOf, profileOf, type Placed } from '../../rulesets/meta-campaign/index.ts';
import { closeWith, march, placesRound } from './marching.ts';
import { nameOf } from './stance.ts';
import { advise, SPACING, type Options, type StaffSurvey } from './survey.ts';

/** What aircraft do where orders have steps, and one order can both land and rearm, or take off and attack. */

export function* turnRound(survey: StaffSurvey, unit: Placed, home: Point | undefined): Options {
  const { view } = survey;
  const { reach } = view.data.rules;
  if (!home) return;
  const place = nameOf(view.board, home);
  if (unit.layer === 'landed' && within(distance(unit.at, home), reach)) {
    return yield* advise(unit, 'hold', 'Rearms', { steps: [{ action: 'rearm' }] });
  }
  const path = closeWith(survey, unit, 'land', home, reach);
  yield* advise(unit, 'advance', `Lands at ${place} and rearms`, {
    path,
    steps: [{ action: 'land' }, { action: 'rearm' }],
  });
  yield* advise(unit, 'advance', `Heads for ${place} to rearm`, { path: march(survey, unit, 'advance', home) });
}

/** An attack on whichever enemy in reach it would harm most, with a leaning to those near `focus`. */
export function* attackRun(survey: StaffSurvey, unit: Placed, focus: Point): Options {
  const { view, duels } = survey;
  const bombs = profileOf(view, unit).weapons[0]?.tags.includes('fly-over') ?? false;
  // A bomber flies on past its target, and the rest stop with it ahead of them.
  const standOff = bombs ? -SPACING : inchesOf(view, unit, 'range') / 2;
  const budget = survey.budget(unit, 'advance');
  const used = duels.extras(unit);
  const runs = survey.foesNear(unit.at, budget + standOff, true).flatMap((foe) => {
    const end = shift(foe.at, direction(foe.at, unit.at) ?? [1, 0], standOff);
    const there: Placed = { ...unit, layer: 'airborne', at: bombs ? foe.at : end };
    const worth = duels.fire(there, foe, { order: 'advance', used }) / (1 + survey.tasked('advance', foe.id));
    const score = worth / (1 + distance(foe.at, focus) / view.board.grid.size / 10);
    return worth > 0 ? [{ foe, end, there, score }] : [];
  });
  for (const { foe, end, there } of runs.sort((a, b) => b.score - a.score).slice(0, 3)) {
    const place = placesRound(survey, 'aircraft', end).find((at) => survey.isFree(at));
    if (!place) continue;
    const steps = duels.spending(there, foe, 'advance');
    yield* bombs
      ? advise(unit, 'advance', `Bombs ${foe.id}`, { path: [foe.at, place], steps, target: foe.id })
      : advise(unit, 'advance', `Goes after ${foe.id}`, { path: [place], steps });
  }
}
