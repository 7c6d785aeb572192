import { extent, labelAt } from '../../../geometry/index.ts';
import { writePlace, type DataPath } from '../../../kernel/index.ts';
import { freeName, idsIn } from '../model/data.ts';
import type { Shape } from '../model/shape.ts';
import { snapped } from '../model/things.ts';
import { optionsOf, type Surroundings } from './context.ts';

/** A value to start from, with only what is required. `siblings` are the entries that a new one will join. */
export function blankOf(surroundings: Surroundings, shape: Shape, path: DataPath, siblings: unknown[]): unknown {
  const { grid } = surroundings;
  const [width, height] = extent(grid);
  switch (shape.kind) {
    case 'group': {
      const stem = String(path.at(-1)).replace(/s$/, '');
      const fieldOf = (name: string, field: Shape) =>
        name === 'id' ? freeName(stem, idsIn(siblings, [])) : blankOf(surroundings, field, [...path, name], []);
      const required = Object.entries(shape.fields).filter(([name]) => shape.required.includes(name));
      return Object.fromEntries(required.map(([name, field]) => [name, fieldOf(name, field)]));
    }
    case 'number':
      return Math.max(1, shape.min ?? 1);
    case 'place':
      return writePlace(grid, snapped(grid, [width / 2, height / 2]));
    case 'area':
      return [labelAt(grid, [width / 2, height / 2])];
    case 'inches':
      return [path.at(-1) === 'to' ? grid.size : 0, 0];
    case 'text':
    case 'choice':
      return optionsOf(surroundings, { shape, path })?.[0]?.value ?? '';
    default:
      return [];
  }
}
