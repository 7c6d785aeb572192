import { createContext, use, type ReactNode } from 'react';
import type { Grid } from '../../../geometry/index.ts';
import { lookUp, must, type DataPath, type SceneSide } from '../../../kernel/index.ts';
import { capitalised } from '../../../kernel/phrases.ts';
import type { Mistake } from '../model/check.ts';
import { fieldsOf, listOf, textOf, type Fields } from '../model/data.ts';
import type { RuleDataByName } from '../model/games.ts';
import { referredToBy } from '../model/references.ts';
import type { Shape } from '../model/shape.ts';
import { spaced } from '../model/tables.ts';

/** What every generated field needs to know of the file that it is part of. */
export interface Surroundings {
  grid: Grid;
  /** The lists that fields refer to: `sides` and `units`. */
  lists: Fields;
  tables: RuleDataByName;
  mistakes: readonly Mistake[];
  /** How the sides are drawn. */
  sides: SceneSide[];
  /** Has the next tap on the map fill in the place at a path. Left out where there is no map. */
  point?: (path: DataPath) => void;
  /** Has the next drag add to the area at a path, or replace one that is `fresh`. */
  box?: (path: DataPath, fresh?: boolean) => void;
}

export const SurroundingsContext = createContext<Surroundings | null>(null);

export function useSurroundings(): Surroundings {
  return must(use(SurroundingsContext), 'a file around this field');
}

export interface FieldProps<Kind extends Shape = Shape> {
  shape: Kind;
  /** Where the value lies in the file, by which its mistakes are found. */
  path: DataPath;
  label: string;
  value: unknown;
  /** What holds where the value is silent. */
  usual?: unknown;
  required?: boolean;
  /** Shown under it, before its description. */
  note?: ReactNode;
  onChange: (value: unknown) => void;
}

export interface Option {
  value: string;
  label: string;
}

/** What a field may name, if it names an entry of a list or table, or one of a fixed few. */
export function optionsOf(
  { lists, tables }: Surroundings,
  { shape, path }: Pick<FieldProps, 'shape' | 'path'>,
): Option[] | undefined {
  if ('options' in shape && shape.options) return shape.options.map((value) => ({ value, label: sentence(value) }));
  const source = referredToBy(String(path.at(-1)));
  if (source === undefined) return undefined;
  const table = lookUp(tables, source);
  const entries = table
    ? Object.entries(table).map(([id, entry]): Fields => ({ ...fieldsOf(entry), id }))
    : listOf(lists[source]).map(fieldsOf);
  return entries.map(({ id, name }) => ({ value: textOf(id), label: textOf(name ?? id) }));
}

const LABELS: Record<string, string> = {
  fs: 'FS',
  ap: 'AP',
  tac: 'TAC',
  tacDie: 'TAC die',
  vtol: 'VTOL',
  rp: 'Role-play',
  at: 'Place',
  ill: 'Has an illness',
  first: 'Starts first',
  standing: 'Standing order',
  imageBox: 'Position',
  rules: 'House numbers',
  types: 'Unit types',
  structureKinds: 'Structures',
  deployed: 'Set up',
  req: 'Req',
  for: 'Who may take it',
  stat: 'Lasting changes',
  timed: 'Changes on use',
  when: 'Only when',
  supplyPerFs: 'Supply per FS',
};

function sentence(name: string): string {
  return /^[A-Z]+$/.test(name) ? name : capitalised(spaced(name));
}

export function labelOfField(name: string): string {
  return lookUp(LABELS, name) ?? sentence(name);
}
