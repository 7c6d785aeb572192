import { Ruler, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { labelSpan, type Grid } from '../../../geometry/index.ts';
import { LIMITS, mapSchema, type Board } from '../../../kernel/index.ts';
import { FileField } from '../../imports/file-field.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/shell.tsx';
import { toast } from '../../ui/toasts.tsx';
import { MistakesAt } from '../forms/remarks.tsx';
import { Group } from '../forms/schema-field.tsx';
import { fieldsOf, without, withValue, type ScenarioData } from '../model/data.ts';
import { regrid } from '../model/regrid.ts';
import { groupAt } from '../model/shape.ts';
import { followPicture } from '../model/walls.ts';
import { withMap } from '../model/work.ts';
import { useEditor, type Tool } from '../use-editor.ts';
import { useEditorUsher } from '../use-editor-usher.ts';
import { LayoutFields, sample } from './layout-fields.tsx';
import { LineUp } from './line-up.tsx';

const GRIDS = { square: 'Squares', hex: 'Hexes', none: 'Open table' };
const LABELS = [
  { value: 'letters', label: 'Letters', detail: 'C4' },
  { value: 'numbers', label: 'Numbers', detail: '3,4' },
  { value: 'compass', label: 'Compass', detail: '4N/3E' },
] as const;
const THEMES: { value: Board['theme']; label: string }[] = [
  { value: 'temperate', label: 'Temperate' },
  { value: 'desert', label: 'Desert' },
  { value: 'snow', label: 'Snow' },
  { value: 'interior', label: 'Interior' },
];
const MAPS = ['picture', 'uvtt'] as const;
const LINE_UP: Tool = { kind: 'line-up', pixels: [null, null], next: 0 };

export function MapPanel() {
  const { work, game, grid, scene, tool, edit, set } = useEditor();
  if (tool.kind === 'line-up' && work.picture) return <LineUp tool={tool} picture={work.picture} />;

  const change = (changes: Partial<Grid>) => edit((file) => regrid(file, grid, { ...grid, ...changes }));
  const resize = (value: unknown) => {
    const [columns, rows] = [Number(fieldsOf(value).columns), Number(fieldsOf(value).rows)];
    const fits = [columns, rows].every((count) => Number.isInteger(count) && count >= 1 && count <= LIMITS.mapSide);
    if (fits) change({ columns, rows });
    else toast(`A map has 1 to ${LIMITS.mapSide} whole columns, and rows.`, 'bad');
  };
  return (
    <>
      <Section title={`Grid · ${labelSpan(grid)}`}>
        <div className="stack">
          <Group
            shape={groupAt(game.shape, ['map'])}
            path={['map']}
            names={['columns', 'rows']}
            labels={grid.shape === 'none' ? { columns: 'Inches across', rows: 'Inches down' } : {}}
            value={{ columns: grid.columns, rows: grid.rows }}
            onChange={resize}
          />
          <MistakesAt path={['map', 'grid']} />
          {(game.grids.length > 1 || work.file.map.grid !== undefined) && (
            <Choices
              label="Tiles"
              options={game.grids.map((value) => ({ value, label: GRIDS[value] }))}
              value={work.file.map.grid ?? grid.shape}
              onChange={(shape) => change({ shape })}
            />
          )}
          <Choices
            label="Labels"
            options={LABELS.map((style) => (style.value === grid.labels ? { ...style, detail: sample(grid) } : style))}
            value={grid.labels}
            onChange={(labels) => change({ labels, separator: undefined, digits: undefined })}
          />
          {grid.shape !== 'none' && <LayoutFields onChange={change} />}
        </div>
      </Section>
      <Picture />
      {!work.picture && (
        <Choices
          label="Or a theme"
          width="6rem"
          options={THEMES}
          value={scene.board.theme}
          onChange={(theme) => set(['map', 'theme'], theme === 'temperate' ? undefined : theme)}
        />
      )}
    </>
  );
}

function Picture() {
  const { work, file, game, grid, edit, replace, setTool } = useEditor();
  const { divert, question } = useEditorUsher(MAPS);
  const [chosen, setCarry] = useState<boolean>();
  const [notes, setNotes] = useState<string[]>([]);
  const { picture } = work;
  const take = (bytes: Uint8Array, name: string) => {
    const laid = withMap(work, grid, name, bytes);
    replace(laid.work);
    setNotes(laid.notes);
  };
  const carry = chosen ?? picture?.walled === true;
  const place = (value: unknown) => {
    const { success, data: box } = mapSchema.shape.imageBox.safeParse(fieldsOf(value).imageBox);
    const move = (before: ScenarioData) => withValue(before, ['map', 'imageBox'], box);
    if (success) edit((before) => (carry ? followPicture(before, grid, move(before)) : move(before)));
    else toast('Give the picture four numbers: across, down, its width and its height.', 'bad');
  };
  const bare = without(file.map, (_, name) => name.startsWith('image'));
  const remove = () => replace({ file: withValue(file, ['map'], bare) });
  return (
    <Section title="Picture">
      <div className="stack">
        <MistakesAt path={['map', 'image']} />
        <FileField
          label="Map picture"
          limit={LIMITS.saveBytes}
          hint="PNG, JPEG, WebP or GIF, or a Universal VTT map with its walls and doors."
          takes={MAPS}
          divert={divert}
          onRead={take}
        />
        {question}
        {notes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
        {file.map.image !== undefined && (
          <div className="row">
            <p className="grow clip">
              <strong>{file.map.image}</strong>{' '}
              <span className="small muted">{picture && `${picture.width} by ${picture.height}`}</span>
            </p>
            {picture && (
              <Button icon={Ruler} onClick={() => setTool(LINE_UP)}>
                Line up the grid
              </Button>
            )}
            <IconButton icon={Trash2} label="Remove the picture" onClick={remove} />
          </div>
        )}
        {picture && (
          <Group
            shape={groupAt(game.shape, ['map'])}
            path={['map']}
            names={['imageBox']}
            value={file.map}
            onChange={place}
          />
        )}
        {picture && (file.map.walls ?? file.map.doors) && (
          <Checkbox checked={carry} onChange={setCarry}>
            Move the walls and doors with the picture
          </Checkbox>
        )}
      </div>
    </Section>
  );
}
