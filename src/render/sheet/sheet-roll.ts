import { clamp } from '../../geometry/clamp.ts';
import { boxAround, tileAt } from '../../geometry/index.ts';
import { must, type Scene, type Token } from '../../kernel/index.ts';
import { groupBy, sum } from '../../kernel/lists.ts';
import { placeInWords } from '../../kernel/phrases.ts';
import { blank, boxesMeet, inchesInView, type Easel, type Viewport } from '../easel.ts';
import { placed } from '../pen.ts';
import { layRoll, type Panel, type RollRow } from './roll.ts';
import { isStack } from './stacks.ts';

const COLUMN = 560;
const GUTTER = 30;
/** A roll longer than this would dwarf its map. */
const MOST_LISTED = 800;

/** Lists, by tile and in columns, the tokens in view that a sheet has stacked or has found no room to name. */
export function laySheetRoll(easel: Easel, scene: Scene, unnamed: Token[], viewport: Viewport, width: number): Panel {
  const { grid } = scene.board;
  const inView = unnamed.filter(({ at }) => boxesMeet(inchesInView(viewport), boxAround([at])));
  const tokens = inView.flatMap((token) => (isStack(token) ? token.members : token));
  const listed = tokens.slice(0, MOST_LISTED);
  const rows = [...groupBy(listed, ({ at }) => tileAt(grid, at))]
    .sort(([a], [b]) => (a % grid.columns) - (b % grid.columns) || a - b)
    .map(([, here]): RollRow => ({ place: placeInWords(grid, must(here[0]).at), tokens: here }));

  const count = clamp(Math.floor(width / COLUMN), 1, Math.max(1, rows.length));
  const each = (width - GUTTER * (count - 1)) / count;
  // A row takes a line for about every four tokens.
  const weights = rows.map((row) => Math.ceil(row.tokens.length / 4));
  const columnOf = (row: RollRow) => Math.floor((count * sum(weights.slice(0, rows.indexOf(row)))) / sum(weights));
  const heading = `Stacked, or not named above${tokens.length > listed.length ? `: the first ${MOST_LISTED}` : ''}`;
  const ruler = blank(easel, 1, 1);
  const columns = [...groupBy(rows, columnOf).values()].map((part, index) =>
    layRoll(easel, ruler, scene, { heading: index === 0 ? heading : '', rows: part, size: 15, symbols: true }, each),
  );
  return {
    height: Math.max(0, ...columns.map(({ height }) => height + 12)),
    paint: (context) =>
      columns.forEach(({ paint }, index) => placed(context, [index * (each + GUTTER), 0], 0, 1, () => paint(context))),
  };
}
