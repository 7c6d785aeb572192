import { COMPASS, type Compass } from '../../../geometry/index.ts';
import {
  equipmentFaults,
  hasSteps,
  LAYERS,
  profileOf,
  setsUp,
  SUBSYSTEMS,
  type Campaign,
  type Away,
  type UnitChanges,
} from '../../../rulesets/meta-campaign/index.ts';
import { EquipmentField } from '../../campaign/equipment-field.tsx';
import {
  NumberField,
  optionsOf,
  SelectField,
  SideField,
  TextField,
  toggled,
  type Option,
} from '../../campaign/fields.tsx';
import { Checkbox } from '../../ui/fields.tsx';

interface UnitFieldsProps {
  view: Campaign;
  /** The unit as it stands, and what is to change in it. */
  unit: UnitChanges & { type: string };
  changes: UnitChanges;
  onChange: (changes: UnitChanges) => void;
}

const LAYER_NAMES = { landed: 'Landed', airborne: 'Airborne', orbit: 'In orbit' };

function read({ view, unit, changes, onChange }: UnitFieldsProps) {
  const now = { ...unit, ...changes, type: changes.type ?? unit.type };
  const profile = profileOf(view, { type: now.type, upgrades: now.upgrades ?? [], equipment: now.equipment });
  return { now, profile, set: (more: UnitChanges) => onChange({ ...changes, ...more }) };
}

/** What a unit is, and whose. */
export function IdentityFields(props: UnitFieldsProps) {
  const { data } = props.view;
  const { now, profile, set } = read(props);
  const upgrades = now.upgrades ?? [];
  return (
    <>
      <div className="gm-pairs">
        <SideField label="Side" value={now.side} onChange={(side) => set({ side })} />
        <SelectField label="Type" options={optionsOf(data.types)} value={now.type} onChange={(type) => set({ type })} />
        <TextField label="Battlegroup" value={now.battlegroup ?? ''} onChange={(battlegroup) => set({ battlegroup })} />
        <TextField label="Player" value={now.player ?? ''} onChange={(player) => set({ player })} />
      </div>
      {data.equipment && (
        <EquipmentField
          items={data.equipment}
          value={now.equipment ?? []}
          hint={equipmentFaults(props.view, now, profile.role).join('; ')}
          onChange={(equipment) => set({ equipment })}
        />
      )}
      {Object.keys(data.upgrades).length > 0 && (
        <fieldset>
          <legend className="eyebrow">Upgrades</legend>
          <div className="gm-checks">
            {optionsOf(data.upgrades).map(([id, name]) => (
              <Checkbox
                key={id}
                checked={upgrades.includes(id)}
                onChange={(on) => set({ upgrades: toggled(upgrades, id, on) })}
              >
                {name}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

/** The state that a unit is in. Only what its type can have is offered. */
export function ConditionFields(props: UnitFieldsProps) {
  const { view, unit, changes } = props;
  const { now, profile, set } = read(props);
  const broken = now.broken ?? [];
  const facings = COMPASS.map((point): Option<Compass> => [point, point]);
  const flag = (name: 'dugIn' | 'ill' | 'deployed', label: string) => (
    <Checkbox checked={now[name] ?? false} onChange={(on) => set({ [name]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <>
      <div className="gm-pairs">
        <NumberField
          label={`${profile.health} left`}
          hint={`Of ${profile.full}. At 0 it is destroyed.`}
          max={profile.full}
          usual={unit.health ?? profile.full}
          value={changes.health}
          onChange={(health) => set({ health })}
        />
        <SelectField<Compass | ''>
          label="Facing"
          options={unit.facing ? facings : [['', 'Any way'], ...facings]}
          value={now.facing}
          onChange={(facing) => set({ facing: facing || undefined })}
        />
        <SelectField<Away | ''>
          label="Where"
          hint={unit.away && 'Move it to bring it back.'}
          options={[
            ...(unit.away ? [] : [['', 'In the battle'] as const]),
            ['reserve', 'In reserve'],
            ['withdrawn', 'Withdrawn'],
          ]}
          value={now.away}
          onChange={(away) => set({ away: away || undefined })}
        />
        {profile.supply > 0 && (
          <NumberField
            label="Supply"
            max={profile.supply}
            usual={unit.supply ?? profile.supply}
            value={changes.supply}
            onChange={(supply) => set({ supply })}
          />
        )}
        {profile.class === 'aircraft' && (
          <SelectField
            label="Height"
            options={LAYERS.map((layer) => [layer, LAYER_NAMES[layer]])}
            value={now.layer ?? 'airborne'}
            onChange={(layer) => set({ layer })}
          />
        )}
      </div>
      <div className="gm-checks">
        {hasSteps(view) && setsUp(profile) && flag('deployed', 'Set up')}
        {(profile.orders.includes('dig-in') || now.deployed === true || now.dugIn) && flag('dugIn', 'Dug in')}
        {unit.spent && (
          <Checkbox checked={changes.spent !== undefined} onChange={(on) => set({ spent: on ? {} : undefined })}>
            Refill its ammunition and items
          </Checkbox>
        )}
        {flag('ill', 'Has an illness')}
        {profile.class === 'aircraft' && (
          <Checkbox checked={now.armed ?? true} onChange={(armed) => set({ armed })}>
            Armed
          </Checkbox>
        )}
        {SUBSYSTEMS.filter((part) => profile.health === 'Hits' || unit.broken?.includes(part)).map((part) => (
          <Checkbox
            key={part}
            checked={broken.includes(part)}
            onChange={(on) => set({ broken: toggled(broken, part, on) })}
          >
            Broken {part}
          </Checkbox>
        ))}
      </div>
    </>
  );
}
