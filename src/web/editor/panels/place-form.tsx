import { useState } from 'react';
import { labelSpan, type Point } from '../../../geometry/index.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { readTyped } from '../model/spelling.ts';
import { pointOf } from '../model/things.ts';
import { useEditor } from '../use-editor.ts';

/** The keyboard's tap on the map. */
export function PlaceForm({ action, onPlace }: { action: string; onPlace: (at: Point) => void }) {
  const { grid } = useEditor();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  return (
    <form
      className="editor-adder"
      onSubmit={(event) => {
        event.preventDefault();
        const at = pointOf(grid, readTyped(typed, { kind: 'place' }, grid));
        setRefused(at === null);
        if (!at) return;
        onPlace(at);
        setTyped('');
      }}
    >
      <Field label="Tap the map, or type a place" error={refused ? `The map runs from ${labelSpan(grid)}.` : null}>
        <input required autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <Button type="submit">{action}</Button>
    </form>
  );
}
