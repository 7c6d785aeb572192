import { distance } from '../../geometry/index.ts';
import { capitalised } from '../../kernel/phrases.ts';
import {
  areEnemies,
  isFielded,
  placeOf,
  profileOf,
  spreadOf,
  unitFile,
  unitsOf,
  type Attacked,
  type Campaign,
  type Overrule,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { NumberField, PlaceField, SelectField, type Option } from '../campaign/fields.tsx';
import { placeName } from '../campaign/unit-card.tsx';
import { Notice } from '../ui/notice.tsx';
import { ConditionFields } from './edits/unit-fields.tsx';
import { damageHint, diceFor, rollHint } from './overrule.ts';

interface FieldsProps {
  view: Campaign;
  unit: Unit;
  form: Overrule;
  set: (changes: Overrule) => void;
}

/** No callsign can start with a space. */
const HOLD_FIRE = ' hold';

function targetsOf(view: Campaign, unit: Unit): Option[] {
  const from = placeOf(view, unit) ?? [0, 0];
  return unitsOf(view)
    .filter(isFielded)
    .filter(({ side }) => areEnemies(view, side, unit.side))
    .sort((a, b) => distance(a.at, from) - distance(b.at, from))
    .map((enemy) => [enemy.id, `${enemy.id} · ${profileOf(view, enemy).name} · ${placeName(view, enemy)}`]);
}

export function AttackFields({ view, unit, form, set, attack }: FieldsProps & { attack: Attacked | undefined }) {
  const { weapons } = profileOf(view, unit);
  if (weapons.length === 0) return <Notice>{unit.id} has no weapon, so it makes no attack.</Notice>;
  const own = attack && !attack.overruled?.includes('target') ? `Its own choice: ${attack.target}` : 'Its own choice';
  const target = form.target === undefined ? attack?.target : form.target;
  const working = target === attack?.target ? attack?.working : undefined;
  const dice = diceFor(view, unit, form.weapon, working);
  const left = form.roll !== undefined || form.damage !== undefined;
  return (
    <>
      {weapons.length > 1 && (
        <SelectField
          label="Weapon"
          hint={
            form.weapon === undefined
              ? 'The target is for all of them; a roll or damage, for the first to fire.'
              : 'Its other weapons fire as they would.'
          }
          options={[
            ['', 'All of them'],
            ...weapons.flatMap(({ name }): Option[] => (name ? [[name, capitalised(name)]] : [])),
          ]}
          value={form.weapon}
          onChange={(weapon) => set({ weapon: weapon || undefined })}
        />
      )}
      <SelectField
        label="Target"
        hint={target === undefined ? 'It attacks nobody as things stand. Choose a target to set its roll.' : undefined}
        options={[['', own], [HOLD_FIRE, 'Nobody: it holds its fire'], ...targetsOf(view, unit)]}
        value={form.target === null ? HOLD_FIRE : form.target}
        onChange={(picked) => set({ target: picked === HOLD_FIRE ? null : picked || undefined })}
      />
      {target !== null && (target !== undefined || left) && (
        <div className="gm-pairs">
          <NumberField
            label="Roll"
            hint={rollHint(dice)}
            {...spreadOf(dice)}
            usual={working?.roll}
            value={form.roll}
            onChange={(roll) => set({ roll })}
          />
          <NumberField
            label="Damage"
            hint={damageHint(view, target)}
            max={10_000}
            usual={working?.damage}
            value={form.damage}
            onChange={(damage) => set({ damage })}
          />
        </div>
      )}
    </>
  );
}

export function OutcomeFields({ view, unit, form: { outcome = {} }, set }: FieldsProps) {
  return (
    <>
      <p className="small muted">
        How {unit.id} ends the round, whatever happened. What you leave alone stays as rolled.
      </p>
      <ConditionFields
        view={view}
        unit={unitFile(view, unit)}
        changes={outcome}
        onChange={(changes) => set({ outcome: changes })}
      />
      <PlaceField
        label="Ends in"
        value={outcome.at}
        onChange={(at) => set({ outcome: { ...outcome, at: at || undefined } })}
      />
    </>
  );
}
