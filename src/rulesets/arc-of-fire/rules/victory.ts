import { distance, within } from '../../../geometry/index.ts';
import { holderOf, type Objective } from '../../../kernel/index.ts';
import { verdictBy } from '../../../skirmish/index.ts';
import { figuresLeft, isAlive, isFit, typeOf, type Battle, type Unit } from '../state.ts';

/** Whether a unit has a figure at an objective that is fit to hold it (AF-24). */
export function standsAt(unit: Unit, { at, radius }: Objective): boolean {
  for (const figure of unit.figures) {
    if (figure.at && isFit(figure) && within(distance(figure.at, at), radius)) return true;
  }
  return false;
}

export function holder(battle: Battle, objective: Objective): string | null {
  return holderOf(objective, battle.units, (unit) => (standsAt(unit, objective) ? objective.at : null));
}

export function objectivesHeld(battle: Battle, side: string): number {
  let held = 0;
  for (const objective of battle.setting.terms.objectives) if (holder(battle, objective) === side) held++;
  return held;
}

/** How the game has ended, or null while it goes on (AF-23). A unit loses its points figure by figure. */
export const outcome = verdictBy<Battle, Unit>({
  terms: ({ setting }) => setting.terms,
  pieces: ({ units }) => units,
  holder,
  stands: isAlive,
  pointsLost: (battle, unit) => (typeOf(battle, unit).points ?? 0) * (1 - figuresLeft(unit) / unit.figures.length),
});
