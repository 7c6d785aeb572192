import { must } from '../../../kernel/index.ts';
import type { CommandOf } from '../commands.ts';
import type { Rules } from '../data.ts';
import type { ArcTable, Effect, Modifier } from '../events.ts';
import { figureIn, findFigure, isHard, ownerOf, placeOf, type Battle, type Figure, type Unit } from '../state.ts';
import { aim, aimAtUnit, modifierOf, type Shot } from './aiming.ts';
import { ableFigures } from './modes.ts';
import { testMorale } from './morale.ts';

export type FireCommand = CommandOf<'fire' | 'volley'>;

/** What a die does, by how far it is over the factor once modified (AF-7). */
export function effectOf(rules: Rules, margin: number): Effect {
  if (margin >= rules.outAt) return 'out';
  if (margin >= rules.woundAt) return 'wound';
  if (margin >= rules.hardTestAt) return 'hard-test';
  return margin >= 0 ? 'test' : 'nothing';
}

/** Wounds at which a figure is out (AF-5). */
export const FATAL = 2;

export function woundsAfter(wounds: number, effect: Effect): number {
  return effect === 'out' ? FATAL : Math.min(FATAL, wounds + (effect === 'wound' ? 1 : 0));
}

/** The modifier of the Morale test that a die forces, or null if it forces none. */
export function testFor(rules: Rules, effect: Effect): number | null {
  if (effect === 'hard-test') return rules.hardTest;
  return effect === 'test' ? 0 : null;
}

/** Rolls a shot. Wounds count first, and then a survivor takes its tests until one fails (AF-28). */
export function shoot(table: ArcTable, shot: Shot): void {
  const { rules } = table.state.setting;
  const { unit, firer, enemy, target, weapon, factor } = shot;
  if (!unit.spotted) table.emit({ type: 'spotted', unit: unit.id, how: 'firing' });

  const rolls: number[] = [];
  while (rolls.length < shot.dice) rolls.push(table.dice.roll(rules.fireDie, unit.id, firer.id));
  const modifiers: Modifier[] = [];
  const shift = modifierOf(table.state, shot, modifiers) - factor;
  const effects = rolls.map((roll) => effectOf(rules, roll + shift));
  table.emit({
    type: 'fired',
    unit: unit.id,
    figure: firer.id,
    target: target.id,
    weapon,
    from: placeOf(firer),
    to: placeOf(target),
    factor,
    modifiers,
    rolls,
    effects,
  });

  const before = Number(target.wounded);
  const wounds = effects.reduce(woundsAfter, before);
  if (wounds > before) {
    table.emit({ type: 'harmed', unit: enemy.id, figure: target.id, harm: wounds === FATAL ? 'out' : 'wounded' });
  }
  for (const effect of effects) {
    const modifier = testFor(rules, effect);
    if (modifier === null || target.out || target.broken) continue;
    testMorale(table, enemy, target, 'fire', modifier === 0 ? [] : [{ reason: 'close shot', change: modifier }]);
  }
}

/** Hands each shot of a command to `take`, aiming the next only afterwards, so that nobody fires at the fallen. */
export function forEachShot(battle: Battle, unit: Unit, command: FireCommand, take: (shot: Shot) => void): void {
  const enemy = must(ownerOf(battle, command.target));
  const target = enemy.id === command.target ? undefined : findFigure(enemy, command.target);
  const firers: Figure[] = command.type === 'fire' ? [figureIn(unit, command.figure)] : ableFigures(battle, unit);
  if (!target) return forEachShotAtUnit(battle, unit, firers, enemy, take, command.weapon);
  for (const firer of firers) {
    const shot = aim(battle, unit, firer, enemy, target, command.weapon);
    if (shot) take(shot);
  }
}

/** Fire at a whole unit moves on to the next figure with each shot (AF-33). */
export function forEachShotAtUnit(
  battle: Battle,
  unit: Unit,
  firers: readonly Figure[],
  enemy: Unit,
  take: (shot: Shot) => void,
  weapon?: string,
): void {
  const hard = isHard(battle, enemy);
  let next = 0;
  for (const firer of firers) {
    const shot = aimAtUnit(battle, unit, firer, enemy, next, weapon, hard);
    if (!shot) continue;
    next = enemy.figures.indexOf(shot.target) + 1;
    take(shot);
  }
}

/** The shots that a command would take if none of them hit. */
export function shotsOf(battle: Battle, unit: Unit, command: FireCommand): Shot[] {
  const shots: Shot[] = [];
  forEachShot(battle, unit, command, (shot) => shots.push(shot));
  return shots;
}
