import { opponentOf, type LogLine, type Result } from '../kernel/index.ts';
import { reasonInWords, sideName } from '../kernel/phrases.ts';
import type { Contest } from './sides.ts';

export type Ended = { type: 'ended' } & Result;

export function resignation({ sides }: Contest, side: string): Result {
  return { winner: opponentOf(sides, side), reason: `${side} resigned.` };
}

/** Ends the game if there is a result, and says whether there was. */
export function endWith(table: { emit: (event: Ended) => void }, result: Result | null): boolean {
  if (result) table.emit({ type: 'ended', winner: result.winner, reason: result.reason });
  return result !== null;
}

export function narrateEnding(view: Contest, { winner, reason }: Result, rule: string, round?: string): LogLine {
  const outcome = winner === null ? 'A draw.' : `Victory for ${sideName(view, winner)}.`;
  return { text: `${outcome} ${reasonInWords(view, reason, round)}`, rules: [rule] };
}
