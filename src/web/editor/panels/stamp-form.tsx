import { useState } from 'react';
import { counted } from '../../../kernel/index.ts';
import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { blankOf } from '../forms/blank.ts';
import { Group } from '../forms/schema-field.tsx';
import { fieldsOf, listOf, without } from '../model/data.ts';
import { groupAt } from '../model/shape.ts';
import { THINGS, type ThingList } from '../model/things.ts';
import { stampAt } from '../placing.ts';
import { SELECT, useEditor, type Editor, type ToolOf } from '../use-editor.ts';
import { PlaceForm } from './place-form.tsx';

/** What a run of new pieces has in common. */
const SHARED = ['side', 'type', 'kind', 'by', 'loss', 'battlegroup', 'radius'];

/** It starts out like the last of its list. */
export function stampFor({ game, file, surroundings }: Editor, list: ThingList): ToolOf<'stamp'> {
  const like = listOf(file[list]).at(-1) ?? blankOf(surroundings, groupAt(game.shape, [list, 0]), [list], []);
  return { kind: 'stamp', list, template: without(fieldsOf(like), (_, name) => !SHARED.includes(name)) };
}

export function StampForm({ tool }: { tool: ToolOf<'stamp'> }) {
  const editor = useEditor();
  const { game, file, setTool, pick } = editor;
  const { list, template } = tool;
  const { one, many } = THINGS[list];
  const { length } = listOf(file[list]);
  const [before] = useState(length);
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
      <PlaceForm action="Add" onPlace={(at) => stampAt(editor, tool, at)} />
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
