import { Crosshair } from 'lucide-react';
import { useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { labelOf } from '../../../geometry/index.ts';
import { IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Field } from '../../ui/fields.tsx';
import type { Shape } from '../model/shape.ts';
import { readTyped, spell } from '../model/spelling.ts';
import { useSurroundings, type FieldProps } from './context.ts';
import { useRemarks } from './remarks.tsx';

/** Changing one of these rewrites other parts of the file, so it waits until the typing is over. */
const SETTLING = ['id', 'columns', 'rows', 'firstColumn', 'firstRow', 'imageBox'];

const EXAMPLES: Partial<Record<Shape['kind'], (tile: string, other: string) => string>> = {
  place: (tile) => `Like ${tile}`,
  area: (tile, other) => `Like ${tile} or ${tile}:${other}`,
  inches: () => 'Inches, with commas',
  points: () => 'Inches, like 0,4 8,4',
  words: () => 'With commas between',
};

/** Any value that is typed. The box keeps the very letters for as long as it has the focus. */
export function TypedField(props: FieldProps) {
  const { shape, path, label, value, usual, required, onChange } = props;
  const { grid, point, box: drag } = useSurroundings();
  const [typed, setTyped] = useState<string | null>(null);
  const settles = SETTLING.includes(String(path.at(-1)));
  const send = (text: string) => onChange(readTyped(text, shape, grid));
  const finish = () => {
    if (settles && typed !== null && (typed.trim() !== '' || !required)) send(typed);
    setTyped(null);
  };
  const box = {
    value: typed ?? spell(value ?? usual, shape, grid),
    placeholder: EXAMPLES[shape.kind]?.(labelOf(grid, 0), labelOf(grid, grid.columns + 1)),
    onBlur: finish,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      setTyped(target.value);
      if (!settles) send(target.value);
    },
  };
  const enter = ({ key }: KeyboardEvent) => {
    if (key === 'Enter') finish();
  };
  const long = shape.kind === 'area' || (shape.kind === 'text' && shape.long);
  const limits = shape.kind === 'number' && {
    type: 'number',
    min: shape.min,
    max: shape.max,
    step: shape.whole ? 1 : 'any',
  };
  const broad = long || shape.kind === 'points' || path.at(-1) === 'imageBox';
  return (
    <div className={classes('editor-field', broad && 'broad')}>
      <Field label={label} className="grow" {...useRemarks(props)}>
        {long ? <textarea rows={3} {...box} /> : <input autoComplete="off" {...box} {...limits} onKeyDown={enter} />}
      </Field>
      {shape.kind === 'place' && point && (
        <IconButton icon={Crosshair} label={`${label}: pick on the map`} onClick={() => point(path)} />
      )}
      {shape.kind === 'area' && drag && (
        <IconButton icon={Crosshair} label={`${label}: drag on the map`} onClick={() => drag(path)} />
      )}
    </div>
  );
}
