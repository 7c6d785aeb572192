import { Flag } from 'lucide-react';
import { useGameApi } from '../api/game.ts';
import { Announcements } from '../campaign/announcements.tsx';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { useAsOpened } from '../clashes/use-revising.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView } from '../map/map-view.tsx';
import { Section } from '../ui/shell.tsx';
import { Empty } from '../ui/states.tsx';
import { useCommands } from './actions.ts';
import { EditPanel } from './edits/edit-panel.tsx';
import { Pieces, Toolbox } from './edits/pieces.tsx';
import { useWorkbench } from './edits/use-workbench.ts';
import './gm.css';

/** The GM's hands on the position, between rounds. */
export function TableScreen() {
  const { view } = useCampaign();
  const { pictureUrl } = useGameApi();
  const bench = useWorkbench(view);
  const { edit } = bench;
  const commands = useCommands(useAsOpened(view, edit !== null), {
    done: 'The table is changed.',
    onDone: () => bench.setEdit(null),
  });
  if (view.result)
    return (
      <Empty icon={Flag} title="The campaign is over">
        <title>The campaign is over · Sandtable</title>
        Its table can no longer be changed.
      </Empty>
    );

  const reveal = edit?.type === 'move-unit' ? boxOfUnits(view, [edit.unit], 4) : null;
  return (
    <MapScreen wide title="The GM’s table" map={<MapView {...bench.map} reveal={reveal} pictureUrl={pictureUrl} />}>
      {edit ? (
        <EditPanel
          bench={bench}
          edit={edit}
          back="The table"
          revising={commands}
          onDone={(done, theirs) => commands.mutate([done], theirs)}
        />
      ) : (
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
    </MapScreen>
  );
}
