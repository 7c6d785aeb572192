import { bearing, COMPASS_STEP, direction, distance, roundPoint, shift, type Point } from '../../../geometry/index.ts';
import type { HaloTable } from '../events.ts';
import { stanceOf, type Character, type Firefight, type Midway } from '../state.ts';
import { hurt } from './damage.ts';
import { closeDoorsBehind } from './doors.ts';
import { canSlide } from './open-table.ts';
import { canStep, stepTo } from './squares.ts';

/** On an open table, a character that is stopped gets to within a tenth of an inch of the obstacle. */
const STEPS_TO_THE_INCH = 10;

interface Landing {
  to: Point;
  stopped: boolean;
}

/** Moves each victim straight away from the source, the farthest first, so that it makes room for the others. */
export function knockBack(table: HaloTable, source: Point, victims: Character[], length: number): void {
  const fight = table.state;
  const fly = fight.setting.board.grid.shape === 'none' ? flyOverTable : flyOverSquares;
  for (const victim of victims.sort((a, b) => distance(source, b.at) - distance(source, a.at))) {
    const from = victim.at;
    const { to, stopped } = fly(fight, stanceOf(victim), source, length);
    table.emit({ type: 'knocked-back', unit: victim.id, from, to, stopped });
    closeDoorsBehind(table, from);
    if (stopped) hurt(table, victim, fight.setting.rules.collisionDamage, 'collision');
  }
}

function flyOverSquares(fight: Firefight, stance: Midway, source: Point, length: number): Landing {
  const [dx, dy] = COMPASS_STEP[bearing(source, stance.at) ?? 'N'];
  let to = stance.at;
  for (let flown = 0; flown < length; flown++) {
    const step = stepTo(fight, to, to[0] + dx, to[1] + dy);
    if (!step || !canStep(fight, stance, step)) return { to, stopped: true };
    to = step.at;
  }
  return { to, stopped: false };
}

function flyOverTable(fight: Firefight, stance: Midway, source: Point, length: number): Landing {
  const away = direction(source, stance.at) ?? COMPASS_STEP.N;
  const whole = length * STEPS_TO_THE_INCH;
  for (let steps = whole; steps > 0; steps--) {
    const to = roundPoint(shift(stance.at, away, steps / STEPS_TO_THE_INCH));
    if (canSlide(fight, stance, stance.at, to)) return { to, stopped: steps < whole };
  }
  return { to: stance.at, stopped: true };
}
