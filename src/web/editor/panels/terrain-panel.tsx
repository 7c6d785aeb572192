import { BrickWall, Brush, DoorOpen, Eraser, Hammer, Hand } from 'lucide-react';
import { useState } from 'react';
import { isSkirmish, must } from '../../../kernel/index.ts';
import { Choices, type Choice } from '../../ui/fields.tsx';
import { Section } from '../../ui/shell.tsx';
import { labelOfField } from '../forms/context.ts';
import { Parts, SchemaField } from '../forms/schema-field.tsx';
import { valueAt } from '../model/data.ts';
import { shapeAt } from '../model/shape.ts';
import { terrainKindsOf } from '../model/tables.ts';
import { useEditor } from '../use-editor.ts';
import { FileFields } from './file-fields.tsx';

type Implement = 'select' | 'paint' | 'erase' | 'wall' | 'door' | 'demolish';

const BRUSHES: Choice<Implement>[] = [
  { value: 'select', label: 'Move map', icon: Hand },
  { value: 'paint', label: 'Paint', icon: Brush },
  { value: 'erase', label: 'Erase', icon: Eraser },
];
const MASONRY: Choice<Implement>[] = [
  { value: 'wall', label: 'Wall', icon: BrickWall },
  { value: 'door', label: 'Door', icon: DoorOpen },
  { value: 'demolish', label: 'Demolish', icon: Hammer },
];
const SPREADS = ['0', '1', '2'].map((value) => ({ value, label: `${2 * Number(value) + 1} wide` }));

export function TerrainPanel() {
  const { game, file, tool, surroundings, set, setTool } = useEditor();
  const known = terrainKindsOf(game, surroundings.tables);
  const strays = Object.keys(file.map.terrain ?? {}).filter((id) => !known.some((kind) => kind.id === id));
  const kinds = [...strays.map((id) => ({ id, effect: 'not a kind of this game' })), ...known];
  const [brush, setBrush] = useState({ terrain: must(kinds[0]).id, spread: 0 });
  // Where the rules take no notice of walls, they are offered only so that a file's can be taken out.
  const walled = isSkirmish(game.ruleset) || file.map.walls !== undefined || file.map.doors !== undefined;
  const implementsOffered = walled ? [...BRUSHES, ...MASONRY] : BRUSHES;

  const take = (kind: Implement) => setTool(kind === 'paint' || kind === 'erase' ? { kind, ...brush } : { kind });
  const dip = (changes: Partial<typeof brush>) => {
    setBrush({ ...brush, ...changes });
    setTool({ kind: tool.kind === 'erase' ? 'erase' : 'paint', ...brush, ...changes });
  };
  const bound = (path: string[]) => ({
    shape: must(shapeAt(game.shape, path)),
    path,
    value: valueAt(file, path),
    onChange: (value: unknown) => set(path, value),
  });
  const tiles = bound(['map', 'terrain', brush.terrain]);
  return (
    <>
      <Choices
        label="Tool"
        options={implementsOffered}
        value={implementsOffered.find(({ value }) => value === tool.kind)?.value}
        onChange={take}
      />
      <Choices
        label="Terrain"
        width="5.25rem"
        options={kinds.map(({ id }) => ({ value: id, label: labelOfField(id) }))}
        value={brush.terrain}
        onChange={(terrain) => dip({ terrain })}
      />
      <p className="small muted">
        <strong>{labelOfField(brush.terrain)}:</strong> {kinds.find(({ id }) => id === brush.terrain)?.effect}
      </p>
      <Choices
        label="Brush"
        options={SPREADS}
        value={String(brush.spread)}
        onChange={(spread) => dip({ spread: Number(spread) })}
      />
      <SchemaField key={brush.terrain} {...tiles} label={`Tiles of ${brush.terrain}`} />
      {walled && <FileFields path={['map']} names={['walls', 'doors']} />}
      <Section title="Named places">
        <Parts {...bound(['map', 'places'])} label="Places" />
      </Section>
    </>
  );
}
