import { Notes } from '../mission/notes.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useParam } from '../ui/use-param.ts';
import { GroundPart, PlanPart, StoryPart } from './mission-parts.tsx';
import { TableFrame } from './table-frame.tsx';

const TABS = [
  { value: 'plan', label: 'Plan' },
  { value: 'briefing', label: 'Briefing' },
  { value: 'ground', label: 'Ground' },
  { value: 'notes', label: 'Notes' },
] as const;

/** What the campaign is about, for the GM to change as it runs. */
export function MissionScreen() {
  const [asked, ask] = useParam('tab');
  const tab = TABS.find(({ value }) => value === asked)?.value ?? 'plan';
  return (
    <TableFrame title="The mission" back="The mission" done="The mission is changed.">
      {(bench) => (
        <Tabs label="The mission" tabs={TABS} value={tab} onChange={ask}>
          {tab === 'plan' && <PlanPart bench={bench} />}
          {tab === 'briefing' && <StoryPart bench={bench} />}
          {tab === 'ground' && <GroundPart bench={bench} />}
          {tab === 'notes' && <Notes />}
        </Tabs>
      )}
    </TableFrame>
  );
}
