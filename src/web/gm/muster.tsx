import { ChevronRight } from 'lucide-react';
import { Link } from 'react-router';
import { stanceOf } from '../../campaign/staff/index.ts';
import { counted } from '../../kernel/index.ts';
import { isInPlay, unitsOf, type Review } from '../../rulesets/meta-campaign/index.ts';
import { useGameQuery } from '../api/game.ts';
import { commandId, commandsOf, isReady, isUnder, type BoardScope } from '../campaign/command.ts';
import { useCampaign } from '../campaign/context.ts';
import { boardOf, isRiding, type BoardEntry } from '../orders/board-entries.ts';
import { someOf } from '../orders/options.ts';
import { Badge } from '../ui/badge.tsx';
import { Section } from '../ui/shell.tsx';

/** How far each side and battlegroup has got with its orders. Each line opens its board. */
export function Muster({ review }: { review: Review }) {
  const { view, seat, rows, sides } = useCampaign();
  const living = unitsOf(view).filter((unit) => isInPlay(view, unit));
  const entries = boardOf(living, review, rows).filter((entry) => !isRiding(entry));
  const commands = commandsOf(view, seat);
  return sides.map(({ id, name, frame }) => {
    const own = entries.filter(({ unit }) => unit.side === id);
    const played = frame === 'friend' || own.some(({ unit }) => unit.player);
    const loose = own.filter(({ unit }) => !unit.battlegroup);
    const lines = commands
      .filter(({ side }) => side === id)
      .map((command) => ({
        command,
        members: command.battlegroup === null ? loose : own.filter(({ unit }) => isUnder(command, unit)),
      }))
      .filter(({ members }) => members.length > 0);
    return (
      lines.length > 0 && (
        <Section key={id} title={played ? name : `${name}: yours to order`}>
          <ul className="list">
            {lines.map(({ command, members }) => (
              <MusterLine
                key={commandId(command)}
                command={command}
                members={members}
                whole={members.length === own.length}
              />
            ))}
          </ul>
        </Section>
      )
    );
  });
}

function MusterLine({ command, members, whole }: { command: BoardScope; members: BoardEntry[]; whole: boolean }) {
  const { status, href } = useCampaign();
  const { stances = {} } = useGameQuery('GET /api/campaigns/:game/stances').data ?? {};
  const staffed = members.filter(({ unit, plan, row }) => plan && !row?.order && stanceOf(stances, unit)).length;
  const problems = members.filter(({ problem }) => problem).length;
  const missing = members.filter(({ plan, problem }) => !plan && !problem).map(({ unit }) => unit.id);
  const received = members.length - problems - missing.length;
  const ready = isReady(status, command) || isReady(status, { ...command, battlegroup: null });
  return (
    <li>
      <Link className="list-button" to={href('orders', { command: commandId(command) })}>
        <span className="unit-line-text muster">
          <span className="row">
            <strong className="clip">{command.battlegroup ?? (whole ? command.name : 'In no battlegroup')}</strong>
            {ready && <Badge tone="good">Ready</Badge>}
            {problems > 0 && <Badge tone="bad">{counted(problems, 'problem')}</Badge>}
            <span className="muster-count">
              {received} of {members.length} in
            </span>
          </span>
          <span className="muster-bar">
            <span className="good" style={{ flex: received }} />
            <span className="bad" style={{ flex: problems }} />
            <span style={{ flex: missing.length }} />
          </span>
          {staffed > 0 && (
            <span className="small muted">
              {counted(staffed, 'unit follows its stance', 'units follow their stances')}.
            </span>
          )}
          {missing.length > 0 && <span className="small muted">Missing: {someOf(missing, 5)}</span>}
        </span>
        <ChevronRight className="muted" />
      </Link>
    </li>
  );
}
