import { X } from 'lucide-react';
import { matchWord } from '../../../kernel/index.ts';
import { sideColour } from '../../../render/index.ts';
import type { Item } from '../../../rulesets/meta-campaign/index.ts';
import { EquipmentField } from '../../campaign/equipment-field.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Checkbox, Field } from '../../ui/fields.tsx';
import { listOf, textOf } from '../model/data.ts';
import { isThreeWay } from '../model/shape.ts';
import { useSurroundings, type FieldProps, type Option } from './context.ts';
import { useRemarks } from './remarks.tsx';

type ChosenProps = FieldProps & { options: Option[] };

const optionTags = (options: Option[]) =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function SelectField(props: ChosenProps) {
  const { shape, label, value, usual, required, options, onChange } = props;
  const stated = textOf(value ?? usual);
  const chosen = matchWord(
    stated,
    options.map((option) => option.value),
  );
  return (
    <Field label={label} {...useRemarks(props)}>
      <select value={chosen ?? stated} onChange={({ target }) => onChange(target.value || undefined)}>
        {(stated === '' || (!required && (usual === undefined || shape.nullable))) && <option value="">–</option>}
        {stated !== '' && chosen === undefined && <option>{stated}</option>}
        {optionTags(options)}
      </select>
    </Field>
  );
}

/** Several of a list: each that is chosen is a button that takes it out again. */
export function ChipsField(props: ChosenProps) {
  const { label, value, usual, required, options, onChange } = props;
  const chosen = listOf(value ?? usual).map(textOf);
  const choose = (words: string[]) => onChange(words.length > 0 || required || usual ? words : undefined);
  const nameOf = (word: string) => options.find((option) => option.value === word)?.label ?? word;
  return (
    <div className="stack tight">
      <Field label={label} {...useRemarks(props)}>
        <select value="" onChange={({ target }) => choose([...chosen, target.value])}>
          <option value="">Add…</option>
          {optionTags(options.filter((option) => !chosen.includes(option.value)))}
        </select>
      </Field>
      {chosen.length > 0 && (
        <ul className="row wrap tight">
          {chosen.map((word, index) => (
            <li key={index}>
              <button
                type="button"
                className="button editor-chip"
                aria-label={`Remove ${nameOf(word)} from ${label}`}
                onClick={() => choose(chosen.toSpliced(index, 1))}
              >
                {nameOf(word)} <X />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function ItemsField(props: FieldProps) {
  const items = (useSurroundings().tables.equipment ?? {}) as Record<string, Item>;
  return (
    <EquipmentField
      items={items}
      value={listOf(props.value).map(textOf)}
      {...useRemarks(props)}
      onChange={(names) => props.onChange(names.length > 0 ? names : undefined)}
    />
  );
}

const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export function FlagField(props: FieldProps) {
  const { shape, label, value, usual, onChange } = props;
  const { error, hint } = useRemarks(props);
  if (isThreeWay(shape)) {
    return <SelectField {...props} options={YES_OR_NO} onChange={(word) => onChange(word && word === 'true')} />;
  }
  return (
    <div className="editor-flag">
      <Checkbox
        checked={(value ?? usual) === true}
        onChange={(on) => onChange(on || usual !== undefined ? on : undefined)}
      >
        {label}
      </Checkbox>
      {(error ?? hint) && <p className={error ? 'small field-error' : 'small muted'}>{error ?? hint}</p>}
    </div>
  );
}

export function ColourField({ path, label, value, onChange }: FieldProps) {
  const { sides } = useSurroundings();
  const drawn = sideColour(sides, sides[Number(path[1])]?.id);
  return (
    <div className="editor-field">
      <Field label={label} className="grow">
        <input type="color" value={textOf(value) || drawn} onChange={({ target }) => onChange(target.value)} />
      </Field>
      {value !== undefined && <IconButton icon={X} label="Use the usual colour" onClick={() => onChange(undefined)} />}
    </div>
  );
}
