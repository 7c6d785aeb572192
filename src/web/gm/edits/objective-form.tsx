import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../kernel/index.ts';
import { capitalised } from '../../../kernel/phrases.ts';
import { OBJECTIVE_STATES, type Campaign, type ObjectiveFile } from '../../../rulesets/meta-campaign/index.ts';
import { AudienceField, NumberField, PlaceField, SelectField, SideField, TextField } from '../../campaign/fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { RuleChip } from '../../ui/rule-chip.tsx';
import type { FormProps } from './unit-forms.tsx';

function idFor({ objectives = [] }: Campaign, name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = words.join('-').slice(0, LIMITS.idLength - 5) || 'objective';
  let id = stem;
  const isTaken = () => id in Object.prototype || objectives.some((other) => other.id.toLowerCase() === id);
  for (let number = 2; isTaken(); number++) id = `${stem}-${number}`;
  return id;
}

export function ObjectiveForm({ view, edit, onChange }: FormProps<'set-objective'>) {
  const { objective } = edit;
  const [held] = useState(() => view.objectives?.find(({ id }) => id === objective.id));
  const set = (changes: Partial<ObjectiveFile>) => onChange({ ...edit, objective: { ...objective, ...changes } });
  const { holder = held?.holder, state = held?.state ?? 'open' } = objective;
  return (
    <>
      <div className="row spread">
        <h2>
          {held?.name ?? 'Add an objective'} <RuleChip id="MC-64" />
        </h2>
        {held && (
          <Button
            look="danger"
            icon={Trash2}
            onClick={() => onChange({ type: 'remove-objective', objective: held.id })}
          >
            Remove
          </Button>
        )}
      </div>
      <div className="gm-pairs">
        <TextField
          required
          label="Name"
          placeholder="Ashby Bridge"
          value={objective.name ?? ''}
          onChange={(name) => set({ name, id: held?.id ?? idFor(view, name) })}
        />
        <PlaceField label="Tile" value={objective.at} onChange={(at) => set({ at })} />
        <SideField
          label="Held by"
          nobody="Nobody"
          value={holder ?? ''}
          onChange={(side) => set({ holder: side || null })}
        />
        <SelectField
          label="State"
          options={OBJECTIVE_STATES.map((each) => [each, capitalised(each)])}
          value={state}
          onChange={(picked) => set({ state: picked })}
        />
        <NumberField
          label="Radius, in tiles"
          max={20}
          usual={0}
          value={objective.radius}
          onChange={(radius) => set({ radius })}
        />
      </div>
      <TextField label="What is to be done" rows={2} value={objective.text ?? ''} onChange={(text) => set({ text })} />
      <Checkbox checked={!objective.manual} onChange={(on) => set({ manual: !on })}>
        It goes to the only side with ground units at it
      </Checkbox>
      <AudienceField verb="Known" value={objective.knownTo} onChange={(knownTo) => set({ knownTo })} />
    </>
  );
}
