import { Announcements } from '../mission/announcements.tsx';
import { Section } from '../ui/shell.tsx';
import { Pieces, Toolbox } from './edits/pieces.tsx';
import { TableFrame } from './table-frame.tsx';

/** The GM's hands on the position, between rounds. */
export function TableScreen() {
  return (
    <TableFrame title="The GM’s table" back="The table" done="The table is changed.">
      {(bench) => (
        <>
          <p className="muted">
            Changes here take effect at once, and each side learns only what it can see. To spring a surprise during the
            round, add an event to its draft instead.
          </p>
          <Section title="Add">
            <Toolbox bench={bench} />
          </Section>
          <Announcements />
          <Pieces bench={bench} />
        </>
      )}
    </TableFrame>
  );
}
