import { counted } from '../../kernel/index.ts';
import type { TablePosition } from '../../server/api/index.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { recall, remember } from '../ui/remembered.ts';
import { sideName, useTable } from './context.ts';
import { SwitchesInForce } from './rule-switches.tsx';

// How to play is read once for each game, and a briefing once at each table.

const isPrimed = (ruleset: string) => recall(`primer.${ruleset}`) !== null;

export const markBriefed = (table: string): void => remember(`briefed.${table}`, 'read');

export function needsBriefing({ id, ruleset, toAct }: TablePosition): boolean {
  return toAct !== null && (!isPrimed(ruleset) || recall(`briefed.${id}`) === null);
}

export function Briefing({ onClose }: { onClose: () => void }) {
  const { position, ruleset, view } = useTable();
  const close = () => {
    remember(`primer.${ruleset.id}`, 'read');
    markBriefed(position.id);
    onClose();
  };
  return (
    <Dialog title={position.title} onClose={close}>
      {position.seat.side !== null && <p className="eyebrow">You command {sideName(position, position.seat.side)}</p>}
      {position.briefing && <p className="written">{position.briefing}</p>}
      {position.clock && (
        <p className="muted">
          A side that does not move for {lengthOf(position.clock.seconds)} can lose the game, or be handed to a bot.
        </p>
      )}
      <SwitchesInForce switches={ruleset.switches?.(view) ?? []} />
      <Disclosure summary={`How to play ${ruleset.title}`} open={!isPrimed(ruleset.id)}>
        <ol className="primer">
          {ruleset.primer?.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
          <li>Tap a unit, then a place to move to or an enemy to attack. You see the odds before you confirm.</li>
        </ol>
      </Disclosure>
      <div className="actions">
        <Button look="primary" onClick={close}>
          To the table
        </Button>
      </div>
    </Dialog>
  );
}

const SECONDS = { day: 86_400, hour: 3600, minute: 60 };

function lengthOf(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS).find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}
