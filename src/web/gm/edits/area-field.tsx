import { useState } from 'react';
import { labelOf, tileCount } from '../../../geometry/index.ts';
import { counted, sameJson } from '../../../kernel/index.ts';
import type { Edit } from '../../../rulesets/meta-campaign/index.ts';
import { Field } from '../../ui/fields.tsx';
import { areaIn, parseArea, tilesIn, withArea } from './areas.ts';
import type { FormProps } from './unit-forms.tsx';

/** An edit's area in words. The map changes it too. */
export function AreaField({ view, edit, onChange }: FormProps<Edit['type']>) {
  const { grid } = view.board;
  const area = areaIn(edit) ?? [];
  const [typed, setTyped] = useState('');
  const written = area.filter((part) => typeof part === 'string').join(', ');
  const example = `${labelOf(grid, 0)}:${labelOf(grid, Math.min(tileCount(grid) - 1, 2 * grid.columns + 2))}`;
  return (
    <Field label="Area" hint={area.length > 0 && counted(tilesIn(grid, area).length, 'tile')}>
      <input
        autoComplete="off"
        placeholder={`Drag on the map, or ${example}`}
        value={sameJson(parseArea(typed), area) ? typed : written}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(withArea(edit, parseArea(target.value)));
        }}
      />
    </Field>
  );
}
