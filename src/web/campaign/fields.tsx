import type { ReactNode } from 'react';
import { labelAt, labelSpan } from '../../geometry/index.ts';
import { LIMITS, type PlaceFile } from '../../kernel/index.ts';
import { Checkbox, Field } from '../ui/fields.tsx';
import { useCampaign } from './context.ts';

interface Control<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A form that the browser checks before it is sent. It fills its panel, so that its buttons stay at the foot. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) {
  return (
    <form
      className="stack gm-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

interface NumberFieldProps extends Control<number | undefined> {
  min?: number;
  max?: number;
  required?: boolean;
  /** What holds while it is empty. */
  usual?: number;
}

export function NumberField({ label, hint, value, onChange, usual, min = 0, ...input }: NumberFieldProps) {
  return (
    <Field label={label} hint={hint}>
      <input
        type="number"
        min={min}
        placeholder={usual?.toString()}
        value={value === undefined || Number.isNaN(value) ? '' : value}
        onChange={({ target }) => onChange(target.value === '' ? undefined : target.valueAsNumber)}
        {...input}
      />
    </Field>
  );
}

interface TextFieldProps extends Control<string> {
  /** With rows it takes paragraphs. */
  rows?: number;
  required?: boolean;
  placeholder?: string;
}

export function TextField({ label, hint, onChange, rows, ...input }: TextFieldProps) {
  return (
    <Field label={label} hint={hint}>
      {rows ? (
        <textarea
          rows={rows}
          maxLength={LIMITS.textLength}
          onChange={({ target }) => onChange(target.value)}
          {...input}
        />
      ) : (
        <input maxLength={80} autoComplete="off" onChange={({ target }) => onChange(target.value)} {...input} />
      )}
    </Field>
  );
}

export type Option<Value = string> = readonly [value: Value, label: string];

interface SelectFieldProps<Value> extends Omit<Control<Value>, 'value'> {
  value: Value | undefined;
  options: readonly Option<Value>[];
}

export function SelectField<Value extends string>({ label, hint, value, options, onChange }: SelectFieldProps<Value>) {
  return (
    <Field label={label} hint={hint}>
      <select value={value ?? ''} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The entries of one of the campaign's tables, by name. */
export function optionsOf(table: Record<string, { name?: string }>): Option[] {
  return Object.entries(table).map(([id, { name }]) => [id, name ?? id]);
}

/** A side or, if `nobody` names that choice, none. */
export function SideField({ nobody, ...field }: Omit<SelectFieldProps<string>, 'options'> & { nobody?: string }) {
  const sides = useCampaign().view.sides.map(({ id, name }): Option => [id, name]);
  return <SelectField {...field} options={nobody ? [['', nobody], ...sides] : sides} />;
}

interface PlaceFieldProps extends Omit<Control<string>, 'value'> {
  value?: PlaceFile;
  /** A tap on the map is for something else. */
  typed?: boolean;
}

export function PlaceField({ label, value, typed, onChange }: PlaceFieldProps) {
  const { grid } = useCampaign().view.board;
  const text = typeof value === 'object' ? labelAt(grid, value) : String(value ?? '');
  return (
    <TextField
      label={label}
      placeholder={`${typed ? '' : 'Tap the map, or '}${labelSpan(grid)}`}
      value={text}
      onChange={onChange}
    />
  );
}

export function toggled<Item>(items: readonly Item[], item: Item, on: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return on ? [...others, item] : others;
}

/** Who is told. With every side ticked it is everyone, spectators too. */
export function AudienceField({
  verb = 'Told',
  value,
  onChange,
}: Omit<Control<string[] | undefined>, 'label'> & { verb?: string }) {
  const { sides } = useCampaign().view;
  const told = value ?? sides.map(({ id }) => id);
  const tell = (audience: string[]) => onChange(audience.length === sides.length ? undefined : audience);
  return (
    <fieldset>
      <legend className="eyebrow">
        {verb} to {value === undefined ? 'everyone' : value.length > 0 ? 'only' : 'nobody'}
      </legend>
      <div className="gm-checks">
        {sides.map(({ id, name }) => (
          <Checkbox key={id} checked={told.includes(id)} onChange={(on) => tell(toggled(told, id, on))}>
            {name}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}
