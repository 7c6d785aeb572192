import type { Point } from '../../geometry/index.ts';
import type { Mark, Scene, SpotStyle, Token } from '../../kernel/index.ts';
import type { Context, Easel } from '../easel.ts';
import { areaOf, paintArea, paintRing, RING_LOOKS, TILES_LOOKS } from '../marks/areas.ts';
import { paintPath, PATH_LOOKS } from '../marks/paths.ts';
import { paintSpot, SPOT_LOOKS } from '../marks/spots.ts';
import { fill, PAPER, placed, shortened, textWidth, write } from '../pen.ts';
import { tokenIcon } from '../tokens/symbols.ts';

/** A line of the key. It draws its sample about the origin. */
export interface KeyEntry {
  name: string;
  draw: (easel: Easel, context: Context) => void;
  /** Whether the sample lies on a patch of ground. */
  patch: boolean;
}

const SAMPLE: Point = [58, 34];
const TEXT_SIZE = 16;
export const KEY_ROW = 42;

/** The sides or their battlegroups, and each kind of mark that the scene has. */
export function keyOf({ sides, marks, tokens }: Scene): KeyEntry[] {
  const sideEntry = (name: string, side: string, status?: Token['status'], group?: Token['group']): KeyEntry => ({
    name,
    patch: status !== undefined,
    draw: (easel, context) => {
      const icon = tokenIcon(easel, sides, { side, symbol: 'infantry', status, group }, 96);
      context.drawImage(icon, -17, -17, 34, 34);
    },
  });
  const statuses = (['destroyed', 'remembered'] as const).flatMap((status) => {
    const token = tokens.find((each) => each.status === status);
    return token ? [sideEntry(status === 'destroyed' ? 'Destroyed' : 'Last seen here', token.side, status)] : [];
  });
  const groups = new Map(
    tokens.flatMap(({ side, group, dimmed }) => (group && !dimmed ? [[`${side} ${group.name}`, { side, group }]] : [])),
  );
  const kinds = new Map(marks.map((mark) => [nameOf(mark), mark]));
  const entries = [...kinds].flatMap(([name, mark]) => (name === undefined ? [] : [{ name, mark }]));
  entries.sort((a, b) => a.mark.kind.localeCompare(b.mark.kind, 'en') || a.name.localeCompare(b.name, 'en'));
  return [
    ...sides.flatMap(({ id, name }) => {
      const own = [...groups.values()].flatMap(({ side, group }) => (side === id ? [group] : []));
      const plain = own.length === 0 || tokens.some(({ side, group }) => side === id && !group);
      own.sort((a, b) => a.name.localeCompare(b.name, 'en'));
      return [
        ...(plain ? [sideEntry(name, id)] : []),
        ...own.map((group) => sideEntry(group.name, id, undefined, group)),
      ];
    }),
    ...statuses,
    ...entries.map(({ name, mark }): KeyEntry => ({
      name,
      patch: true,
      draw: (...tools) => paintSample(...tools, mark),
    })),
  ];
}

/** Where a spot's sample lies, and the size of its token, for those that are not drawn evenly around one. */
// prettier-ignore
const SPOT_SAMPLES: Partial<Record<SpotStyle, [Point, number]>> = {
  land: [[0, 4], 15], 'take-off': [[0, 4], 15], problem: [[18, 15], 36], heal: [[18, 15], 36],
};

function nameOf(mark: Mark): string | undefined {
  if (mark.kind === 'path') return PATH_LOOKS[mark.style].name;
  if (mark.kind === 'spot') return SPOT_LOOKS[mark.style].name;
  return mark.kind === 'tiles' ? TILES_LOOKS[mark.style].name : RING_LOOKS[mark.style].name;
}

function paintSample(easel: Easel, context: Context, mark: Mark): void {
  if (mark.kind === 'path') {
    const y = (PATH_LOOKS[mark.style].bow ?? 0) * 10;
    paintPath(
      context,
      mark.style,
      {
        points: [
          [-23, y],
          [24, y],
        ],
        gaps: [0, 0],
      },
      3,
    );
  } else if (mark.kind === 'spot') {
    const look = SPOT_LOOKS[mark.style];
    const [at, size] = SPOT_SAMPLES[mark.style] ?? [[0, look.tab ? 2 : 0], 17];
    for (const layer of ['under', 'over'] as const) paintSpot({ easel, context }, look, layer, at, size);
  } else if (mark.kind === 'ring') {
    if (mark.arc) paintRing(context, { ...mark, arc: { ...mark.arc, towards: 'W' } }, [13, 0], 26, 3);
    else paintRing(context, mark, [0, 0], 12, 3);
  } else {
    const area = areaOf({ shape: 'square', columns: 1, rows: 1, size: 24, labels: 'letters' }, [0]);
    placed(context, [-12, -12], 0, 1, () => paintArea(context, mark.style, area, 2.4));
  }
}

/** Flows the entries into rows of a width. Each place is an entry's left end, from the key's top-left. */
export function flowKey(context: Context, entries: readonly KeyEntry[], width: number): (KeyEntry & { at: Point })[] {
  let [x, y] = [0, KEY_ROW / 2];
  return entries.map((entry) => {
    const name = shortened(context, entry.name, 240, TEXT_SIZE);
    const length = SAMPLE[0] + 9 + textWidth(context, name, TEXT_SIZE);
    if (x > 0 && x + length > width) [x, y] = [0, y + KEY_ROW];
    const at: Point = [x, y];
    x += length + 24;
    return { ...entry, name, at };
  });
}

export function paintKey(easel: Easel, context: Context, entries: readonly (KeyEntry & { at: Point })[]): void {
  const [width, height] = SAMPLE;
  for (const { name, draw, patch, at } of entries) {
    placed(context, [at[0] + width / 2, at[1]], 0, 1, () => {
      context.beginPath();
      context.roundRect(-width / 2, -height / 2, width, height, 4);
      fill(context, patch ? '#a9b288' : '#2b333b');
      draw(easel, context);
    });
    write(context, name, [at[0] + width + 9, at[1]], { size: TEXT_SIZE, colour: PAPER, align: 'left' });
  }
}
