import { SearchX } from 'lucide-react';
import { useState } from 'react';
import type { Rule } from '../../kernel/index.ts';
import { Field } from './fields.tsx';
import { RuleText } from './rule-chip.tsx';
import { Empty } from './states.tsx';

/** A game's whole catalogue, to search. */
export function RuleBook({ rules }: { rules: readonly Rule[] }) {
  const [search, setSearch] = useState('');
  const found = rules.filter(({ id, title, text }) =>
    `${id} ${title} ${text}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className="stack">
      <Field label="Find a rule" unlabelled>
        <input
          type="search"
          placeholder="Find a rule"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Field>
      {found.length === 0 && <Empty icon={SearchX} title="No rule mentions that" />}
      <ul className="columns">
        {found.map((rule) => (
          <li key={rule.id} className="card stack tight">
            <RuleText rule={rule} />
          </li>
        ))}
      </ul>
    </div>
  );
}
