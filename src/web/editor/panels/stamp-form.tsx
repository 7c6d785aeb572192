import { Plus } from 'lucide-react';
import { useState } from 'react';
import { labelSpan } from '../../../geometry/index.ts';
import { counted } from '../../../kernel/index.ts';
import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { blankOf } from '../forms/blank.ts';
import { Group } from '../forms/schema-field.tsx';
import { fieldsOf, listOf, without } from '../model/data.ts';
import { groupAt } from '../model/shape.ts';
import { readTyped } from '../model/spelling.ts';
import { addThing, pointOf, THINGS, type ThingList } from '../model/things.ts';
import { SELECT, useEditor, type Editor, type Tool } from '../use-editor.ts';

type Stamp = Extract<Tool, { kind: 'stamp' }>;

/** What a run of new pieces has in common. */
const SHARED = ['side', 'type', 'kind', 'by', 'loss', 'battlegroup', 'radius'];

/** It starts out like the last of its list. */
export function stampFor({ game, file, surroundings }: Editor, list: ThingList): Stamp {
  const like = listOf(file[list]).at(-1) ?? blankOf(surroundings, groupAt(game.shape, [list, 0]), [list], []);
  return { kind: 'stamp', list, template: without(fieldsOf(like), (_, name) => !SHARED.includes(name)) };
}

export function StampForm({ tool }: { tool: Stamp }) {
  const { game, file, grid, edit, setTool, pick } = useEditor();
  const { list, template } = tool;
  const { one, many, place: placeField } = THINGS[list];
  const { length } = listOf(file[list]);
  const [before] = useState(length);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const add = () => {
    const place = readTyped(typed, { kind: 'place' }, grid);
    setRefused(!pointOf(grid, place));
    if (!pointOf(grid, place)) return;
    edit((data) => addThing(data, list, { ...template, [placeField]: place }));
    setTyped('');
  };
  return (
    <>
      <BackButton onClick={() => setTool(SELECT)}>Forces</BackButton>
      <h2>Add {many.toLowerCase()}</h2>
      <Group
        shape={groupAt(game.shape, [list, 0])}
        path={['template']}
        names={SHARED}
        value={template}
        onChange={(value) => setTool({ ...tool, template: fieldsOf(value) })}
      />
      <form
        className="editor-adder"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <Field label="Tap the map, or type a place" error={refused ? `The map runs from ${labelSpan(grid)}.` : null}>
          <input required autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
        </Field>
        <Button type="submit" icon={Plus}>
          Add
        </Button>
      </form>
      <p role="status" className="muted">
        {length > before && `${counted(length - before, one)} added.`}
      </p>
      <div className="actions">
        {length > before && <Button onClick={() => pick([list, length - 1])}>Edit the last</Button>}
        <Button onClick={() => setTool(SELECT)}>Done</Button>
      </div>
    </>
  );
}
