import type { Action, Token } from '../../kernel/index.ts';
import type { OpenTable } from './context.ts';
import { isOnMap } from './plans.ts';

/** The unit that an id names, or whose figure it names. */
export function unitOf({ scene }: Pick<OpenTable, 'scene'>, id: string): string {
  return scene.tokens.find((token) => token.id === id)?.unit ?? id;
}

export function tokensOf({ scene }: Pick<OpenTable, 'scene'>, id: string | null): Token[] {
  return scene.tokens.filter((token) => (token.id === id || token.unit === id) && token.status !== 'destroyed');
}

/** Whether an action is offered above everything else, whichever unit is in hand. */
export const isUrgent = ({ timing }: Action): boolean => timing === 'answer' || timing === 'interrupt';

/** What the side's units and figures can do with this turn, as against what can be done at any time. */
export function turnActions({ prompt }: OpenTable): (Action & { unit: string })[] {
  return prompt.actions.flatMap(({ unit, ...action }) =>
    unit === undefined || action.unavailable || action.timing ? [] : [{ ...action, unit }],
  );
}

/** Who to have in hand after the position has changed: the same as before while it has more to do, and otherwise the next. */
export function nextInHand(table: OpenTable, held: string | null): string | null {
  const actions = turnActions(table);
  const unit = held === null ? null : unitOf(table, held);
  const own = actions.filter((action) => unitOf(table, action.unit) === unit);
  const first = own[0] ?? actions[0];
  const isLookingOn = table.units.some(({ id, side }) => id === unit && side !== table.position.side);
  if (!first) return isLookingOn ? held : null;
  const mates = actions.filter((action) => unitOf(table, action.unit) === unitOf(table, first.unit));
  const onMap = mates.filter(({ blanks }) => blanks.some(isOnMap));
  // A player who is going figure by figure goes on so.
  const figure = held === unit ? undefined : onMap.find((action) => action.unit !== unitOf(table, action.unit));
  return (onMap.find((action) => action.unit === held) ?? (own[0] && figure) ?? onMap[0] ?? first).unit;
}

/** A figure's or unit's actions. A figure also has those of its unit that need no map. */
export function actionsOf(table: OpenTable, id: string | null): Action[] {
  if (id === null) return [];
  const unit = unitOf(table, id);
  return table.prompt.actions.filter(
    (action) => !isUrgent(action) && (action.unit === id || (action.unit === unit && !action.blanks.some(isOnMap))),
  );
}

/** Whether the unit in hand, with all its figures, can do nothing more but end its turn. */
export function onlyEndingIsLeft(table: OpenTable, held: string | null): boolean {
  const own = turnActions(table).filter(({ unit }) => held !== null && unitOf(table, unit) === unitOf(table, held));
  return own.length > 0 && own.every(({ kind }) => kind === 'done');
}

/** The action that ends a unit's turn, if it is on offer. */
export function endingAmong(actions: readonly Action[]): Action | undefined {
  return actions.find(({ kind, unavailable }) => kind === 'done' && !unavailable);
}
