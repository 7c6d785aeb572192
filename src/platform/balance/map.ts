import * as Plot from '@observablehq/plot';
import type { Markup } from '../../campaign/report/markup.ts';
import { centreOf, columnOf, extent, rowOf, type Grid } from '../../geometry/index.ts';
import type { Picture, Scene } from '../../kernel/index.ts';
import { nodeEasel, painterFor } from '../png.ts';
import { chart } from './charts.ts';

/** Pixels along the map's longer edge. */
const LENGTH = 640;
const SHARPNESS = 2;
/** On a finer grid than this, such as an open table's inches, tiles are gathered into patches. */
const MOST_PATCHES = 20;

interface Patch {
  x: number;
  y: number;
  deaths: number;
}

function frameOf(grid: Grid) {
  const [across, down] = extent(grid);
  const scale = LENGTH / Math.max(across, down);
  const tiles = Math.ceil(Math.max(grid.columns, grid.rows) / MOST_PATCHES);
  return { across, down, scale, tiles, width: Math.ceil(across * scale), height: Math.ceil(down * scale) };
}

/** The ground and its objectives, without units, as a `data:` address. */
export async function groundPicture(scene: Scene, pictures: Readonly<Record<string, Picture>>): Promise<string> {
  const { scale, width, height } = frameOf(scene.board.grid);
  const canvas = nodeEasel.canvas(width * SHARPNESS, height * SHARPNESS);
  const context = canvas.getContext('2d');
  const painter = await painterFor(scene, pictures);
  const viewport = { scale, origin: [0, 0], width, height, ratio: SHARPNESS } as const;
  if (context) painter.paint(context, { ...scene, tokens: [], marks: [] }, viewport);
  return canvas.toDataURL('image/jpeg', 0.8);
}

/** Each patch stands at the middle of its own deaths. */
export function patchesOf(grid: Grid, byTile: Readonly<Record<string, number>> = {}): Patch[] {
  const { tiles } = frameOf(grid);
  const sums = new Map<string, Patch>();
  for (const [key, deaths] of Object.entries(byTile)) {
    const tile = Number(key);
    const patch = `${Math.floor(columnOf(grid, tile) / tiles)} ${Math.floor(rowOf(grid, tile) / tiles)}`;
    const [x, y] = centreOf(grid, tile);
    const sum = sums.get(patch) ?? { x: 0, y: 0, deaths: 0 };
    sums.set(patch, { x: sum.x + x * deaths, y: sum.y + y * deaths, deaths: sum.deaths + deaths });
  }
  return [...sums.values()].map(({ x, y, deaths }) => ({ x: x / deaths, y: y / deaths, deaths }));
}

/** Discs to lay over the ground's picture. One of `most` deaths fills its patch. */
export function deathChart(label: string, grid: Grid, patches: readonly Patch[], colour: string, most: number): Markup {
  const { across, down, scale, tiles, width, height } = frameOf(grid);
  const title = ({ deaths }: Patch) => `${deaths} destroyed here`;
  return chart(label, {
    width,
    height,
    margin: 0,
    x: { domain: [0, across], axis: null },
    y: { domain: [down, 0], axis: null },
    r: { domain: [0, most], range: [0, 0.56 * tiles * grid.size * scale] },
    color: { type: 'identity' },
    marks: [
      Plot.dot(patches, {
        x: 'x',
        y: 'y',
        r: 'deaths',
        fill: () => colour,
        fillOpacity: 0.9,
        stroke: '#14181a',
        title,
      }),
    ],
  });
}
