import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ComponentProps } from 'react';
import { placeText, readTypedPlace } from '../../formats/scenario-file.ts';
import type { Grid } from '../../geometry/index.ts';
import { writePlace } from '../../kernel/index.ts';
import { TEMPLATE_FIELDS, type TemplateField } from '../../rulesets/meta-campaign/index.ts';
import type { Settings } from '../../server/api/index.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Section } from '../ui/shell.tsx';
import { attempt } from './attempt.ts';
import './imports.css';

const MEANINGS: Record<TemplateField, string> = {
  callsign: 'Callsign',
  type: 'Unit type',
  location: 'Starting location',
  movement: 'Movement',
  action: 'Action',
  rp: 'Role-play, never read as an order',
};

interface WordingFormProps {
  grid: Grid;
  wording: Settings;
  onChange: (wording: Settings) => void;
}

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** The words that the reader is taught: a Tac-Com's own field names, and the campaign's place names. */
export function WordingForm({ grid, wording, onChange }: WordingFormProps) {
  const { fieldNames, places = [] } = wording;
  const [meaning, setMeaning] = useState<TemplateField>('movement');
  const [tile, setTile] = useState('');
  const fieldsBut = (name: string) =>
    Object.fromEntries(Object.entries(fieldNames).filter(([other]) => !same(other, name)));
  const placesBut = (name: string) => places.filter((place) => !same(place.name, name));
  const addPlace = (name: string) => {
    onChange({ ...wording, places: [...placesBut(name), { name, at: [...readTypedPlace(grid, tile)] }] });
    setTile('');
  };
  return (
    <>
      <Glossary
        title="Field names"
        thing="field"
        example="Going to"
        entries={Object.entries(fieldNames).map(([name, field]) => [name, MEANINGS[field]])}
        meaningLabel="Stands for"
        onAdd={(name) => onChange({ ...wording, fieldNames: { ...fieldsBut(name), [name]: meaning } })}
        onRemove={(name) => onChange({ ...wording, fieldNames: fieldsBut(name) })}
      >
        <select value={meaning} onChange={({ target }) => setMeaning(target.value as TemplateField)}>
          {TEMPLATE_FIELDS.map((field) => (
            <option key={field} value={field}>
              {MEANINGS[field]}
            </option>
          ))}
        </select>
      </Glossary>
      <Glossary
        title="Place names"
        thing="place"
        example="Hangman's Ridge"
        entries={places.map(({ name, at }) => [name, placeText(writePlace(grid, at))])}
        meaningLabel="Tile"
        onAdd={addPlace}
        onRemove={(name) => onChange({ ...wording, places: placesBut(name) })}
      >
        <input required value={tile} onChange={({ target }) => setTile(target.value)} />
      </Glossary>
    </>
  );
}

interface GlossaryProps {
  title: string;
  thing: string;
  example: string;
  entries: [name: string, meaning: string][];
  meaningLabel: string;
  /** The input for a new name's meaning. */
  children: ReactElement<ComponentProps<'input'>>;
  /** It may throw an `InputError`, which is shown. */
  onAdd: (name: string) => void;
  onRemove: (name: string) => void;
}

function Glossary({ title, thing, example, entries, meaningLabel, children, onAdd, onRemove }: GlossaryProps) {
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  const add = () => {
    const { mistake } = attempt(() => onAdd(name.replace(/:\s*$/, '').trim()));
    setError(mistake);
    if (mistake === undefined) setName('');
  };
  return (
    <Section title={title}>
      <ul className="list">
        {entries.map(([word, meaning]) => (
          <li key={word} className="row">
            <span className="grow written">
              <b>{word}</b> <span className="muted">means</span> {meaning}
            </span>
            <IconButton icon={Trash2} label={`Forget ${word}`} onClick={() => onRemove(word)} />
          </li>
        ))}
      </ul>
      <form
        className="row wrap bottom glossary-form"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <Field label={`New ${thing} name`}>
          <input
            required
            pattern=".*[^\s:].*"
            maxLength={80}
            placeholder={example}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <Field label={meaningLabel}>{children}</Field>
        <Button type="submit" icon={Plus}>
          Add the {thing}
        </Button>
      </form>
      <p className="small field-error" role="alert">
        {error}
      </p>
    </Section>
  );
}
