import { labelAt, labelOf } from '../../geometry/index.ts';
import { describeEffect, kindName, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { useCampaign } from './context.ts';

const MOST_TILES = 400;

function features(view: Campaign): [name: string, where: string][] {
  const { board, structures, bombarded, effects } = view;
  const { grid } = board;
  const labels = (tiles: readonly number[]) =>
    tiles
      .slice(0, MOST_TILES)
      .map((tile) => labelOf(grid, tile))
      .join(' ') + (tiles.length > MOST_TILES ? ' and more' : '');
  return [
    ...board.places.map(({ name, at }): [string, string] => [name, labelAt(grid, at)]),
    ...Object.values(structures).map(({ id, kind, at, hits }): [string, string] => [
      `${id}, ${kindName(view, { kind })}`,
      `${labelAt(grid, at)}${hits === 0 ? ', destroyed' : ''}`,
    ]),
    ...bombarded.map(({ tile, loss }): [string, string] => [`Shelled, −${loss} Defence`, labelOf(grid, tile)]),
    ...effects.map(({ tiles, ...effect }): [string, string] => [
      `${effect.label}, ${describeEffect(view, effect)}`,
      tiles ? `while in ${labels(tiles)}` : 'everywhere',
    ]),
    ...Object.entries(board.terrain).map(([kind, tiles]): [string, string] => [kind, labels(tiles)]),
  ];
}

/** All that the map shows besides units, in words. */
export function Ground() {
  const found = features(useCampaign().view);
  if (found.length === 0) return null;
  return (
    <Disclosure summary="Places, structures and terrain">
      <table className="table small">
        <tbody>
          {found.map(([name, where], index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              <td>{where}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Disclosure>
  );
}
