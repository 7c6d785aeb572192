import type { ReactNode } from 'react';
import { localTime, timeFrom } from '../ui/time.ts';

/** Bold or italic words, in which an asterisk is always escaped. */
const EMPHASIS = /(?<!\\)(\*\*?)((?:\\.|[^*\\])+)\1/g;
/** A time that Discord shows in each reader's own zone, in full or as how far off it is. */
const STAMP = /(?<!\\)<t:(\d{1,11}):([FR])>/g;
function stamped(_stamp: string, seconds: string, style: string): string {
  const time = new Date(Number(seconds) * 1000).toISOString();
  return style === 'F' ? localTime(time) : timeFrom(Date.now(), time);
}
const plain = (text: string) => text.replace(STAMP, stamped).replace(/\\(.)|\u200b/g, '$1');

function inline(line: string): ReactNode[] {
  const parts = line.split(EMPHASIS);
  return parts.map((part, index) => {
    if (index % 3 === 1) return null;
    if (index % 3 === 0) return plain(part);
    return parts[index - 1] === '**' ? <strong key={index}>{plain(part)}</strong> : <em key={index}>{plain(part)}</em>;
  });
}

const LOOKS: Record<string, string> = { '#': 'title', '###': 'title', '>': 'narration', '-#': 'small muted' };

/** One of our own messages, much as Discord shows it: a line to a line, with only the few marks that dispatches use. */
export function Message({ text }: { text: string }) {
  return (
    <div className="discord-message">
      {text.split('\n').map((line, index) => {
        const [, mark = '', rest = ''] = /^(?:(#|###|>|-#|-) )?(.*)$/.exec(line) ?? [];
        return (
          <p key={index} className={LOOKS[mark]}>
            {inline(rest)}
          </p>
        );
      })}
    </div>
  );
}
