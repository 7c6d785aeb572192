import { Copy, Trash2 } from 'lucide-react';
import { lookUp } from '../../../kernel/index.ts';
import { BackButton } from '../../ui/back-button.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { MistakesAt } from '../forms/remarks.tsx';
import { fieldsOf, listOf, startsWith, textOf, without, type Fields } from '../model/data.ts';
import { groupAt, inFormOrder } from '../model/shape.ts';
import { addThing, nameOfThing, removeThing, thingAt, type ThingPath } from '../model/things.ts';
import { useEditor, type Editor } from '../use-editor.ts';
import { FileFields } from './file-fields.tsx';

/** What belongs to one piece alone, and so is not copied. */
const PERSONAL = ['id', 'player', 'passengers', 'cards'];

export function ThingForm({ path }: { path: ThingPath }) {
  const editor = useEditor();
  const { game, file, edit, pick, warnings } = editor;
  const [list] = path;
  const thing = thingAt(file, path);
  const usual = usualsOf(editor, path, thing);
  const applies = (name: string) => usual[name] !== null || thing[name] !== undefined;
  const names = inFormOrder(groupAt(game.shape, path)).filter(applies);

  const duplicate = () => {
    edit((before) =>
      addThing(
        before,
        list,
        without(thing, (_, name) => PERSONAL.includes(name)),
      ),
    );
    pick([list, listOf(file[list]).length]);
  };
  const remove = () => {
    edit((before) => removeThing(before, path));
    pick(null);
  };
  return (
    <>
      <BackButton onClick={() => pick(null)}>Forces</BackButton>
      <h2>{nameOfThing(thing)}</h2>
      <MistakesAt path={path} />
      {warnings
        .filter((warning) => startsWith(warning.path, path))
        .map(({ message }) => (
          <Notice key={message} tone="warn">
            {message}
          </Notice>
        ))}
      <FileFields
        path={path}
        names={names}
        labels={list === 'units' ? { id: 'Callsign' } : {}}
        usual={without(usual, (value) => value === null)}
      />
      <div className="actions">
        <Button icon={Copy} onClick={duplicate}>
          Duplicate
        </Button>
        <Button look="danger" icon={Trash2} onClick={remove}>
          Delete
        </Button>
      </div>
    </>
  );
}

function usualsOf({ game, surroundings: { tables, mistakes } }: Editor, [list]: ThingPath, thing: Fields): Fields {
  if (list === 'bombarded') return { loss: 1 };
  if (list === 'structures') {
    const { hits, supply = null } = fieldsOf(lookUp(tables.structureKinds ?? {}, textOf(thing.kind)));
    return { hits, supply };
  }
  const type = lookUp(tables.types ?? {}, textOf(thing.type));
  const unsound = mistakes.some(
    ({ path }) => startsWith(path, ['types', textOf(thing.type)]) || path[0] === 'upgrades',
  );
  return type === undefined || unsound ? {} : game.unitDefaults(fieldsOf(type), thing, tables);
}
