import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Item } from '../../rulesets/meta-campaign/index.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';

interface EquipmentFieldProps {
  /** The campaign's table. */
  items: Record<string, Item>;
  value: readonly string[];
  hint?: ReactNode;
  error?: string | null;
  onChange: (equipment: string[]) => void;
}

/** A unit's items, one entry a copy. One that the campaign does not know is typed, and kept as a note (FC-32). */
export function EquipmentField({ items, value, hint, error, onChange }: EquipmentFieldProps) {
  const [note, setNote] = useState('');
  const addNote = () => {
    if (note.trim()) onChange([...value, note.trim()]);
    setNote('');
  };
  const known = Object.entries(items)
    .map(([id, { name = id, req }]) => ({ name, req }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <div className="stack tight broad">
      <div className="row tight bottom">
        <Field label="Equipment" className="grow">
          <select value="" onChange={({ target }) => onChange([...value, target.value])}>
            <option value="">Add an item…</option>
            {known.map(({ name, req }) => (
              <option key={name} value={name}>
                {name}
                {req ? ` · ${req} Req` : ''}
              </option>
            ))}
          </select>
        </Field>
        <Field label="An item that is not listed" unlabelled className="grow">
          <input
            maxLength={80}
            autoComplete="off"
            placeholder="or type another"
            value={note}
            onChange={({ target }) => setNote(target.value)}
            onBlur={addNote}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              addNote();
            }}
          />
        </Field>
      </div>
      {value.length > 0 && (
        <ul className="row wrap tight">
          {value.map((name, index) => (
            <li key={index}>
              <Button aria-label={`Remove ${name}`} onClick={() => onChange(value.toSpliced(index, 1))}>
                {name} <X className="muted" />
              </Button>
            </li>
          ))}
        </ul>
      )}
      {(error ?? hint) && <p className={error ? 'small field-error' : 'small muted'}>{error ?? hint}</p>}
    </div>
  );
}
