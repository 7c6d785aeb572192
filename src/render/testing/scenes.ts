import { pointNamed } from '../../geometry/index.ts';
import { readBoard, TERRAIN_LOOKS, type Scene, type Token } from '../../kernel/index.ts';

/** A scene on a map whose terrain kinds are named for their looks. */
export function sceneOf(map, rest: Partial<Scene> = {}, size = 12): Scene {
  return {
    title: 'Test',
    subtitle: 'Round 1',
    board: readBoard(map, { size, shapes: ['square', 'hex', 'none'], terrain: TERRAIN_LOOKS }),
    looks: Object.fromEntries(TERRAIN_LOOKS.map((look) => [look, look])),
    sides: [
      { id: 'blue', name: 'Blue', frame: 'friend' },
      { id: 'red', name: 'Red', frame: 'hostile' },
    ],
    tokens: [],
    fixtures: [],
    marks: [],
    openDoors: [],
    ...rest,
  };
}

export const at = (label: string) =>
  pointNamed({ shape: 'square', columns: 99, rows: 99, size: 12, labels: 'letters' }, label);

export function token(id: string, label: string, rest: Partial<Token> = {}): Token {
  return { id, side: 'blue', symbol: 'armour', at: at(label), size: 4, ...rest };
}
