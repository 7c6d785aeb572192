import { refuse, type Refusal } from '../../../kernel/index.ts';
import { hasId } from '../../../kernel/lists.ts';
import type { ArcTable } from '../events.ts';
import { activationOf, callOf, isFit, isHard, type Battle, type Figure, type Mode, type Unit } from '../state.ts';
import { testTac } from './morale.ts';

export const MODE_NAMES: Record<Mode, string> = { advance: 'Advance', defence: 'Defence', confused: 'Confused' };

export const MODE_EFFECTS: Record<Mode, string> = {
  advance: 'Each figure moves or fires.',
  defence: 'It cannot move, but fires on enemies that do.',
  confused: 'It all moves or all fires, and fires badly.',
};

type MoveOrFire = 'move' | 'fire';

/** Why the mode of the unit whose card it is, or its opportunity fire, bars moving or firing now. */
export function modeForbids(battle: Battle, unit: Unit, task: MoveOrFire): Refusal | null {
  if (task === 'move' && unit.rooted?.includes(callOf(battle).card)) {
    return refuse('AF-40', `${unit.id} gave up its move on this card for opportunity fire.`);
  }
  if (unit.mode === 'defence' && task === 'move') {
    return refuse('AF-12', `${unit.id} is in Defence mode, so none of its figures may move.`);
  }
  const done = task === 'move' ? 'fired' : 'moved';
  if (unit.mode !== 'confused' || !activationOf(battle)?.[done].length) return null;
  return refuse('AF-13', `${unit.id} is Confused and has ${done}, so none of its figures may ${task}.`);
}

export function figureCannot(battle: Battle, unit: Unit, figure: Figure, task: MoveOrFire): Refusal | null {
  if (figure.out) return refuse('AF-7', `${figure.id} is out of the game.`);
  if (figure.broken) return refuse('AF-5', `${figure.id} is Broken, and can neither move nor fire until it recovers.`);
  if (isResting(battle, unit, figure)) {
    return refuse(
      'AF-35',
      `${figure.id} is ${isHard(battle, unit) ? 'disabled' : 'wounded'}, and acts only on the first of ${unit.id}'s cards in a turn.`,
    );
  }
  const forbidden = modeForbids(battle, unit, task);
  if (forbidden || !hasActed(battle, figure)) return forbidden;
  const done = activationOf(battle)?.moved.includes(figure.id) ? 'moved' : 'fired';
  return refuse('AF-11', `${figure.id} has already ${done}. A figure moves or fires, once on each card.`);
}

/** Whether a figure's wound keeps it from acting on the card in play (AF-35). */
export function isResting(battle: Battle, { firstCard }: Unit, { wounded }: Figure): boolean {
  return wounded && firstCard !== undefined && firstCard !== callOf(battle).card;
}

export function hasActed(battle: Battle, figure: Figure): boolean {
  const activation = activationOf(battle);
  return activation !== null && (hasId(activation.moved, figure.id) || hasId(activation.fired, figure.id));
}

/** Whether a figure has yet to move or fire, and is fit to. */
export function isAble(battle: Battle, unit: Unit, figure: Figure): boolean {
  return isFit(figure) && !isResting(battle, unit, figure) && !hasActed(battle, figure);
}

export const ableFigures = (battle: Battle, unit: Unit): Figure[] =>
  unit.figures.filter((figure) => isAble(battle, unit, figure));

export function cannotChangeMode(battle: Battle, unit: Unit): Refusal | null {
  if (!activationOf(battle)?.acted) return null;
  return refuse('AF-14', `A change of mode comes first in an activation, and ${unit.id} has already acted.`);
}

export function changeMode(table: ArcTable, unit: Unit, mode: Mode): void {
  table.emit({ type: 'tasked', unit: unit.id, task: 'mode', ids: [] });
  if (mode === unit.mode) return;
  if (testTac(table, unit, 'mode')) table.emit({ type: 'mode-changed', unit: unit.id, mode, cause: 'order' });
  else table.emit({ type: 'mode-changed', unit: unit.id, mode: 'confused', cause: 'muddle' });
}
