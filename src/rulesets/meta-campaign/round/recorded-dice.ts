import type { Dice, EventSetting } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import type { Attacked, CampaignEvent } from '../events.ts';
import { SUBSYSTEMS } from '../step.ts';
import { readDamage } from '../data/dice-notation.ts';
import type { CampaignTypes } from '../types.ts';
import { throwDice } from '../combat/attack.ts';
import { HEALING_DIE } from '../actions/heal.ts';
import { DROP_DIE } from '../actions/rides.ts';
import { BOMBING_DIE } from '../actions/rolls.ts';
import { STEALTH_DIE } from '../actions/stealth.ts';

export function throwAgain(
  event: CampaignEvent,
  dice: Dice,
  { before, after }: EventSetting<CampaignTypes>,
): CampaignEvent {
  if (event.type === 'attacked') return attackAgain(event, dice, event.unit ?? hazardBehind(event, after));
  if (event.type === 'landed-badly') return { ...event, face: dice.roll(DROP_DIE, event.unit) };
  if (event.type === 'sneaked') return { ...event, face: dice.roll(STEALTH_DIE, event.unit) };
  if (event.type === 'treated') return { ...event, face: dice.roll(HEALING_DIE, event.unit) };
  if (event.type === 'aided' && event.roll) {
    return { ...event, roll: { ...event.roll, face: dice.roll(HEALING_DIE, event.unit) } };
  }
  if (event.type !== 'bombed') return event;
  const overruled =
    before?.type === 'overruled' && before.what === 'roll' && before.unit === event.unit && before.stale === undefined;
  return overruled ? event : { ...event, face: dice.roll(BOMBING_DIE.faces, event.unit ?? '') };
}

/** A trap throws under its structure's id, and is used up straight away. A fire has a stream for each unit in it. */
function hazardBehind({ weapon = '', target }: Attacked, after: CampaignEvent | undefined): string {
  const sprung = after?.type === 'structure-changed' && after.structure.hits === 0 && !after.byGm;
  return sprung ? after.structure.id : `${weapon} on ${target}`;
}

function attackAgain(attack: Attacked, dice: Dice, who: string): Attacked {
  const { working, broke, overruled = [] } = attack;
  const faces = throwDice(dice, readDamage(working.dice.includes('d') ? working.dice : Number(working.dice)), who);
  return {
    ...attack,
    working: { ...working, faces, roll: overruled.includes('roll') ? working.roll : sum(faces) },
    broke: broke && !broke.natural ? { ...broke, face: dice.roll(SUBSYSTEMS.length, who) } : broke,
  };
}
