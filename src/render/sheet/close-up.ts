import { boxAround, distance, labelOf, type Box } from '../../geometry/index.ts';
import type { Scene, Token } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { blank, boxesMeet, type Context, type Easel } from '../easel.ts';
import type { MapPainter } from '../painter.ts';
import { CARD_HEADER, CARD_MARGIN, CARD_WIDTH, cardViewport, drawCard } from './card.ts';
import { layRoll, paintPanels, type Roll, type RollRow } from './roll.ts';
import { isStack, stacked, standing, type Stack } from './stacks.ts';

/** A part of the map, for the owners of some of the units in it to read on a phone. */
export interface CloseUp {
  scene: Scene;
  crop: Box;
  /** The tokens that must all be named. */
  own: string[];
  /** Own units that have no token here, such as those in orbit. */
  elsewhere: { place: string; tokens: Token[] }[];
  /** The sides whose tokens are listed as the enemy. */
  enemies: string[];
}

const RATIO = 2;
/** With more, the card would be so tall that Discord showed it narrower. */
const MOST_ENEMIES = 42;

/** Every tile's own units are one numbered stack, and the roll under the map names them all. */
export function drawCloseUp(easel: Easel, painter: MapPainter, closeUp: CloseUp): Context {
  const { scene, crop } = closeUp;
  const shown = stacked(scene, { from: 1, own: new Set(closeUp.own) });
  const stacks = shown.tokens.filter(isStack).filter(({ at }) => boxesMeet(crop, boxAround([at])));
  const ruler = blank(easel, 1, 1);
  const panels = rollsOf(closeUp, stacks).map((roll) =>
    layRoll(easel, ruler, scene, roll, CARD_WIDTH - 2 * CARD_MARGIN),
  );
  const viewport = cardViewport(crop, RATIO);
  const context = drawCard(easel, painter, shown, viewport, sum(panels.map(({ height }) => height)) + 4);
  paintPanels(context, panels, [CARD_MARGIN, CARD_HEADER + viewport.height + 2]);
  return context;
}

function rollsOf({ scene, elsewhere, enemies }: CloseUp, stacks: readonly Stack[]): Roll[] {
  const rowOf = ({ tile, number, members }: Stack): RollRow => ({
    place: labelOf(scene.board.grid, tile),
    number,
    tokens: number === undefined ? standing(members) : members,
  });
  const own = stacks.filter(({ number }) => number !== undefined);
  const foes = stacks.filter(({ side, status }) => enemies.includes(side) && status !== 'destroyed');
  const range = ({ at }: Stack) => Math.min(...own.map((stack) => distance(stack.at, at)));
  const nearest = new Set<Stack>();
  let listed = 0;
  for (const stack of foes.toSorted((a, b) => range(a) - range(b))) {
    listed += standing(stack.members).length;
    if (listed <= MOST_ENEMIES || nearest.size === 0) nearest.add(stack);
  }
  return [
    { heading: 'Your units', rows: [...own.map(rowOf), ...elsewhere], size: 12.5, symbols: false },
    {
      heading: nearest.size < foes.length ? 'The nearest enemies' : 'Enemies',
      rows: foes.filter((stack) => nearest.has(stack)).map(rowOf),
      size: 10.5,
      symbols: true,
    },
  ];
}
