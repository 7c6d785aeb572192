import { listWords } from '../../kernel/index.ts';
import type { Engagement, Narration, Note, RoundReport, Special } from './model.ts';
import { sentence } from './phrases.ts';

/** What the Markdown and the HTML say alike. */

/** The addresses of a report's two pictures. */
export interface ReportMaps {
  intentions: string;
  result: string;
  /** Those of its stories, by hash. */
  stories?: Record<string, string>;
}

export const MAP_FILES = { intentions: 'intentions.png', result: 'result.png' } as const;

export const MAP_TITLES = [
  ['intentions', 'The orders'],
  ['result', 'The result'],
] as const;

export interface NoteList {
  id: string;
  heading: string;
  notes: Note[];
}

/** The lists that close a report, with the empty ones left out. */
export function noteLists(report: RoundReport): NoteList[] {
  return [
    { id: 'casualties', heading: 'Casualties', notes: report.casualties },
    { id: 'failures', heading: 'Orders that failed', notes: report.failures },
    { id: 'specials', heading: 'Special orders', notes: report.specials.map(specialNote) },
    { id: 'overrules', heading: 'Changed by the GM', notes: report.overrules },
    { id: 'stale', heading: 'Stale overrules', notes: report.stale },
    { id: 'ground', heading: 'Ground and effects', notes: report.ground },
  ].filter(({ notes }) => notes.length > 0);
}

function specialNote({ unit, request, ruling }: Special): Note {
  const answer = ruling === null ? "Waiting for the GM's ruling." : `The GM ruled: ${sentence(ruling)}`;
  return { subject: unit, unit, text: `“${request}” ${answer}`, rules: ['MC-51'] };
}

export function engagementTitle({ name, tile }: Engagement): string {
  return name === tile ? `At ${tile}` : `${name} (${tile})`;
}

const STAGES = {
  start: 'Before the move',
  'after-movement': 'After the move',
  'after-combat': 'After the fighting',
  end: 'At the close',
};

/** When a piece of narration fell and who was told, or nothing if there is nothing to say. */
export function narrationLabel({ stage, toldTo, sentTo, posted }: Narration): string {
  const told = toldTo && (toldTo.length > 0 ? `Told only to ${listWords(toldTo)}` : !posted && 'Told to nobody');
  return [stage && STAGES[stage], sentTo ? `For ${listWords(sentTo)}` : told, posted && 'Posted in a channel']
    .filter(Boolean)
    .join(' · ');
}

export function diceText({ dice }: RoundReport): string {
  const source = dice.entered
    ? 'Dice were entered by hand for this round, so the key does not vouch for them. Any others follow from it.'
    : 'Every die follows from the key below, and the hash is the SHA-256 of that key.';
  return dice.attempt > 1 ? `${source} This is attempt ${dice.attempt} at the round.` : source;
}
