import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted, sameJson } from '../../../kernel/index.ts';
import { LongList } from '../../campaign/unit-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { fieldsOf, isEmpty, isFields, listOf, valueAt, withValue } from '../model/data.ts';
import { inFormOrder, shortField, type Shape, type ShapeOf } from '../model/shape.ts';
import { basisInEntry, PROVENANCE } from '../model/tables.ts';
import { BasisNote } from './basis-note.tsx';
import { blankOf } from './blank.ts';
import { ChipsField, ColourField, FlagField, ItemsField, SelectField } from './chosen-fields.tsx';
import { labelOfField, optionsOf, useSurroundings, type FieldProps } from './context.ts';
import { NameAdder } from './name-adder.tsx';
import { MistakesAt, useHasMistake } from './remarks.tsx';
import { TypedField } from './typed-field.tsx';

/** The form for any part of a scenario, made from its schema. */
export function SchemaField(props: FieldProps) {
  const { shape, path } = props;
  const options = optionsOf(useSurroundings(), props);
  switch (shape.kind) {
    case 'group':
    case 'list':
    case 'record':
      return <Folded {...props} />;
    case 'flag':
      return <FlagField {...props} />;
    case 'words':
      if (path.at(-1) === 'equipment') return <ItemsField {...props} />;
      return options ? <ChipsField {...props} options={options} /> : <TypedField {...props} />;
    case 'choice':
    case 'text':
      if (path.at(-1) === 'colour') return <ColourField {...props} />;
      return options ? <SelectField {...props} options={options} /> : <TypedField {...props} />;
    default:
      return <TypedField {...props} />;
  }
}

/** A part with parts of its own, which are drawn only once it is opened. */
function Folded(props: FieldProps) {
  const { shape, path, label, value, usual, note, onChange } = props;
  const faulty = useHasMistake()(path);
  const [open, setOpen] = useState(faulty);
  const size = Object.keys(Array.isArray(value) ? value : { ...(usual as object), ...fieldsOf(value) }).length;
  const summary = (
    <>
      {label}
      {size > 0 && <span className="muted small">{counted(size, 'entry', 'entries')}</span>}
      {note}
      {faulty && <Badge tone="bad">Mistake</Badge>}
    </>
  );
  return (
    <Disclosure
      className="broad editor-fold"
      summary={summary}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      {open && shape.about && <p className="small muted">{shape.about}</p>}
      {open && <Parts {...props} onChange={(next) => onChange(isEmpty(next) ? undefined : next)} />}
    </Disclosure>
  );
}

export function Parts({ shape, ...props }: FieldProps) {
  if (shape.kind === 'group') return <Group shape={shape} {...props} />;
  if (shape.kind === 'list') return <List shape={shape} {...props} />;
  if (shape.kind === 'record') return <Entries shape={shape} {...props} />;
  return <SchemaField shape={shape} {...props} />;
}

/** The rulesets lay a change over these entry by entry. Any other field, and any list, is replaced whole. */
const LAYERED = ['weapons', 'skills', 'wounded'];

interface GroupProps extends Omit<FieldProps<ShapeOf<'group'>>, 'label'> {
  /** The fields to show, in order. By default, all. */
  names?: readonly string[];
  labels?: Record<string, string>;
  noteOn?: (name: string, shape: Shape) => ReactNode;
}

/** Fields side by side. One that is set to its usual value is left out of the file, and one that is emptied of it is null. */
export function Group({ shape, path, value, usual, names, labels, noteOn, onChange }: GroupProps) {
  const short = shortField(shape);
  const isShort = short !== undefined && !isFields(value);
  const fields = isShort ? { [short]: value } : fieldsOf(value);
  const set = (name: string, next: unknown) => {
    const emptied = shape.fields[name]?.nullable ? null : undefined;
    const changed = withValue(fields, [name], sameJson(next, valueAt(usual, [name])) ? undefined : (next ?? emptied));
    onChange(short !== undefined && Object.keys(changed).join() === short ? changed[short] : changed);
  };
  const field = (name: string) => {
    const inner = shape.fields[name];
    if (!inner || PROVENANCE.includes(name)) return null;
    const [stated, inherited] = [fields[name], valueAt(usual, [name])];
    if (inner.idle && (stated ?? inherited) === undefined) return null;
    const [own, other] = stated === null ? [] : [stated, inherited];
    const whole = inner.kind === 'list' || (['group', 'record'].includes(inner.kind) && !LAYERED.includes(name));
    return (
      <SchemaField
        key={name}
        shape={inner}
        path={isShort && name === short ? path : [...path, name]}
        label={labels?.[name] ?? labelOfField(name)}
        value={whole ? (own ?? other) : own}
        usual={whole ? undefined : other}
        required={shape.required.includes(name)}
        note={noteOn?.(name, inner)}
        onChange={(next) => set(name, next)}
      />
    );
  };
  return <div className="editor-fields">{(names ?? inFormOrder(shape)).map(field)}</div>;
}

