import { SearchX } from 'lucide-react';
import { useState } from 'react';
import type { Rule } from '../../kernel/index.ts';
import { Disclosure } from './disclosure.tsx';
import { SearchField } from './fields.tsx';
import { RuleText } from './rule-chip.tsx';
import { Empty } from './states.tsx';

/** A search that finds no more than this opens what it finds. */
const FEW = 6;

/** A game's whole catalogue, to search. */
export function RuleBook({ rules }: { rules: readonly Rule[] }) {
  const [search, setSearch] = useState('');
  const found = rules.filter(({ id, title, text }) =>
    `${id} ${title} ${text}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className="stack">
      <SearchField label="Find a rule" value={search} onChange={setSearch} />
      {found.length === 0 && <Empty icon={SearchX} title="No rule mentions that" />}
      <ul className="card list" hidden={found.length === 0}>
        {found.map((rule) => (
          <li key={rule.id}>
            <Disclosure
              open={found.length <= FEW}
              summary={
                <>
                  <span className="eyebrow rule-id">{rule.id}</span> {rule.title}
                </>
              }
            >
              <div className="stack tight rule-text">
                <RuleText rule={rule} />
              </div>
            </Disclosure>
          </li>
        ))}
      </ul>
    </div>
  );
}
