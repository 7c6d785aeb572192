import { Trash2 } from 'lucide-react';
import { LIMITS } from '../../../kernel/index.ts';
import { STANCE_KINDS, zoneName, type WaveFile } from '../../../rulesets/meta-campaign/index.ts';
import { commandsOf } from '../../campaign/command.ts';
import { useCampaign } from '../../campaign/context.ts';
import {
  NumberField,
  optionsOf,
  PlaceField,
  SelectField,
  SideField,
  TextField,
  type Option,
} from '../../campaign/fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { RuleChip } from '../../ui/rule-chip.tsx';
import { AreaField } from './area-field.tsx';
import { rezoning } from './blanks.ts';
import type { FormProps } from './unit-forms.tsx';

type StanceType = keyof typeof STANCE_KINDS;

const STANCES: Option<StanceType | ''>[] = [
  ['swarm', 'Swarm: attack the nearest'],
  ['hold', 'Hold where it arrives'],
  ['take', 'Take a place'],
  ['patrol', 'Patrol between two places'],
  ['fall-back', 'Fall back to a place'],
  ['', 'None: I give its orders'],
];

export function WaveForm({ view, edit, onChange }: FormProps<'add-wave'>) {
  const { wave } = edit;
  const { id, round = view.round, ambush = false } = wave;
  const set = (changes: Partial<WaveFile>) => onChange({ ...edit, wave: { ...wave, ...changes } });
  const { type, places = [] } = typeof wave.stance === 'object' ? wave.stance : { type: wave.stance };
  const pickStance = (picked: StanceType | '') =>
    set({ stance: picked ? { type: picked, places: Array<string>(STANCE_KINDS[picked].least).fill('') } : undefined });
  const when = ambush ? 'appears once that round’s moves are made' : 'is on the map as that round opens';
  return (
    <>
      <div className="row spread">
        <h2>
          {id === undefined ? 'Add a wave' : 'A wave to come'} <RuleChip id="MC-67" />
        </h2>
        {id !== undefined && (
          <Button look="danger" icon={Trash2} onClick={() => onChange({ type: 'cancel-wave', wave: id })}>
            Call off
          </Button>
        )}
      </div>
      <div className="gm-pairs">
        <NumberField
          required
          label="How many"
          min={1}
          max={LIMITS.units}
          value={wave.count}
          onChange={(count = NaN) => set({ count })}
        />
        <SelectField
          label="Type"
          options={optionsOf(view.data.types)}
          value={wave.type}
          onChange={(picked) => set({ type: picked })}
        />
        <SideField label="Side" value={wave.side} onChange={(side) => set({ side })} />
        <NumberField
          label="In round"
          min={view.round}
          usual={view.round}
          value={wave.round}
          onChange={(picked) => set({ round: picked })}
        />
      </div>
      <AreaField view={view} edit={edit} onChange={onChange} />
      <div className="gm-pairs">
        <SelectField label="Stance" options={STANCES} value={type ?? ''} onChange={pickStance} />
        <TextField
          label="Callsigns"
          placeholder="Named by itself"
          value={wave.name ?? ''}
          onChange={(name) => set({ name: name || undefined })}
        />
        {type &&
          places.map((place, index) => (
            <PlaceField
              key={index}
              typed
              label={places.length > 1 ? `Place ${index + 1}` : 'Place'}
              value={place}
              onChange={(to) => set({ stance: { type, places: places.with(index, to) } })}
            />
          ))}
      </div>
      <Checkbox checked={ambush} onChange={(on) => set({ ambush: on || undefined })}>
        An ambush: it appears after the move, and attacks at once
      </Checkbox>
      <p className="small muted">
        It {round === view.round && !ambush ? 'arrives at once' : when}. No other side knows of it until it is seen.
        {ambush && ' If it has only melee weapons, draw its area over its victims.'}
      </p>
    </>
  );
}

export function ZoneForm({ view, edit, onChange }: FormProps<'set-zone'>) {
  const { seat } = useCampaign();
  if (!edit.area) return <h2>Take away the zone of {edit.zone}?</h2>;
  const zones = new Map((view.deployment ?? []).map((zone) => [zoneName(zone), zone]));
  const options = new Map([
    ...commandsOf(view, seat).map(({ side, battlegroup, name }): Option =>
      battlegroup ? [battlegroup, name] : [side, `${name} (whole side)`],
    ),
  ]);
  for (const name of zones.keys()) if (!options.has(name)) options.set(name, name);
  const pick = (name: string) => {
    const zone = zones.get(name);
    onChange(zone && edit.area?.length === 0 ? rezoning(view, zone) : { ...edit, zone: name });
  };
  return (
    <>
      <div className="row spread">
        <h2>
          A deployment zone <RuleChip id="MC-66" />
        </h2>
        {zones.has(edit.zone) && (
          <Button look="danger" icon={Trash2} onClick={() => onChange({ ...edit, area: null })}>
            Remove
          </Button>
        )}
      </div>
      <SelectField label="For" options={[...options]} value={edit.zone} onChange={pick} />
      <AreaField view={view} edit={edit} onChange={onChange} />
      <p className="small muted">
        Its own people place their units in it during round 1, and bring reserves on to it later. Drawing it moves
        nobody: spread the units over it under Deployment.
      </p>
    </>
  );
}