interface EntryProps {
  name: string;
  onRaise?: () => void;
  onRemove?: () => void;
  children: ReactNode;
}

function Entry({ name, onRaise, onRemove, children }: EntryProps) {
  return (
    <li className="editor-entry">
      <div role="group" aria-label={name} className="stack tight grow">
        {children}
      </div>
      {(onRemove ?? onRaise) && (
        <div className="stack tight">
          {onRemove && <IconButton icon={Trash2} label={`Remove ${name}`} onClick={onRemove} />}
          {onRaise && <IconButton icon={ArrowUp} label={`Move ${name} up`} onClick={onRaise} />}
        </div>
      )}
    </li>
  );
}

function List({ shape, path, label, value, onChange }: FieldProps<ShapeOf<'list'>>) {
  const surroundings = useSurroundings();
  const entries = listOf(value);
  const { item, min, max } = shape;
  // The first side is the friendly one.
  const isRanked = path.join() === 'sides';
  const raise = (index: number) => onChange(entries.toSpliced(index - 1, 2, entries[index], entries[index - 1]));
  const entry = (index: number) => {
    const name = `${label} ${index + 1}`;
    const set = (next: unknown) => onChange(entries.with(index, next ?? []));
    return (
      <Entry
        key={index}
        name={name}
        onRaise={isRanked && index > 0 ? () => raise(index) : undefined}
        onRemove={entries.length > min ? () => onChange(entries.toSpliced(index, 1)) : undefined}
      >
        {item.kind === 'group' && isFields(entries[index]) && <MistakesAt path={[...path, index]} />}
        <Parts shape={item} path={[...path, index]} label={name} value={entries[index]} required onChange={set} />
      </Entry>
    );
  };
  return (
    <>
      <MistakesAt path={path} />
      <LongList items={[...entries.keys()]}>{entry}</LongList>
      {entries.length < max && (
        <Button icon={Plus} onClick={() => onChange([...entries, blankOf(surroundings, item, path, entries)])}>
          Add to {label.toLowerCase()}
        </Button>
      )}
    </>
  );
}

/** Entries by name. One that a bundled entry has is taken away by null. */
function Entries({ shape: { item }, path, label, value, usual, onChange }: FieldProps<ShapeOf<'record'>>) {
  const surroundings = useSurroundings();
  const [own, inherited] = [fieldsOf(value), fieldsOf(usual)];
  const names = Object.keys({ ...inherited, ...own }).filter((name) => own[name] !== null);
  const table = fieldsOf(valueAt(surroundings.tables, path.slice(-1)));
  const set = (name: string, next: unknown) =>
    onChange(withValue(own, [name], name in inherited && isEmpty(next) ? undefined : next));
  const entry = (name: string) => {
    const bundled = { ...fieldsOf(table[name]), ...fieldsOf(inherited[name]) };
    const props = { path: [...path, name], value: own[name], onChange: (next: unknown) => set(name, next ?? '') };
    const noteOn = (field: string, shape: Shape) => (
      <BasisNote
        shape={shape}
        basis={basisInEntry(bundled, field)}
        bundled={bundled[field]}
        now={valueAt(own, [name, field])}
      />
    );
    return (
      <Entry key={name} name={name} onRemove={() => set(name, name in inherited ? null : undefined)}>
        {item.kind === 'group' ? (
          <>
            <h3>{name}</h3>
            <MistakesAt path={props.path} />
            <Group shape={item} usual={bundled} noteOn={noteOn} {...props} />
          </>
        ) : (
          <SchemaField shape={{ ...item, about: undefined }} label={name} required {...props} />
        )}
      </Entry>
    );
  };
  const add = (name: string) => {
    set(name, blankOf(surroundings, item, path, []));
    if (item.kind === 'place') surroundings.point?.([...path, name]);
    if (item.kind === 'area') surroundings.box?.([...path, name], true);
  };
  return (
    <>
      <MistakesAt path={path} />
      <LongList items={names}>{entry}</LongList>
      <NameAdder label={`Add to ${label.toLowerCase()}`} taken={names} suggestions={Object.keys(table)} onAdd={add} />
    </>
  );
}
