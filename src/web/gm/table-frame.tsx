import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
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

/** A screen whose edits take effect at once. */
export function TableFrame({ title, back, done, children }: TableFrameProps) {
  const { view } = useCampaign();
  const { pictureUrl } = useGameApi();
  const bench = useWorkbench(view);
  const { edit } = bench;
  const commands = useCommands(useAsOpened(view, edit !== null), { done, onDone: () => bench.setEdit(null) });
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
          onDone={(made, theirs) => commands.mutate([made], theirs)}
        />
      ) : (
        children(bench)
      )}
    </MapScreen>
  );
}
