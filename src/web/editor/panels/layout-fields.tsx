import { labelOf, type Grid } from '../../../geometry/index.ts';
import { InputError, validate } from '../../../kernel/index.ts';
import { checkLayout, layoutSchema } from '../../../kernel/layout.ts';
import { SelectField, type Option } from '../../campaign/fields.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { toast } from '../../ui/toasts.tsx';
import { MistakesAt } from '../forms/remarks.tsx';
import { Group } from '../forms/schema-field.tsx';
import type { Spelling } from '../model/printed.ts';
import { groupAt } from '../model/shape.ts';
import { useEditor } from '../use-editor.ts';

const SEPARATORS = {
  letters: ['none', 'dash'],
  numbers: ['comma', 'dot', 'colon', 'dash', 'slash', 'none'],
  compass: [undefined],
} as const;
const TOPS = [
  { value: 'flat', label: 'Flat-topped' },
  { value: 'pointy', label: 'Pointy-topped' },
] as const;
const STAGGERS = [
  { value: 'second', label: '2nd, 4th…' },
  { value: 'first', label: '1st, 3rd…' },
] as const;
const EDGES = [
  { value: 'top', label: 'The top' },
  { value: 'bottom', label: 'The bottom' },
] as const;

/** The third column's fourth tile, which is how a spelling is shown. */
export const sample = ({ labels, separator, digits }: Spelling) =>
  labelOf({ shape: 'square', size: 1, columns: 3, rows: 7, labels, separator, digits }, 11);

/** How the tiles are laid and named, for a map that is not lined up from a picture, or is to differ from it. */
export function LayoutFields({ onChange }: { onChange: (changes: Partial<Grid>) => void }) {
  const { game, grid } = useEditor();
  const { labels, firstColumn = 1, firstRow = 1 } = grid;
  const offered = SEPARATORS[labels].flatMap((separator) => [2, 1].map((digits) => ({ labels, separator, digits })));
  const spellings = new Map<string, Spelling>([grid, ...offered].map((each) => [sample(each), each]));
  const spell = (example: string) => {
    const { separator, digits } = spellings.get(example) ?? grid;
    onChange({ separator, digits });
  };
  const renumber = (value: unknown) => {
    try {
      const firsts = { firstColumn: 1, firstRow: 1, ...validate(layoutSchema, value) };
      checkLayout({ ...grid, ...firsts });
      onChange(firsts);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(error.message, 'bad');
    }
  };
  return (
    <>
      {layoutSchema
        .keyof()
        .options.map((field) => !field.startsWith('first') && <MistakesAt key={field} path={['map', field]} />)}
      <Disclosure summary="Numbering and layout">
        <SelectField
          label="Labels are written like"
          options={[...spellings.keys()].sort().map((example): Option => [example, example])}
          value={sample(grid)}
          onChange={spell}
        />
        <Group
          shape={groupAt(game.shape, ['map'])}
          path={['map']}
          names={['firstColumn', 'firstRow']}
          value={{ firstColumn, firstRow }}
          onChange={renumber}
        />
        {labels !== 'compass' && (
          <>
            <Choices
              label="Rows count from"
              options={EDGES}
              value={grid.rowsFrom ?? 'top'}
              onChange={(rowsFrom) => onChange({ rowsFrom })}
            />
            <Checkbox checked={grid.rowFirst ?? false} onChange={(rowFirst) => onChange({ rowFirst })}>
              A label gives its row first
            </Checkbox>
          </>
        )}
        {grid.shape === 'hex' && (
          <>
            <Choices
              label="Hexes are"
              options={TOPS}
              value={grid.pointy ? 'pointy' : 'flat'}
              onChange={(top) => onChange({ pointy: top === 'pointy' })}
            />
            <Choices
              label={grid.pointy ? 'Rows set to the right, from the top' : 'Lower columns, from the left'}
              options={STAGGERS}
              value={grid.shifted ?? 'second'}
              onChange={(shifted) => onChange({ shifted })}
            />
          </>
        )}
      </Disclosure>
    </>
  );
}
