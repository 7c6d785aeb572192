import { byReason, type LeftOut } from '../../formats/tabletop/index.ts';
import { someOf } from '../orders/options.ts';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/shell.tsx';

export function LeftOutList({ title, leftOut }: { title: string; leftOut: readonly LeftOut[] }) {
  if (leftOut.length === 0) return null;
  return (
    <Section title={`${title} · ${leftOut.length}`}>
      <Notice tone="warn">
        {byReason(leftOut).map(({ reason, names }) => (
          <p key={reason} className="written">
            <b>{someOf(names, 100)}:</b> {reason}
          </p>
        ))}
      </Notice>
    </Section>
  );
}
