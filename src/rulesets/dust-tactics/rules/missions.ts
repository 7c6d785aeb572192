import { counted, opponentOf, type Result } from '../../../kernel/index.ts';
import type { Battle, Mission } from '../state.ts';
import { isFielded } from './units.ts';
import { holderAt, pitchedVerdict } from './victory.ts';

export type Breakthrough = Extract<Mission, { aim: 'break-through' }>;

/** How the game has ended, or null while it goes on (DT-23, DT-50). */
export function verdict(battle: Battle, timeIsUp: boolean): Result | null {
  const { mission } = battle;
  if (!mission) return pitchedVerdict(battle, timeIsUp);
  const rout = pitchedVerdict(battle, false);
  if (rout) return rout;
  if (mission.aim === 'break-through') return judgeBreakthrough(battle, mission, timeIsUp);
  return timeIsUp ? judgeHolding(battle, mission.side) : null;
}

export function unitsThrough({ units }: Battle, { side, tiles }: Breakthrough): number {
  return units.filter((unit) => unit.side === side && isFielded(unit) && tiles.includes(unit.tile)).length;
}

function judgeBreakthrough(battle: Battle, mission: Breakthrough, timeIsUp: boolean): Result | null {
  const { side, units: needed } = mission;
  const through = unitsThrough(battle, mission);
  if (through >= needed)
    return { winner: side, reason: `The line is broken, with ${counted(through, 'unit')} through.` };
  const winner = opponentOf(battle.sides, side);
  const left = battle.units.filter((unit) => unit.side === side && unit.health > 0 && unit.squad === undefined).length;
  if (left < needed) return { winner, reason: `The line holds: fewer than ${needed} units are left to break it.` };
  return timeIsUp
    ? { winner, reason: `The line holds at the round limit, with ${through} of ${needed} through.` }
    : null;
}

function judgeHolding(battle: Battle, defender: string): Result {
  const attacker = opponentOf(battle.sides, defender);
  const holders = battle.terms.objectives.map((objective) => holderAt(battle, objective));
  const held = (side: string) => holders.filter((holder) => holder === side).length;
  const [kept, taken] = [held(defender), held(attacker)];
  return taken > kept
    ? { winner: attacker, reason: `The position is taken, by ${counted(taken, 'objective')} to ${kept}.` }
    : { winner: defender, reason: `The position is held, with ${counted(kept, 'objective')} to ${taken}.` };
}
