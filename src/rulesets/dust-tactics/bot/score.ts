import { must, type Seat } from '../../../kernel/index.ts';
import type { Breakthrough } from '../rules/missions.ts';
import { profileOf } from '../rules/units.ts';
import { pitchedScore } from '../rules/victory.ts';
import { ACTIONS, OFF_BOARD, type Battle } from '../state.ts';
import { marchesOf } from './marching.ts';

/** With this many steps to spare, or to make up, time is wholly on one side. */
const AMPLE = 6;

/** How well a side stands, from -1 (lost) to 1 (won). */
export function score(battle: Battle, side: Seat): number {
  const { mission, result } = battle;
  const strength = pitchedScore(battle, side);
  if (result || mission?.aim !== 'break-through') return strength;
  return 0.6 * strength + 0.4 * (side === mission.side ? 1 : -1) * progress(battle, mission);
}

/** From -1 to 1: how the nearest units' steps to the line compare with the moves that they have left. */
function progress(battle: Battle, { side, tiles, units: needed }: Breakthrough): number {
  const moves = ACTIONS * (battle.terms.rounds - battle.round + 1);
  const spare = battle.units
    .filter((unit) => unit.side === side && unit.health > 0 && unit.squad === undefined)
    .map((unit) => {
      const steps = marchesOf(battle.board, profileOf(battle, unit).class).stepsToAny(tiles);
      const left = unit.tile === OFF_BOARD ? must(steps[must(unit.arrival?.tiles[0])]) + 1 : must(steps[unit.tile]);
      return Math.max(-AMPLE, Math.min(AMPLE, moves - left));
    })
    .sort((a, b) => b - a);
  return spare.slice(0, needed).reduce((sum, steps) => sum + steps, 0) / (needed * AMPLE);
}
