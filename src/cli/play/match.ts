import {
  isRefusal,
  REFEREE,
  type EnteredDice,
  type Game,
  type LogLine,
  type Refusal,
  type Seat,
  type Skirmish,
} from '../../kernel/index.ts';
import { withoutComment } from '../../kernel/phrases.ts';

/** A skirmish being played from typed lines. */
export interface Match {
  game: Game;
  ruleset: Skirmish;
  entered?: EnteredDice;
}

/** Plays a line of short notation. The referee speaks for both sides, and a side only for itself. */
export function playLine({ game, ruleset, entered }: Match, speaker: Seat, line: string): Refusal | null {
  const view = ruleset.view(game.state, speaker);
  const command = ruleset.parse(line, view);
  if (isRefusal(command)) return command;
  const played = game.play(speaker === REFEREE ? ruleset.commander(view, command) : speaker, command, entered);
  return played.ok ? null : played.refusal;
}

/** Plays a script up to its first refused line, if it has one. Lines count from 1. */
export function playScript(match: Match, script: string): (Refusal & { line: number }) | null {
  for (const [index, text] of script.split('\n').entries()) {
    const line = withoutComment(text);
    const refusal = line === '' ? null : playLine(match, REFEREE, line);
    if (refusal) return { line: index + 1, rule: refusal.rule, reason: refusal.reason };
  }
  return null;
}

export function describeLog(log: readonly LogLine[]): string {
  const lines = log.flatMap(({ text, working = [], rules = [] }) => [
    rules.length > 0 ? `${text} (${rules.join(', ')})` : text,
    ...working.map((step) => `    ${step}`),
  ]);
  return lines.join('\n');
}
