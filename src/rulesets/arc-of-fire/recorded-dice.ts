import type { Dice, EventSetting } from '../../kernel/index.ts';
import type { ArcTypes, BattleEvent } from './events.ts';
import { drawEvent } from './rules/jokers.ts';

export function throwAgain(event: BattleEvent, dice: Dice, { state }: EventSetting<ArcTypes>): BattleEvent {
  const { tacDie, fireDie } = state.setting.rules;
  if (event.type === 'drew') return { ...event, card: dice.draw(state.deck) };
  if (event.type === 'befell') return drawEvent(state, dice);
  if (event.type === 'raced') {
    return { ...event, rolls: event.rolls.map((rival) => ({ ...rival, roll: dice.roll(tacDie, rival.unit) })) };
  }
  if (event.type === 'tested') {
    return { ...event, test: { ...event.test, roll: dice.roll(event.test.faces, event.unit, event.figure) } };
  }
  if (event.type === 'fired') {
    return { ...event, rolls: event.rolls.map(() => dice.roll(fireDie, event.unit, event.figure)) };
  }
  if (event.type === 'searched') {
    const roll = dice.roll(tacDie, event.unit);
    return { ...event, roll, test: event.test && { ...event.test, roll } };
  }
  // A failed look at a moving figure is on record only as a glance, but it took a die from the stream (AF-30).
  if (event.type === 'watched') for (const unit of event.glanced.slice(state.glanced.length)) dice.roll(tacDie, unit);
  return event;
}
