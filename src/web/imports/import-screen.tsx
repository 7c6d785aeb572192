import { Download } from 'lucide-react';
import { useMemo } from 'react';
import { z } from 'zod';
import { revisionsBehind } from '../../campaign/revisions.ts';
import { commandsBetween } from '../../formats/changes.ts';
import { readJson } from '../../formats/json.ts';
import { writeRoster } from '../../formats/roster/index.ts';
import { anchorsAt } from '../../formats/tabletop/index.ts';
import { sameJson } from '../../kernel/index.ts';
import { campaignFile, type CampaignFile, type KnownPoint } from '../../rulesets/meta-campaign/index.ts';
import { newKey } from '../api/client.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useAction } from '../api/queries.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/button.tsx';
import { recall } from '../ui/remembered.ts';
import { Page } from '../ui/shell.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useParam } from '../ui/use-param.ts';
import { attempt } from './attempt.ts';
import { download } from './download.ts';
import { RosterImport } from './roster-import.tsx';
import { TabletopExport } from './tabletop-export.tsx';
import { TabletopImport } from './tabletop-import.tsx';
import { useUsher } from './use-usher.tsx';
import { WordingTab } from './wording-tab.tsx';

const TABS = [
  { value: 'roster', label: 'Roster' },
  { value: 'from-table', label: 'From TTS' },
  { value: 'to-table', label: 'To TTS' },
  { value: 'wording', label: 'Wording' },
] as const;

/** The most commands that the server takes at once. Merging again after a failure part of the way does only what is left. */
const BATCH = 1000;

const anchorsSchema = z.array(z.object({ table: z.string(), map: z.string() })).catch([]);

export function ImportScreen() {
  const { call, pictureUrl } = useGameApi();
  const { status, view, href, ordersOpen } = useCampaign();
  const [chosen, setTab] = useParam('tab');
  const tab = TABS.find(({ value }) => value === chosen)?.value ?? 'roster';
  // The dead of earlier campaigns are no more to be imported than this one's.
  const past = useGameQuery('GET /api/campaigns/:game/season').data?.past;
  const file = useMemo(() => ({ ...campaignFile(view), season: past ?? undefined }), [view, past]);
  const merge = useAction(
    async (next: CampaignFile) => {
      const all = commandsBetween(file, next);
      for (let start = 0; start < all.length; start += BATCH) {
        const commands = all.slice(start, start + BATCH);
        const body = { round: view.round, key: newKey(), commands, revisions: revisionsBehind(view, commands) };
        await call('POST /api/campaigns/:game/commands', { body });
      }
    },
    { done: 'The campaign is up to date.' },
  );

  // A table is lined up the same way week after week. An older release kept that in the browser.
  const { lineUp } = status.settings;
  const anchors = lineUp
    ? anchorsAt(view.board.grid, lineUp)
    : anchorsSchema.parse(attempt(() => readJson(recall(`anchors.${status.id}`) ?? '[]')).value);
  const keeping = useAction((points: KnownPoint[]) =>
    call('PATCH /api/campaigns/:game/settings', { body: { lineUp: points } }),
  );
  const keep = (points: KnownPoint[]) => {
    if (!sameJson(points, lineUp)) keeping.mutate(points);
  };
  const { divert, question } = useUsher({
    belongs: ({ kind }) => kind === (tab === 'roster' ? 'roster' : 'tabletop'),
    screens: {
      roster: href('import'),
      tabletop: href('import', { tab: 'from-table' }),
      ...(ordersOpen && { channel: href('orders') }),
    },
  });

  const exportRoster = (
    <Button icon={Download} onClick={() => download(`roster-round-${view.round}.csv`, writeRoster(file))}>
      Download the roster
    </Button>
  );
  return (
    <Page
      title="Import and export"
      lead="Rosters, Tabletop Simulator (TTS), and the words that your players use."
      actions={exportRoster}
    >
      <Tabs label="What to bring in" tabs={TABS} value={tab} onChange={setTab}>
        {tab === 'roster' && <RosterImport file={file} busy={merge.isPending} divert={divert} onMerge={merge.mutate} />}
        {tab === 'from-table' && (
          <TabletopImport
            file={file}
            anchors={anchors}
            pictureUrl={pictureUrl}
            busy={merge.isPending}
            divert={divert}
            onMerge={(next, used) => {
              keep(used);
              merge.mutate(next);
            }}
          />
        )}
        {tab === 'to-table' && (
          <TabletopExport campaign={view} anchors={anchors} pictureUrl={pictureUrl} divert={divert} onWritten={keep} />
        )}
        {tab === 'wording' && <WordingTab />}
      </Tabs>
      {question}
    </Page>
  );
}
