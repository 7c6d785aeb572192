import type { Dice, EventSetting } from '../../kernel/index.ts';
import { throwInitiativeAgain } from '../../kernel/recorded-dice.ts';
import { FACES } from './rules/dice.ts';
import type { DustEvent, DustTypes } from './events.ts';

export function throwAgain(event: DustEvent, dice: Dice, { state }: EventSetting<DustTypes>): DustEvent {
  const again = (faces: readonly number[], unit: string) => faces.map(() => dice.roll(FACES, unit));
  if (event.type === 'initiative') return { ...event, throws: throwInitiativeAgain(dice, state.sides, event.throws) };
  if (event.type === 'ordered') return { ...event, die: dice.roll(FACES, event.unit) };
  if (event.type === 'resisted') return { ...event, dice: again(event.dice, event.unit) };
  if (event.type !== 'fired') return event;
  return {
    ...event,
    dice: again(event.dice, event.unit),
    rerolls: again(event.rerolls, event.unit),
    saves: again(event.saves, event.target),
    ...(event.phased && { phased: again(event.phased, event.unit) }),
  };
}
