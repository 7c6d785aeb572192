import {
  between,
  centreOf,
  direction,
  distance,
  neighbours,
  onMap,
  roundPoint,
  shift,
  tileAt,
  type Point,
} from '../../../geometry/index.ts';
import { listWords, type Option, type Refusal } from '../../../kernel/index.ts';
import type { Strike } from '../commands.ts';
import { hitChance, takeAim, type Haste } from '../rules/combat.ts';
import { checkOpening, middleOf } from '../rules/doors.ts';
import { BASE, fieldOf } from '../rules/field.ts';
import { canThrow, caughtBy } from '../rules/grenades.ts';
import { placeName } from '../rules/movement.ts';
import { canTarget, checkAim, rangeOf } from '../rules/targeting.ts';
import { isEnemy, typeOf, type Character, type Firefight, type Midway } from '../state.ts';

/** What an attack is made with: a strike that has yet to be aimed. */
export type Arm = { type: 'attack' } | { type: 'grenade' } | { type: 'power'; power: string };

export function characterOption(fight: Firefight, character: Character, refusal: Refusal | null, note = ''): Option {
  const { id, health } = character;
  const type = typeOf(fight, character);
  const label = `${id} (${type.name ?? character.type}, ${health}/${type.health})${note}`;
  return { value: id, label, token: id, ...(refusal && { unavailable: refusal }) };
}

export function doorOptions(fight: Firefight, stance: Midway, rule: string): Option[] {
  return fight.setting.board.doors.map((door) => {
    const refusal = checkOpening(fight, stance, door.id, rule);
    return { value: door.id, label: `Door ${door.id}`, at: middleOf(door), ...(refusal && { unavailable: refusal }) };
  });
}

/** Whether there is anyone to attack from a stance. */
export function hasTarget(fight: Firefight, stance: Midway, arm: Arm): boolean {
  if (arm.type === 'grenade') return grenadeSpots(fight, stance).length > 0;
  const range = rangeOf(fight, stance.character, arm.type === 'power' ? arm.power : null);
  return fight.characters.some((other) => isEnemy(stance.character, other) && canTarget(fight, stance, other, range));
}

export function targetOptions(fight: Firefight, stance: Midway, arm: Arm, haste: Haste): Option[] {
  if (arm.type === 'grenade') return grenadeSpots(fight, stance).map((at) => grenadeOption(fight, stance, at));
  const enemies = fight.characters.filter((other) => isEnemy(stance.character, other));
  return enemies.map((enemy) => {
    const strike: Strike = { ...arm, target: enemy.id };
    const refusal = checkAim(fight, stance, strike);
    const aim = refusal ? null : takeAim(fight, stance, strike, haste);
    const chances = aim?.victims.map((victim) => `: ${Math.round(100 * hitChance(aim, victim))}% to hit`);
    return characterOption(fight, enemy, refusal, chances?.join(''));
  });
}

function grenadeOption(fight: Firefight, stance: Midway, at: Point): Option {
  const value = placeName(fight, at);
  const victims = caughtBy(fight, stance, at);
  const caught = [
    ...victims.flatMap((other) => (isEnemy(stance.character, other) ? other.id : [])),
    ...victims.flatMap((other) => (isEnemy(stance.character, other) ? [] : `your own ${other.id}`)),
  ];
  return { value, label: `${value}: catches ${listWords(caught)}`, at };
}

/** Places worth a grenade: those that it can be thrown to, and where it would catch an enemy. */
function grenadeSpots(fight: Firefight, stance: Midway): Point[] {
  const field = fieldOf(fight.setting);
  const reach = fight.setting.rules.grenadeRange + field.reachOf(1);
  const near = fight.characters.filter(
    (other) => isEnemy(stance.character, other) && field.measure(stance.at, other.at) <= reach,
  );
  const around = near.flatMap(({ at }) => {
    if (field.onSquares)
      return neighbours(field.grid, tileAt(field.grid, at)).map((tile) => centreOf(field.grid, tile));
    const short = shift(at, direction(at, stance.at) ?? [0, 0], field.reachOf(1) - BASE / 10);
    const pairs = near.filter((other) => distance(at, other.at) <= 2 * field.reachOf(1));
    return [short, ...pairs.map((other) => between(at, other.at, 0.5))].map(roundPoint);
  });
  const spots = new Map([...near.map(({ at }) => at), ...around].map((at) => [at.join(), at]));
  return [...spots.values()].filter(
    (at) =>
      onMap(field.grid, at) &&
      canThrow(fight, stance, at) &&
      caughtBy(fight, stance, at).some((other) => isEnemy(stance.character, other)),
  );
}
