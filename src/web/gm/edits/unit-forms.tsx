import { Eye, Move, Pencil, Trash2 } from 'lucide-react';
import { lookUp } from '../../../kernel/index.ts';
import { unitFile, type Campaign, type Edit } from '../../../rulesets/meta-campaign/index.ts';
import { PlaceField, TextField } from '../../campaign/fields.tsx';
import { UnitHeading } from '../../campaign/unit-card.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ConditionFields, IdentityFields } from './unit-fields.tsx';
import { moving, type EditOf } from './use-workbench.ts';

export interface FormProps<Type extends Edit['type']> {
  view: Campaign;
  edit: EditOf<Type>;
  onChange: (edit: Edit) => void;
}

export function NewUnitForm({ view, edit, onChange }: FormProps<'add-unit'>) {
  const { unit } = edit;
  const set = (changes: Partial<typeof unit>) => {
    // What was chosen for one type may not fit another.
    const { id, side, at, battlegroup, player, visibility, type } = { ...unit, ...changes };
    const kept = type === unit.type ? { ...unit, ...changes } : { id, side, at, battlegroup, player, visibility, type };
    onChange({ ...edit, unit: kept });
  };
  const fields = { view, unit: { type: unit.type }, changes: unit, onChange: set };
  return (
    <>
      <h2>Add a unit</h2>
      <div className="gm-pairs">
        <TextField required label="Callsign" value={unit.id} onChange={(id) => set({ id })} />
        <PlaceField label="Tile" value={unit.at} onChange={(at) => set({ at: at || undefined })} />
      </div>
      <IdentityFields {...fields} />
      <Checkbox
        checked={unit.visibility === 'hidden'}
        onChange={(on) => set({ visibility: on ? 'hidden' : undefined })}
      >
        Hidden until I reveal it
      </Checkbox>
      <Disclosure summary="Its condition">
        <ConditionFields {...fields} />
      </Disclosure>
    </>
  );
}

const DEEDS = [
  { value: 'move-unit', label: 'Move', icon: Move },
  { value: 'edit-unit', label: 'Edit', icon: Pencil },
  { value: 'reveal-unit', label: 'Reveal or hide', icon: Eye },
  { value: 'remove-unit', label: 'Remove', icon: Trash2 },
] as const;

const VISIBILITIES = [
  { value: 'by-sight', label: 'By sight', detail: 'Seen by whoever is near enough' },
  { value: 'revealed', label: 'Revealed', detail: 'Every side sees it, wherever it is' },
  { value: 'hidden', label: 'Hidden', detail: 'No other side sees it' },
] as const;

type Deed = (typeof DEEDS)[number]['value'];

export function UnitForm({ view, edit, onChange }: FormProps<Deed>) {
  const unit = lookUp(view.units, edit.unit);
  if (!unit) return <Notice tone="warn">{edit.unit} is no longer on the table.</Notice>;
  const { id } = unit;
  const blanks: Record<Deed, Edit> = {
    'move-unit': moving(id),
    'edit-unit': { type: 'edit-unit', unit: id, changes: {} },
    'reveal-unit': { type: 'reveal-unit', unit: id, visibility: unit.visibility ?? 'by-sight' },
    'remove-unit': { type: 'remove-unit', unit: id },
  };
  return (
    <>
      <UnitHeading unit={unit} />
      <Choices
        label="What to do"
        width="40%"
        options={DEEDS}
        value={edit.type}
        onChange={(deed) => onChange(blanks[deed])}
      />
      {edit.type === 'move-unit' && (
        <PlaceField label="To" value={edit.to} onChange={(to) => onChange({ ...edit, to })} />
      )}
      {edit.type === 'edit-unit' &&
        [ConditionFields, IdentityFields].map((Fields, index) => (
          <Fields
            key={index}
            view={view}
            unit={unitFile(view, unit)}
            changes={edit.changes}
            onChange={(changes) => onChange({ ...edit, changes })}
          />
        ))}
      {edit.type === 'reveal-unit' && (
        <Choices
          label="Who sees it"
          width="100%"
          options={VISIBILITIES}
          value={edit.visibility}
          onChange={(visibility) => onChange({ ...edit, visibility })}
        />
      )}
      {edit.type === 'remove-unit' && (
        <>
          <Notice tone="warn">
            {id} leaves the campaign and leaves no wreck. To destroy it instead, edit its health to 0.
          </Notice>
          <UnseenField edit={edit} onChange={onChange} />
        </>
      )}
    </>
  );
}

export function UnseenField({ edit, onChange }: Omit<FormProps<'remove-unit' | 'remove-structure'>, 'view'>) {
  return (
    <Checkbox checked={edit.unseen ?? true} onChange={(unseen) => onChange({ ...edit, unseen })}>
      A side that cannot see it go keeps it on its map
    </Checkbox>
  );
}
