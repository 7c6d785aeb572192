import { MapPin, Plus } from 'lucide-react';
import { useState } from 'react';
import { counted, lookUp, SYMBOLS } from '../../../kernel/index.ts';
import { LongList } from '../../campaign/unit-list.tsx';
import { TokenIcon } from '../../map/token-icon.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/shell.tsx';
import { useHasMistake } from '../forms/remarks.tsx';
import { fieldsOf, listOf, textOf, type Fields } from '../model/data.ts';
import { shapeAt } from '../model/shape.ts';
import { spell } from '../model/spelling.ts';
import { nameOfThing, THING_LISTS, thingAt, THINGS, thingsIn, unplacedUnits, type ThingPath } from '../model/things.ts';
import { SELECT, useEditor, type Editor } from '../use-editor.ts';
import { stampFor, StampForm } from './stamp-form.tsx';
import { ThingForm } from './thing-form.tsx';

export function ForcesPanel() {
  const editor = useEditor();
  const { game, file, tool, picked, setTool } = editor;
  const [search, setSearch] = useState('');
  if (picked) return <ThingForm key={picked.join()} path={picked} />;
  if (tool.kind === 'stamp') return <StampForm tool={tool} />;

  const lists = THING_LISTS.filter((list) => shapeAt(game.shape, [list]));
  const words = search.toLowerCase().split(/\s+/);
  const fits = (path: ThingPath) => {
    const text = Object.values(thingAt(file, path)).map(textOf).join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const groups = groupsOf(editor).map(({ title, paths }) => ({ title, paths: paths.filter(fits) }));
  return (
    <>
      <div className="row wrap tight">
        {lists.map((list) => (
          <Button
            key={list}
            icon={Plus}
            className="grow"
            aria-label={`Add ${THINGS[list].one}`}
            onClick={() => setTool(stampFor(editor, list))}
          >
            {THINGS[list].one.replace(/^./, (letter) => letter.toUpperCase())}
          </Button>
        ))}
      </div>
      <Unplaced />
      {groups.length === 0 ? (
        <p className="muted">Nothing is on the map yet. Add units here, or bring many in at once under Import.</p>
      ) : (
        <Field label="Find a piece" unlabelled>
          <input
            type="search"
            placeholder="Find a callsign, type, tile or player"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </Field>
      )}
      {groups
        .filter(({ paths }) => paths.length > 0)
        .map(({ title, paths }) => (
          <Section key={title} title={title}>
            <LongList items={paths}>{(path) => <ThingLine key={path[1]} path={path} />}</LongList>
          </Section>
        ))}
    </>
  );
}

const typeOf = ({ surroundings }: Editor, { type }: Fields) =>
  fieldsOf(lookUp(surroundings.tables.types ?? {}, textOf(type)));

/** Each side's units, with what they cost where the game has points, and then the other lists. */
function groupsOf(editor: Editor): { title: string; paths: ThingPath[] }[] {
  const { file } = editor;
  const sides = listOf(file.sides).map(fieldsOf);
  const units = thingsIn(file, 'units');
  const sideOf = (path: ThingPath) => textOf(thingAt(file, path).side);
  const forces = [...new Set(units.map(sideOf))].map((side) => {
    const paths = units.filter((path) => sideOf(path) === side);
    const points = paths.reduce((sum, path) => sum + Number(typeOf(editor, thingAt(file, path)).points ?? 0), 0);
    const name = textOf(sides.find(({ id }) => id === side)?.name ?? side);
    return {
      title: [name, counted(paths.length, 'unit'), ...(points > 0 ? [counted(points, 'point')] : [])].join(' · '),
      paths,
    };
  });
  const others = THING_LISTS.slice(1).map((list) => ({ title: THINGS[list].many, paths: thingsIn(file, list) }));
  return [...forces, ...others].filter(({ paths }) => paths.length > 0);
}

function ThingLine({ path }: { path: ThingPath }) {
  const editor = useEditor();
  const { file, grid, scene, pick } = editor;
  const thing = thingAt(file, path);
  const type = typeOf(editor, thing);
  const place =
    thing.aboard === undefined ? spell(thing.at, { kind: 'place' }, grid) : `aboard ${textOf(thing.aboard)}`;
  const details = [type.name ?? thing.type ?? thing.name ?? thing.by, place, thing.battlegroup, thing.player].map(
    textOf,
  );
  const symbol = SYMBOLS.find((each) => each === type.symbol) ?? 'infantry';
  return (
    <li>
      <button type="button" className="list-button" onClick={() => pick(path)}>
        {path[0] === 'units' && <TokenIcon sides={scene.sides} side={textOf(thing.side)} symbol={symbol} />}
        <span className="callsign clip">{nameOfThing(thing)}</span>
        <span className="small muted clip grow">{details.filter(Boolean).join(' · ')}</span>
        {useHasMistake()(path) && <Badge tone="bad">Mistake</Badge>}
      </button>
    </li>
  );
}

function Unplaced() {
  const { file, tool, setTool } = useEditor();
  const { length } = unplacedUnits(file);
  if (length === 0) return null;
  const deploying = tool.kind === 'deploy';
  const button = (
    <Button icon={MapPin} aria-pressed={deploying} onClick={() => setTool(deploying ? SELECT : { kind: 'deploy' })}>
      Place them in turn
    </Button>
  );
  return (
    <Notice tone="warn" actions={button}>
      {counted(length, 'unit is', 'units are')} not on the map yet.
    </Notice>
  );
}
