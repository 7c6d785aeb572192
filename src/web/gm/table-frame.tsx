import { Flag } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { revisionsBehind, type Revisions } from '../../campaign/revisions.ts';
import type { Edit } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { useOpenForm } from '../campaign/use-open-form.ts';
import { useAsOpened } from '../clashes/use-revising.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView } from '../map/map-view.tsx';
import { Empty } from '../ui/states.tsx';
import { useCommands } from './actions.ts';
import { EditPanel } from './edits/edit-panel.tsx';
import { useWorkbench, type Workbench } from './edits/use-workbench.ts';
import './gm.css';

interface TableFrameProps {
  title: string;
  /** What an edit's form calls the panel that it took the place of. */
  back: string;
  /** The toast after an edit. */
  done: string;
  /** The panel while no edit is open. */
  children: (bench: Workbench) => ReactNode;
}

/** The edits that have words in them, which would be a loss. */
const WRITTEN: Edit['type'][] = ['narrate', 'set-briefing', 'set-objective'];

/** A screen whose edits take effect at once. */
export function TableFrame({ title, back, done, children }: TableFrameProps) {
  const { view } = useCampaign();
  const { pictureUrl } = useGameApi();
  const [kept, keep] = useOpenForm<{ edit: Edit; seen: Revisions }>(`edit.${title}`);
  const bench = useWorkbench(view, kept?.edit);
  const { edit } = bench;
  const opened = useAsOpened(view, edit !== null);
  const close = () => {
    keep(null);
    bench.setEdit(null);
  };
  const commands = useCommands(opened, { done, onDone: close });
  // Its revisions are kept too, or coming back to it would pass for having seen another GM's change.
  const remember = useEffectEvent(() =>
    keep(
      edit && WRITTEN.includes(edit.type)
        ? { edit, seen: { ...revisionsBehind(opened, [edit]), ...kept?.seen } }
        : null,
    ),
  );
  useEffect(() => remember(), [edit]);
  if (view.result)
    return (
      <Empty icon={Flag} title="The campaign is over">
        <title>The campaign is over · Sandtable</title>
        Its table can no longer be changed.
      </Empty>
    );

  const reveal = edit?.type === 'move-unit' ? boxOfUnits(view, [edit.unit], 4) : null;
  return (
    <MapScreen wide title={title} map={<MapView {...bench.map} reveal={reveal} pictureUrl={pictureUrl} />}>
      {edit ? (
        <EditPanel
          bench={bench}
          edit={edit}
          back={back}
          revising={commands}
          onDone={(made, theirs) => commands.mutate([made], { ...kept?.seen, ...theirs })}
        />
      ) : (
        children(bench)
      )}
    </MapScreen>
  );
}
