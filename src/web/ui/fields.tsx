import type { LucideIcon } from 'lucide-react';
import { cloneElement, useId, type ComponentProps, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { classes } from './classes.ts';

interface FieldProps {
  label: string;
  /** The label is for screen readers alone. */
  unlabelled?: boolean;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  /** One `input`, `select` or `textarea`. */
  children: ReactElement<ComponentProps<'input'>>;
}

export function Field({ label, unlabelled, hint, error, className, children }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={classes('field', className)}>
      <label className={unlabelled ? 'unseen' : 'eyebrow'} htmlFor={id}>
        {label}
      </label>
      {cloneElement(children, { id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': !!error })}
      {note && (
        <p id={`${id}-note`} className={error ? 'small field-error' : 'small muted'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface SearchFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, placeholder = label, value, onChange }: SearchFieldProps) {
  return (
    <Field label={label} unlabelled>
      <input type="search" placeholder={placeholder} value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ children, onChange, ...input }: CheckboxProps) {
  return (
    <label className="check">
      <input type="checkbox" {...input} onChange={({ target }) => onChange(target.checked)} />
      <span>{children}</span>
    </label>
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
  detail?: string;
  icon?: LucideIcon;
  /** It is greyed out, and can still be picked so that the reason can be shown. */
  unavailable?: boolean;
}

interface ChoicesProps<Value> {
  label: string;
  options: readonly Choice<Value>[];
  value: Value | undefined;
  /** The least width of each, such as `12rem`. */
  width?: string;
  onChange: (value: Value) => void;
}

/** One of a few, laid out as large keys. */
export function Choices<Value extends string>({ label, options, value, width, onChange }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend className="eyebrow">{label}</legend>
      <div className="choices" style={{ '--column': width } as CSSProperties}>
        {options.map(({ icon: Icon, ...option }) => (
          <label key={option.value} className={classes('choice', option.unavailable && 'unavailable')}>
            {Icon && <Icon />}
            <span>
              {option.label}
              {option.unavailable && <span className="unseen"> (not available)</span>}
              {option.detail && <span className="small muted"> {option.detail}</span>}
            </span>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
