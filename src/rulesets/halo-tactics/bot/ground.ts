import type { Point } from '../../../geometry/index.ts';
import type { Objective } from '../../../kernel/index.ts';
import { fieldOf } from '../rules/field.ts';
import { rangeOf } from '../rules/targeting.ts';
import type { Character, Firefight } from '../state.ts';
import { walkingDistance } from './approach.ts';
import { nearestEnemy, objectiveFor } from './goals.ts';

/** In squad points. */
const WEIGHTS = {
  /** A step nearer to the enemy, while out of reach. */
  closing: 0.25,
  /** A step nearer to an objective, divided by the rounds that are left. */
  objective: 2,
  /** Standing on it, likewise. */
  holding: 25,
  cover: 0.6,
};

/** What a character is making for, and what its own place and the last that was asked about are worth. */
interface Outlook {
  /** The calls that it serves, which are all about one position. */
  standing: object | undefined;
  character: Character;
  objective: Objective | null;
  enemy: Character | null;
  here: number;
  asked: Point | null;
  there: number;
}

/** Candidates come a character at a time, and a place at a time, so remembering one is enough. */
let last: Outlook | undefined;

/** How much better off a character would be at a place than where it stands. */
export function gainAt(fight: Firefight, character: Character, to: Point, standing: object | undefined): number {
  if (!standing || last?.standing !== standing || last.character !== character) {
    const objective = objectiveFor(fight, character);
    const enemy = objective ? null : nearestEnemy(fight, character);
    last = { standing, character, objective, enemy, here: 0, asked: null, there: 0 };
    last.here = placeValue(fight, last, character.at);
  }
  if (last.asked !== to) last.there = placeValue(fight, last, (last.asked = to));
  return last.there - last.here;
}

function placeValue(fight: Firefight, { character, objective, enemy }: Outlook, at: Point): number {
  const field = fieldOf(fight.setting);
  const cover = field.isHindering(at) ? WEIGHTS.cover : 0;
  if (objective) {
    const holding = field.measure(at, objective.at) <= objective.radius;
    const value = holding ? WEIGHTS.holding : -WEIGHTS.objective * walkingDistance(fight, at, objective.at);
    return cover + value / (1 + fight.setting.rounds - fight.round);
  }
  if (!enemy) return cover;
  const closeEnough = rangeOf(fight, character, null) / 2;
  const away = walkingDistance(fight, at, enemy.at);
  const toGo = field.looksBlocked(at, enemy.at) ? away : Math.max(0, away - closeEnough);
  return cover - WEIGHTS.closing * toGo;
}
