import { columnLabel, rowLabel } from '../../../geometry/index.ts';
import type { Fit } from './line-up.ts';

/** What the GM may have to say about a picture's map, each narrowing those after it. */
const QUESTIONS = {
  tiles: 'Tiles',
  order: 'A label gives first',
  rowsFrom: 'Rows count from',
  loweredColumns: 'The lower columns are',
  shiftedRows: 'The rows set to the right are',
  firstColumn: 'The first column is',
  firstRow: 'The first row is',
  digits: 'Low numbers are written',
};
type Topic = keyof typeof QUESTIONS;
const TOPICS = Object.keys(QUESTIONS) as Topic[];

export type Answers = Partial<Record<Topic, string>>;

const WORDS: Record<string, string> = {
  square: 'Squares',
  flat: 'Flat-topped hexes',
  pointy: 'Pointy-topped hexes',
  column: 'Its column',
  row: 'Its row',
  top: 'The top',
  bottom: 'The bottom',
  odd: 'The odd ones',
  even: 'The even ones',
};

function wordsFor(topic: Topic, { grid, answers }: Fit): string {
  const answer = answers[topic] ?? '';
  if (topic === 'firstColumn') return columnLabel(grid, 0);
  if (topic === 'firstRow') return rowLabel(grid, answers.rowsFrom === 'bottom' ? grid.rows - 1 : 0);
  if (topic === 'digits') return `Like ${'3'.padStart(Number(answer), '0')}`;
  if (topic === 'loweredColumns' && grid.labels === 'letters' && !grid.rowFirst)
    return answer === 'odd' ? 'A, C, E…' : 'B, D, F…';
  return WORDS[answer] ?? answer;
}

export interface Question {
  label: string;
  /** The two marks agree with more than one answer. */
  open: boolean;
  value: string;
  options: { value: string; label: string; fit: Fit }[];
}

/** Whatever could be otherwise than in the chosen fit. Each answer leads to the fit that keeps most of the others. */
export function questionsOf(fits: readonly Fit[], chosen: Fit): Question[] {
  const agreement = ({ answers }: Fit) => TOPICS.filter((topic) => answers[topic] === chosen.answers[topic]).length;
  return TOPICS.flatMap((topic, index) => {
    const value = chosen.answers[topic];
    const earlier = TOPICS.slice(0, index);
    const rivals = fits.filter(({ answers }) => earlier.every((each) => answers[each] === chosen.answers[each]));
    const options = [...new Set(rivals.flatMap(({ answers }) => answers[topic] ?? []))].map((answer) => {
      const giving = rivals.filter(({ answers }) => answers[topic] === answer);
      const score = (fit: Fit) => agreement(fit) - (fit.stretched ? TOPICS.length : 0);
      const fit = answer === value ? chosen : giving.reduce((best, next) => (score(next) > score(best) ? next : best));
      return { value: answer, label: wordsFor(topic, fit), fit };
    });
    if (value === undefined || options.length < 2) return [];
    const open = options.some(({ fit }) => fit !== chosen && (chosen.stretched || !fit.stretched));
    return { label: QUESTIONS[topic], open, value, options };
  });
}
