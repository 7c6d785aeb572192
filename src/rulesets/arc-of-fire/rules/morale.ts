import type { Rules } from '../data.ts';
import type { ArcTable, Modifier, Purpose, Test } from '../events.ts';
import { figuresLeft, leaderOf, type Figure, type Unit } from '../state.ts';

export function total(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { change } of modifiers) sum += change;
  return sum;
}

/** A change to a roll, which is written into its `working` if that is wanted. */
export function noted(working: Modifier[] | undefined, reason: string, change: number): number {
  working?.push({ reason, change });
  return change;
}

/** The rule for Morale and TAC alike (AF-2). */
export function passes(faces: number, roll: number, modifier: number, score: number): boolean {
  return roll === faces || roll + modifier >= score;
}

export function judgeTest(faces: number, roll: number, modifiers: Modifier[], score: number): Test {
  return { faces, roll, modifiers, score, passed: passes(faces, roll, total(modifiers), score) };
}

export const moraleDie = (rules: Rules, wounded: boolean): number => (wounded ? rules.woundedDie : rules.moraleDie);

export function testMorale(
  table: ArcTable,
  unit: Unit,
  figure: Figure,
  purpose: Purpose,
  modifiers: Modifier[] = [],
): boolean {
  const faces = moraleDie(table.state.setting.rules, figure.wounded);
  const test = judgeTest(faces, table.dice.roll(faces, unit.id, figure.id), modifiers, figure.morale);
  table.emit({ type: 'tested', unit: unit.id, figure: figure.id, purpose, test });
  return test.passed;
}

export function testTac(table: ArcTable, unit: Unit, purpose: Purpose, modifiers: Modifier[] = []): boolean {
  const faces = table.state.setting.rules.tacDie;
  const test = judgeTest(faces, table.dice.roll(faces, unit.id), modifiers, unit.tac);
  table.emit({ type: 'tested', unit: unit.id, purpose, test });
  return test.passed;
}

/** Broken figures test to recover before their unit acts. One that has failed waits for a new card (AF-5, AF-32). */
export function recover(table: ArcTable, unit: Unit, onNewCard: boolean): void {
  for (const figure of unit.figures) {
    if (figure.broken && (onNewCard || !figure.tested)) testMorale(table, unit, figure, 'recovery');
  }
}

/** A unit tests after heavy losses (AF-5), or by choice of rules every turn (AF-39). Only heavy losses can rout it. */
export function testAtTurnEnd(table: ArcTable, unit: Unit): void {
  const { lossesToTest, turnEndMorale } = table.state.setting.rules;
  const leader = leaderOf(unit);
  const mauled = unit.bloodied && unit.figures.length - figuresLeft(unit) >= unit.figures.length * lossesToTest;
  if (!leader || !(mauled || turnEndMorale === 'every-unit')) return;
  if (testMorale(table, unit, leader, mauled ? 'losses' : 'nerve')) return;
  if (unit.mode !== 'confused')
    table.emit({ type: 'mode-changed', unit: unit.id, mode: 'confused', cause: mauled ? 'losses' : 'nerve' });
  else if (mauled) table.emit({ type: 'routed', unit: unit.id });
}
