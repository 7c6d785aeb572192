import { useMemo } from 'react';
import {
  ROSTER_FIELDS,
  type RosterChoices,
  type RosterField,
  type RosterMerge,
  type Sheet,
} from '../../formats/roster/index.ts';
import { counted, lookUp } from '../../kernel/index.ts';
import { capitalised } from '../../kernel/phrases.ts';
import { metaCampaign, type CampaignFile } from '../../rulesets/meta-campaign/index.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';

interface ChoicesProps {
  merge: RosterMerge;
  choices: RosterChoices;
  onChoose: (choices: RosterChoices) => void;
}

const FIELD_NAMES: Partial<Record<RosterField, string>> = {
  at: 'place',
  ammoSpent: 'ammunition spent',
  dugIn: 'dug in',
  deployed: 'set up',
  health: 'health (FS or Hits)',
};
const nameOf = (field: RosterField) => capitalised(FIELD_NAMES[field] ?? field);

/** What each of a sheet's columns is read as. */
export function ColumnChoices({ sheet, merge: { columns }, choices, onChoose }: ChoicesProps & { sheet: Sheet }) {
  const fieldIn = (column: number) => ROSTER_FIELDS.find((field) => columns[field] === column);
  const assign = (column: number, field: string) => {
    const was = fieldIn(column);
    onChoose({ columns: { ...choices.columns, ...(was && { [was]: null }), ...(field && { [field]: column }) } });
  };
  const example = (column: number) => sheet.rows.find(({ cells }) => cells[column])?.cells[column]?.slice(0, 22);
  return (
    <Section title="Columns">
      <div className="columns import-fields">
        {sheet.headings.map((heading, column) => (
          <Field key={column} label={heading.slice(0, 40) || `Column ${column + 1}`} hint={example(column)}>
            <select value={fieldIn(column) ?? ''} onChange={({ target }) => assign(column, target.value)}>
              <option value="">Not read</option>
              {ROSTER_FIELDS.map((field) => (
                <option key={field} value={field}>
                  {nameOf(field)}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </div>
    </Section>
  );
}

/** Which campaign's units to take, from an export that holds several. */
export function CampaignChoice({ merge: { campaigns }, choices, onChoose }: ChoicesProps) {
  if (campaigns.length < 2) return null;
  return (
    <Field label="Campaign to take" hint="To take them all, set its column below to Not read.">
      <select
        value={choices.campaign ?? ''}
        onChange={({ target }) => onChoose({ campaign: target.value || undefined })}
      >
        <option value="">Choose one</option>
        {campaigns.slice(0, 200).map(({ name, rows }) => (
          <option key={name} value={name}>
            {name.slice(0, 60)} · {counted(rows, 'row')}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function FriendlyChoice({ merge: { file }, onChoose }: ChoicesProps) {
  return (
    <Field label="Friendly side" hint="It is listed first. Sides that are not its allies are drawn as hostile.">
      <select value={file.sides[0]?.id} onChange={({ target }) => onChoose({ friendly: target.value })}>
        {file.sides.map(({ id, name = id }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** More than this many strange words means that the wrong column is being read. */
const MOST_WORDS = 40;

/** What the roster's own words for types and sides mean. */
export function WordChoices({ file, merge: { unknown }, choices, onChoose }: ChoicesProps & { file: CampaignFile }) {
  const { data, sides } = useMemo(() => metaCampaign.readScenario(file).position, [file]);
  if (unknown.types.length + unknown.sides.length === 0) return null;
  const others = <Value,>(chosen: Record<string, Value> = {}, word: string) =>
    Object.fromEntries(Object.entries(chosen).filter(([other]) => other !== word));
  const setType = (word: string, like: string, isNew: boolean) =>
    onChoose({ types: { ...others(choices.types, word), ...(like && { [word]: { like, isNew } }) } });
  const setSide = (word: string, side: string) =>
    onChoose({ sides: { ...others(choices.sides, word), ...(side && { [word]: side }) } });

  return (
    <Section title="Words that this campaign lacks">
      <div className="columns">
        {unknown.types.slice(0, MOST_WORDS).map(({ word, nearest }) => {
          const { like = '', isNew = false } = lookUp(choices.types ?? {}, word) ?? {};
          const likely = lookUp(data.types, nearest ?? '')?.name ?? nearest;
          return (
            <div key={word} className="card stack tight">
              <Field label={`Type ${word.slice(0, 40)}`} hint={!like && likely && `The nearest is ${likely}.`}>
                <select value={like} onChange={({ target }) => setType(word, target.value, isNew)}>
                  <option value="">Leave these units out</option>
                  {Object.entries(data.types).map(([id, { name = id }]) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </select>
              </Field>
              <Checkbox checked={isNew} disabled={!like} onChange={(on) => setType(word, like, on)}>
                Make {word.slice(0, 40)} a new type, with these numbers
              </Checkbox>
            </div>
          );
        })}
        {unknown.sides.slice(0, MOST_WORDS).map((word) => (
          <Field key={word} className="card" label={`Side ${word.slice(0, 40)}`}>
            <select
              value={lookUp(choices.sides ?? {}, word) ?? ''}
              onChange={({ target }) => setSide(word, target.value)}
            >
              <option value="">{choices.addSides ? 'Add it as a new side' : 'Leave these units out'}</option>
              {sides.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </div>
    </Section>
  );
}
