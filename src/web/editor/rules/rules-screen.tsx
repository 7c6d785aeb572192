import { Undo2 } from 'lucide-react';
import { useMemo, useRef } from 'react';
import type { DataPath } from '../../../kernel/index.ts';
import { editionNamed, editionOf, metaCampaign, type RuleData } from '../../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { useOpenForm } from '../../campaign/use-open-form.ts';
import { ClashNotice } from '../../clashes/clash-notice.tsx';
import { useCommands } from '../../gm/actions.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/shell.tsx';
import { useTabState } from '../../ui/use-tab-state.ts';
import '../editor.css';
import { SurroundingsContext } from '../forms/context.ts';
import { isEmpty, without, withValue, type Fields } from '../model/data.ts';
import { gameOf, tablesOf } from '../model/games.ts';
import { overlaid } from '../model/tables.ts';
import { consequencesOf, type Undoing } from './consequences.ts';
import { PendingBar } from './pending-bar.tsx';
import { RuleTables } from './rule-tables.tsx';

/** Changes that are not in force yet, and the rules that they were begun on. */
interface Unsent {
  changes: Fields;
  opened: RuleData;
}

const NO_CHANGES: Fields = {};

/** The GM's changes to a running campaign's tables and numbers. They are gathered here, and sent as one command. */
export function RulesScreen() {
  const { view, status } = useCampaign();
  // What can be undone belongs to one round.
  return <Rules key={`${view.round} ${status.attempt}`} />;
}

function Rules() {
  const { view, sides, status, seat } = useCampaign();
  const [unsent, keep] = useTabState<Unsent>(`rules.${status.id}.${seat.id}`);
  const [undoing, setUndoing] = useOpenForm<Undoing>('rules-undo');
  const { changes = NO_CHANGES, opened = view.data } = unsent ?? {};
  const outcome = useMemo(() => consequencesOf(view, changes), [view, changes]);
  // By the time that a change is done the position has moved on, so the way back is noted as it is sent.
  const wayBack = useRef<Undoing>(null);
  const settle = () => {
    setUndoing(wayBack.current);
    keep(null);
  };
  const commands = useCommands({ ...view, data: opened }, { done: 'The rules are changed.', onDone: settle });
  const undo = useCommands(view, { done: 'The rules are as they were.', onDone: () => setUndoing(null) });
  const mutate: typeof commands.mutate = (sent, theirs) => {
    if ('undoing' in outcome) wayBack.current = outcome.undoing;
    commands.mutate(sent, theirs);
  };

  const base = tablesOf(view.data);
  const change = (path: DataPath, value: unknown) => {
    const next = without(withValue(changes, path, value), isEmpty);
    keep(isEmpty(next) ? null : { changes: next, opened });
  };
  const surroundings = {
    grid: view.board.grid,
    lists: {},
    sides,
    tables: overlaid(base, changes),
    mistakes: 'message' in outcome ? [outcome] : [],
  };
  const undoable = undoing && !unsent && !view.result;
  return (
    <Page
      title="Rules"
      lead={`${editionOf(view).title}. Changes hold from the open round on. A unit gains the health or Supply that its type gains, and is cut down to what its type allows.`}
      actions={
        undoable && (
          <Button icon={Undo2} busy={undo.isPending} onClick={() => undo.mutate(undoing.commands, undoing.revisions)}>
            Undo my last change
          </Button>
        )
      }
    >
      {undoable && <ClashNotice of={undo} action="Undo it all the same" />}
      <SurroundingsContext value={surroundings}>
        <RuleTables
          game={gameOf({ ruleset: metaCampaign.id, edition: editionNamed(view) })}
          {...{ base, changes }}
          onChange={change}
        />
      </SurroundingsContext>
      {unsent && <PendingBar outcome={outcome} commands={{ ...commands, mutate }} onDiscard={() => keep(null)} />}
    </Page>
  );
}
