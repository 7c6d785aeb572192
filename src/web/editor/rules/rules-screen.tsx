import { useMemo, useState } from 'react';
import { useBlocker } from 'react-router';
import type { Revisions } from '../../../campaign/revisions.ts';
import { InputError, validate, type DataPath } from '../../../kernel/index.ts';
import {
  changeData,
  dataChangesSchema,
  editionNamed,
  editionOf,
  metaCampaign,
  planEdit,
  type Campaign,
} from '../../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../../campaign/context.ts';
import { ClashNotice } from '../../clashes/clash-notice.tsx';
import { useAsOpened } from '../../clashes/use-revising.ts';
import { useCommands } from '../../gm/actions.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/shell.tsx';
import '../editor.css';
import { SurroundingsContext } from '../forms/context.ts';
import type { Mistake } from '../model/check.ts';
import { isEmpty, without, withValue, type Fields } from '../model/data.ts';
import { gameOf, tablesOf } from '../model/games.ts';
import { overlaid } from '../model/tables.ts';
import { RuleTables } from './rule-tables.tsx';

/** The GM's changes to a running campaign's tables and numbers. They are gathered here, and sent as one command. */
export function RulesScreen() {
  const { view, sides } = useCampaign();
  const [changes, setChanges] = useState<Fields>({});
  const pending = !isEmpty(changes);
  const commands = useCommands(useAsOpened(view, pending), {
    done: 'The rules are changed.',
    onDone: () => setChanges({}),
  });
  const leaving = useBlocker(
    ({ currentLocation, nextLocation }) => pending && currentLocation.pathname !== nextLocation.pathname,
  );
  const game = gameOf({ ruleset: metaCampaign.id, edition: editionNamed(view) });
  const base = tablesOf(view.data);
  const mistake = useMemo(() => mistakeIn(view, changes), [view, changes]);
  const change = (path: DataPath, value: unknown) => setChanges(without(withValue(changes, path, value), isEmpty));
  const apply = (theirs?: Revisions) =>
    commands.mutate([{ type: 'change-rules', changes: validate(dataChangesSchema, changes) }], theirs);
  const surroundings = {
    grid: view.board.grid,
    lists: {},
    sides,
    tables: overlaid(base, changes),
    mistakes: mistake ? [mistake] : [],
  };
  return (
    <Page
      title="Rules"
      lead={`${editionOf(view).title}. Changes hold from the open round on. A unit with more health or Supply than its type now allows is cut down to it.`}
    >
      <SurroundingsContext value={surroundings}>
        <RuleTables game={game} base={base} changes={changes} onChange={change} />
      </SurroundingsContext>
      {pending && <ClashNotice of={commands} onInsist={mistake === null && apply} />}
      {pending && (
        <div className="card row wrap editor-pending">
          <div className="grow" role="status">
            {mistake ? <Notice tone="bad">{mistake.message}</Notice> : 'Your changes are not in force yet.'}
          </div>
          <Button onClick={() => setChanges({})}>Discard</Button>
          <Button look="primary" disabled={mistake !== null} busy={commands.isPending} onClick={() => apply()}>
            Change the rules
          </Button>
        </div>
      )}
      {leaving.state === 'blocked' && (
        <Confirm
          danger
          title="Leave the rules as they were?"
          action="Discard my changes"
          onConfirm={() => leaving.proceed()}
          onClose={() => leaving.reset()}
        >
          <p>Your changes are not in force yet.</p>
        </Confirm>
      )}
    </Page>
  );
}

function mistakeIn(view: Campaign, data: Fields): Mistake | null {
  try {
    const changes = validate(dataChangesSchema, data);
    // A refusal has no path, so the tables are checked by themselves first.
    changeData(view.data, changes);
    const events = planEdit(view, { type: 'change-rules', changes });
    return Array.isArray(events) ? null : { path: [], message: events.reason };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
