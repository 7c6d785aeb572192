import type { Dice, EventSetting } from '../../kernel/index.ts';
import { throwInitiativeAgain } from '../../kernel/recorded-dice.ts';
import type { HaloEvent, HaloTypes } from './events.ts';

export function throwAgain(event: HaloEvent, dice: Dice, { state }: EventSetting<HaloTypes>): HaloEvent {
  if (event.type === 'initiative') return { ...event, throws: throwInitiativeAgain(dice, state.sides, event.throws) };
  return event.type === 'attacked' ? { ...event, dice: event.dice.map(() => dice.roll(6, event.unit)) } : event;
}
