import { MapPin, Plus } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../../kernel/index.ts';
import { capitalised } from '../../../kernel/phrases.ts';
import { LongList } from '../../campaign/unit-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/shell.tsx';
import { useHasMistake } from '../forms/remarks.tsx';
import { fieldsOf, listOf, textOf } from '../model/data.ts';
import { shapeAt } from '../model/shape.ts';
import { typeOf } from '../model/tables.ts';
import {
  pointOfThing,
  THING_LISTS,
  thingAt,
  THINGS,
  thingsIn,
  unplacedUnits,
  type ThingPath,
} from '../model/things.ts';
import { useEditor, type Editor } from '../use-editor.ts';
import { DeployForm } from './deploy-form.tsx';
import { stampFor, StampForm } from './stamp-form.tsx';
import { ThingForm } from './thing-form.tsx';
import { ThingSummary } from './thing-summary.tsx';

export function ForcesPanel() {
  const editor = useEditor();
  const { game, file, tool, picked, setTool } = editor;
  const [search, setSearch] = useState('');
  if (picked) return <ThingForm key={picked.join()} path={picked} />;
  if (tool.kind === 'stamp') return <StampForm tool={tool} />;
  if (tool.kind === 'deploy') return <DeployForm tool={tool} />;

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
            {capitalised(THINGS[list].one)}
          </Button>
        ))}
      </div>
      <Unplaced />
      {groups.length === 0 ? (
        <p className="muted">Nothing is on the map yet. Add units here, or bring many in at once under Import.</p>
      ) : (
        <SearchField
          label="Find a piece"
          placeholder="Find a callsign, type, tile or player"
          value={search}
          onChange={setSearch}
        />
      )}
      {groups
        .filter(({ paths }) => paths.length > 0)
        .map(({ title, paths }) => (
          <Section key={title} title={title} actions={<PlaceInTurn title={title} paths={paths} />}>
            <LongList items={paths}>{(path) => <ThingLine key={path[1]} path={path} />}</LongList>
          </Section>
        ))}
    </>
  );
}

/** Each side's units, with what they cost where the game has points, and then the other lists. */
function groupsOf({ file, surroundings }: Editor): { title: string; paths: ThingPath[] }[] {
  const sides = listOf(file.sides).map(fieldsOf);
  const units = thingsIn(file, 'units');
  const sideOf = (path: ThingPath) => textOf(thingAt(file, path).side);
  const forces = [...new Set(units.map(sideOf))].map((side) => {
    const paths = units.filter((path) => sideOf(path) === side);
    const points = paths.reduce(
      (sum, path) => sum + Number(typeOf(surroundings.tables, thingAt(file, path)).points ?? 0),
      0,
    );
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
  const { pick } = useEditor();
  const faulty = useHasMistake()(path);
  return (
    <li>
      <button type="button" className="list-button" onClick={() => pick(path)}>
        <ThingSummary path={path} />
        {faulty && <Badge tone="bad">Mistake</Badge>}
      </button>
    </li>
  );
}

/** Offers to place those of some units that stand on the map. */
function PlaceInTurn({ title, paths }: { title: string; paths: ThingPath[] }) {
  const { file, grid, setTool } = useEditor();
  const standing = paths.filter((path) => path[0] === 'units' && pointOfThing(grid, thingAt(file, path)));
  if (standing.length < 2) return null;
  const deploy = () => setTool({ kind: 'deploy', units: standing.map(([, index]) => index), turn: 0 });
  return (
    <Button look="quiet" icon={MapPin} aria-label={`Place in turn: ${title}`} onClick={deploy}>
      Place in turn
    </Button>
  );
}

function Unplaced() {
  const { file, setTool } = useEditor();
  const units = unplacedUnits(file);
  if (units.length === 0) return null;
  const button = (
    <Button icon={MapPin} onClick={() => setTool({ kind: 'deploy', units, turn: 0 })}>
      Place them in turn
    </Button>
  );
  return (
    <Notice tone="warn" actions={button}>
      {counted(units.length, 'unit is', 'units are')} not on the map yet.
    </Notice>
  );
}
