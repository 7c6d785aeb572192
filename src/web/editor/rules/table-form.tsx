import { RotateCcw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { lookUp, sameJson } from '../../../kernel/index.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Disclosure } from '../../ui/disclosure.tsx';
import { Field } from '../../ui/fields.tsx';
import { useParam } from '../../ui/use-param.ts';
import { BasisNote } from '../forms/basis-note.tsx';
import { useSurroundings } from '../forms/context.ts';
import { NameAdder } from '../forms/name-adder.tsx';
import { MistakesAt, useHasMistake } from '../forms/remarks.tsx';
import { Group } from '../forms/schema-field.tsx';
import { fieldsOf, isEmpty, slugOf, textOf, valueAt } from '../model/data.ts';
import { groupAt } from '../model/shape.ts';
import { basisInEntry, changedEntry, copyOf, idFor, keptOf } from '../model/tables.ts';
import type { RuleTablesProps } from './rule-tables.tsx';

type TableProps = RuleTablesProps & { table: string };

/** One table: the list of its entries, and the form of the one that is picked. */
export function TableForm(props: TableProps) {
  const { game, table, onChange } = props;
  const entries = useSurroundings().tables[table] ?? {};
  const hasMistake = useHasMistake();
  const [asked, ask] = useParam('entry');
  const ids = Object.keys(entries);
  const id = ids.find((each) => each === asked) ?? ids[0] ?? '';
  const [fromNothing, setFromNothing] = useState(false);
  const nameOf = (each: string) => textOf(fieldsOf(entries[each]).name) || each;
  const standing = (each: string) => {
    const bundled = valueAt(game.bundled, [table, each]);
    if (hasMistake([table, each])) return 'mistake';
    return bundled === undefined ? 'new' : !sameJson(bundled, entries[each]) && 'changed';
  };
  const add = (name: string) => {
    const added = idFor(name, ids);
    const named = 'name' in groupAt(game.shape, [table, added]).fields && { name };
    onChange([table, added], { ...named, ...(!fromNothing && copyOf(entries[id])) });
    ask(added);
  };
  return (
    <div className="editor-table">
      <div className="stack">
        <Field label="Entry" className="phone-only">
          <select value={id} onChange={({ target }) => ask(target.value)}>
            {ids.map((each) => (
              <option key={each} value={each}>
                {[nameOf(each), standing(each)].filter(Boolean).join(' · ')}
              </option>
            ))}
          </select>
        </Field>
        <Disclosure className="card editor-new" summary="New entry">
          <NameAdder label="Call it" taken={ids.map(nameOf)} onAdd={add}>
            <Field label="Starting from">
              <select value={fromNothing ? '' : 'copy'} onChange={({ target }) => setFromNothing(target.value === '')}>
                {id !== '' && <option value="copy">A copy of {nameOf(id)}</option>}
                <option value="">Nothing</option>
              </select>
            </Field>
          </NameAdder>
        </Disclosure>
        <ul className="card list desktop-only">
          {ids.map((each) => (
            <li key={each}>
              <button type="button" className="list-button" aria-current={each === id} onClick={() => ask(each)}>
                <span className="grow clip">{nameOf(each)}</span>
                {standing(each) && <Badge tone={standing(each) === 'mistake' ? 'bad' : 'warn'}>{standing(each)}</Badge>}
              </button>
            </li>
          ))}
        </ul>
      </div>
      {id !== '' && <EntryForm key={id} id={id} name={nameOf(id)} {...props} />}
    </div>
  );
}

function EntryForm({ game, base, changes, table, id, name, onChange }: TableProps & { id: string; name: string }) {
  const path = [table, id];
  const [change, under, bundled] = [changes, base, game.bundled].map((data) => valueAt(data, path));
  const usual = keptOf(under, fieldsOf(change));
  const now = changedEntry(under, fieldsOf(change));
  const shape = groupAt(game.shape, path);
  return (
    <div className="card stack editor-rules" role="group" aria-label={name}>
      <div className="row wrap spread">
        <h2>
          {name} <span className="small muted">{id !== slugOf(name) && id}</span>
        </h2>
        {change !== undefined && (
          <Button
            look={under ? undefined : 'danger'}
            icon={under ? RotateCcw : Trash2}
            onClick={() => onChange(path, undefined)}
          >
            {under ? 'Take back the changes' : 'Delete'}
          </Button>
        )}
      </div>
      <MistakesAt path={path} />
      <Group
        shape={shape}
        path={path}
        value={change}
        usual={usual}
        noteOn={(field, inner) =>
          bundled === undefined ? undefined : (
            <BasisNote
              shape={inner}
              basis={field in usual ? basisInEntry(fieldsOf(bundled), field) : undefined}
              bundled={valueAt(bundled, [field])}
              now={lookUp(now, field) ?? (valueAt(bundled, [field]) === undefined ? undefined : null)}
            />
          )
        }
        onChange={(value) => onChange(path, under !== undefined && isEmpty(value) ? undefined : value)}
      />
    </div>
  );
}
