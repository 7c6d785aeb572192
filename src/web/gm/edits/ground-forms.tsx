import { Trash2 } from 'lucide-react';
import { labelAt, type Point } from '../../../geometry/index.ts';
import { EFFECT_STATS, fullHits, kindOf, unitsOf, type EffectFile } from '../../../rulesets/meta-campaign/index.ts';
import {
  NumberField,
  optionsOf,
  PlaceField,
  SelectField,
  SideField,
  TextField,
  toggled,
  type Option,
} from '../../campaign/fields.tsx';
import { STAT_NAMES } from '../../orders/edit-wording.ts';
import { PlaceInput } from '../../orders/place-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Choices } from '../../ui/fields.tsx';
import { RuleChip } from '../../ui/rule-chip.tsx';
import type { FormProps } from './unit-forms.tsx';

export function StructureForm({ view, edit, onChange }: FormProps<'place-structure'>) {
  const { structure } = edit;
  const { id } = structure;
  const set = (changes: Partial<typeof structure>) => onChange({ ...edit, structure: { ...structure, ...changes } });
  const kind = kindOf(view, structure);
  return (
    <>
      <div className="row spread">
        <h2>{id ?? 'Place a structure'}</h2>
        {id !== undefined && (
          <Button look="danger" icon={Trash2} onClick={() => onChange({ type: 'remove-structure', structure: id })}>
            Remove
          </Button>
        )}
      </div>
      <div className="gm-pairs">
        <SelectField
          label="Kind"
          options={optionsOf(view.data.structureKinds)}
          value={structure.kind}
          onChange={(picked) => set({ kind: picked, hits: undefined, supply: undefined })}
        />
        <PlaceField label="Tile" value={structure.at} onChange={(at) => set({ at })} />
        <SideField
          label="Owner"
          nobody="Nobody"
          value={structure.side}
          onChange={(side) => set({ side: side || undefined })}
        />
        <NumberField
          label="Hits left"
          max={fullHits(kind)}
          usual={fullHits(kind)}
          value={structure.hits}
          onChange={(hits) => set({ hits })}
        />
        {!!kind.supply && (
          <NumberField
            label="Supply"
            max={kind.supply}
            usual={kind.supply}
            value={structure.supply}
            onChange={(supply) => set({ supply })}
          />
        )}
      </div>
      <Checkbox checked={structure.hidden ?? true} onChange={(hidden) => set({ hidden })}>
        Unknown to other sides until they see it
      </Checkbox>
    </>
  );
}

export function BombardmentForm({ edit, onChange }: FormProps<'set-bombardment'>) {
  return (
    <>
      <h2>A bombarded tile</h2>
      <p className="muted">
        The guns’ enemies have less Defence in it until it is repaired. <RuleChip id="MC-29" />
      </p>
      <div className="gm-pairs">
        <PlaceField label="Tile" value={edit.tile} onChange={(tile) => onChange({ ...edit, tile })} />
        <SideField label="Whose guns" value={edit.by} onChange={(by) => onChange({ ...edit, by })} />
        <NumberField
          required
          label="Defence lost"
          hint="0 clears it."
          max={1000}
          value={edit.loss}
          onChange={(loss = NaN) => onChange({ ...edit, loss })}
        />
      </div>
    </>
  );
}

const SCOPES = [
  { value: 'all', label: 'Everywhere' },
  { value: 'area', label: 'An area' },
  { value: 'units', label: 'Some units' },
] as const;

export function EffectForm({ view, edit, onChange }: FormProps<'add-effect'>) {
  const { effect } = edit;
  const { area, units } = effect;
  const set = (changes: Partial<EffectFile>) => onChange({ ...edit, effect: { ...effect, ...changes } });
  const others = unitsOf(view).filter(({ id, health }) => health > 0 && !units?.includes(id));
  const paint = (points: Point[]) =>
    set({ area: [...new Set([...(area ?? []), ...points.map((point) => labelAt(view.board.grid, point))])] });
  return (
    <>
      <h2>
        Add an effect <RuleChip id="MC-52" />
      </h2>
      <div className="gm-pairs">
        <TextField
          required
          label="Name"
          placeholder="Sandstorm"
          value={effect.label}
          onChange={(label) => set({ label })}
        />
        <NumberField
          label="Rounds"
          hint="Empty: until you lift it."
          min={1}
          max={1000}
          value={effect.rounds}
          onChange={(rounds) => set({ rounds })}
        />
        <SelectField
          label="Changes"
          options={EFFECT_STATS.map((stat) => [stat, STAT_NAMES[stat]])}
          value={effect.stat}
          onChange={(stat) => set({ stat })}
        />
        <NumberField
          required
          label="By"
          min={-1000}
          max={1000}
          value={effect.change}
          onChange={(change = NaN) => set({ change })}
        />
      </div>
      <SideField
        label="For"
        nobody="Every side"
        value={effect.side}
        onChange={(side) => set({ side: side || undefined })}
      />
      <Choices
        label="Where"
        options={SCOPES}
        value={area ? 'area' : units ? 'units' : 'all'}
        onChange={(scope) =>
          set({ area: scope === 'area' ? [] : undefined, units: scope === 'units' ? [] : undefined })
        }
      />
      {area && (
        <>
          <p>
            {area.filter((tile) => typeof tile === 'string').join(' ') ||
              'Drag over the map. Start on a painted tile to rub out.'}
          </p>
          <PlaceInput board={view.board} label="Tiles of the area" action="Add" onPlaces={paint} />
        </>
      )}
      {units && (
        <>
          <SelectField
            label="Add a unit"
            options={[['', 'Tap it on the map, or choose'], ...others.map(({ id }): Option => [id, id])]}
            value=""
            onChange={(id) => set({ units: [...units, id] })}
          />
          <div className="gm-checks">
            {units.map((id) => (
              <Checkbox key={id} checked onChange={() => set({ units: toggled(units, id, false) })}>
                {id}
              </Checkbox>
            ))}
          </div>
        </>
      )}
    </>
  );
}
