import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogLine } from '../../kernel/index.ts';
import { Disclosure } from './disclosure.tsx';
import { RuleChip } from './rule-chip.tsx';

interface LogEntryProps {
  line: Pick<LogLine, 'text' | 'working' | 'rules'>;
  /** Shown under the working, such as a button to overrule it. */
  children?: ReactNode;
}

/** Something that happened. If dice decided it, it opens to them, each modifier and the rules. */
export function LogEntry({ line: { text, working = [], rules = [] }, children }: LogEntryProps) {
  const chips = [...new Set(rules)].map((id) => <RuleChip key={id} id={id} />);
  if (working.length === 0) {
    return (
      <div className="log-entry row wrap tight">
        <span className="written">{text}</span> {chips} {children}
      </div>
    );
  }
  const summary = (
    <>
      <span className="grow">{text}</span>
      <Dices className="muted" />
    </>
  );
  return (
    <Disclosure className="log-entry" summary={summary}>
      <div className="working stack tight">
        <ol>
          {working.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
        <div className="row wrap tight">{chips}</div>
        {children}
      </div>
    </Disclosure>
  );
}
