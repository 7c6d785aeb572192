import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { extent } from '../../../geometry/index.ts';
import type { PlaceFile } from '../../../kernel/index.ts';
import { capitalised } from '../../../kernel/phrases.ts';
import { NumberField, PlaceField, SelectField, TextField, type Option } from '../../campaign/fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { Section } from '../../ui/shell.tsx';
import { UploadField } from '../upload-field.tsx';
import { AreaField } from './area-field.tsx';
import { areaIn } from './areas.ts';
import { placeIn } from './blanks.ts';
import type { FormProps } from './unit-forms.tsx';

/** The page changes one part of the map at a time. */
export function MapForm(props: FormProps<'change-map'>) {
  if (props.edit.places) return <PlaceForm {...props} />;
  return areaIn(props.edit) ? <TerrainForm {...props} /> : <PictureForm {...props} />;
}

function PlaceForm({ view, edit, onChange }: FormProps<'change-map'>) {
  const place = placeIn(edit);
  const [old] = useState(() => view.board.places.find(({ name }) => name === place?.[0])?.name);
  if (!place) return <h2>Take the name {old} off the map?</h2>;
  const [name, at] = place;
  const dropped = old === undefined ? {} : { [old]: null };
  const set = (newName: string, newPlace: PlaceFile) =>
    onChange({ ...edit, places: { ...dropped, [newName]: newPlace } });
  return (
    <>
      <div className="row spread">
        <h2>{old ?? 'Name a place'}</h2>
        {old !== undefined && (
          <Button look="danger" icon={Trash2} onClick={() => onChange({ ...edit, places: dropped })}>
            Remove
          </Button>
        )}
      </div>
      <div className="gm-pairs">
        <TextField required label="Name" value={name} onChange={(typed) => set(typed, at)} />
        <PlaceField label="Tile" value={at} onChange={(typed) => set(name, typed)} />
      </div>
      <p className="small muted">It is written on every side’s map, and orders can use it.</p>
    </>
  );
}

function TerrainForm({ view, edit, onChange }: FormProps<'change-map'>) {
  const area = areaIn(edit) ?? [];
  const [kind = ''] = Object.keys(edit.terrain ?? {});
  const set = (picked: string, replaces: boolean) =>
    onChange({
      type: edit.type,
      ...((replaces || !picked) && { clear: area }),
      ...(picked && { terrain: { [picked]: area } }),
    });
  const kinds = Object.keys(view.data.terrain).map((each): Option => [each, capitalised(each)]);
  return (
    <>
      <h2>Change the terrain</h2>
      <SelectField
        label="Terrain"
        options={[...kinds, ['', 'Open ground']]}
        value={kind}
        onChange={(picked) => set(picked, edit.clear !== undefined)}
      />
      <AreaField view={view} edit={edit} onChange={onChange} />
      {kind && (
        <Checkbox checked={edit.clear === undefined} onChange={(keeps) => set(kind, !keeps)}>
          Keep what is there too, as a road does through woods
        </Checkbox>
      )}
      <p className="small muted">
        Every side sees the change. Orders already given are worked out again on the new ground.
      </p>
    </>
  );
}

const EDGES = ['Left', 'Top', 'Width', 'Height'];

function PictureForm({ view: { board }, edit, onChange }: FormProps<'change-map'>) {
  const image = edit.image === undefined ? board.picture?.hash : (edit.image ?? undefined);
  const [left, top, width, height] = edit.imageBox ?? board.picture?.box ?? [0, 0, ...extent(board.grid)];
  const box: [number, number, number, number] = [left, top, width, height];
  const lay = (index: number, inches = NaN) => onChange({ ...edit, imageBox: box.with(index, inches) as typeof box });
  return (
    <>
      <h2>The map’s picture</h2>
      <UploadField
        label="Picture"
        hint="It is drawn instead of the terrain art, for every side. The grid and the terrain’s rules stay."
        value={image}
        onChange={(hash) => onChange(hash === undefined ? { type: edit.type, image: null } : { ...edit, image: hash })}
      />
      {image !== undefined && (
        <div className="gm-pairs">
          {EDGES.map((edge, index) => (
            <NumberField
              key={edge}
              label={`${edge}, in inches`}
              min={-100_000}
              value={box[index]}
              onChange={(inches) => lay(index, inches)}
            />
          ))}
        </div>
      )}
    </>
  );
}

export function BriefingForm({ edit, onChange }: FormProps<'set-briefing'>) {
  return (
    <>
      <h2>The briefing</h2>
      <TextField
        label="Briefing"
        hint="Everyone reads it. It takes Markdown: # headings, **bold**, - lists and links."
        rows={10}
        value={edit.text}
        onChange={(text) => onChange({ ...edit, text })}
      />
      <Section title="As it will look">
        <Markdown text={edit.text} />
      </Section>
    </>
  );
}
