import { compareIds, must, type Dice } from '../../../kernel/index.ts';
import type { JokerEvent } from '../data.ts';
import type { ArcTable, BattleEvent, Modifier } from '../events.ts';
import { isAlive, isFit, unitNamed, type Battle, type Setting, type Unit } from '../state.ts';
import { BLACK_JOKER, RED_JOKER } from './cards.ts';
import { testMorale, testTac } from './morale.ts';
import { reviewUnit } from './spotting.ts';

/** The id of the event on each face of the event die. */
export function eventDie({ events = {} }: Setting): string[] {
  const die: string[] = [];
  for (const id of Object.keys(events).sort(compareIds))
    for (let face = must(events[id]).faces; face > 0; face--) die.push(id);
  return die;
}

/** Whether a card that has just been turned is the black joker, after the red (AF-36). */
export function bringsEvent({ deck, setting }: Battle, card: string): boolean {
  return card === BLACK_JOKER && !deck.includes(RED_JOKER) && eventDie(setting).length > 0;
}

/** A unit is drawn by lot, and rolls on the table (AF-37). Both follow from what everyone knows. */
export function drawEvent(battle: Battle, dice: Dice): Extract<BattleEvent, { type: 'befell' }> {
  const unit = dice.draw(battle.units.filter(isAlive).map(({ id }) => id));
  const die = eventDie(battle.setting);
  const roll = dice.roll(die.length, unit);
  return { type: 'befell', unit, event: must(die[roll - 1]), roll };
}

export function rollEvent(table: ArcTable): void {
  const befell = drawEvent(table.state, table.dice);
  table.emit(befell);
  const { name = befell.event, effect, modifier } = must(table.state.setting.events?.[befell.event]);
  const modifiers = () => (modifier ? [{ reason: name.toLowerCase(), change: modifier }] : []);
  EFFECTS[effect](table, unitNamed(table.state, befell.unit), modifiers);
}

const EFFECTS: Record<JokerEvent['effect'], (table: ArcTable, unit: Unit, modifiers: () => Modifier[]) => void> = {
  shock(table, unit, modifiers) {
    for (const figure of unit.figures) if (isFit(figure)) testMorale(table, unit, figure, 'shock', modifiers());
  },
  rally(table, unit, modifiers) {
    for (const figure of unit.figures) if (figure.broken) testMorale(table, unit, figure, 'recovery', modifiers());
  },
  muddle(table, unit, modifiers) {
    if (unit.mode === 'confused' || testTac(table, unit, 'muddle', modifiers())) return;
    table.emit({ type: 'mode-changed', unit: unit.id, mode: 'confused', cause: 'event' });
  },
  reveal(table, unit) {
    if (!unit.spotted) table.emit({ type: 'spotted', unit: unit.id, how: 'event' });
    reviewUnit(table, unit);
  },
  // The event itself has put the unit on the joker, so it is called as on any card.
  act: () => undefined,
};
