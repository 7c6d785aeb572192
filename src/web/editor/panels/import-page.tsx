import { useNavigate } from 'react-router';
import type { ScenarioFile } from '../../../formats/scenario-file.ts';
import { anchorsAt } from '../../../formats/tabletop/index.ts';
import { isSkirmish } from '../../../kernel/index.ts';
import type { CampaignFile } from '../../../rulesets/meta-campaign/index.ts';
import { RosterImport } from '../../imports/roster-import.tsx';
import { TabletopImport } from '../../imports/tabletop-import.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/shell.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useParam } from '../../ui/use-param.ts';
import { pictureUrlOf } from '../picture-url.ts';
import { useEditorUsher } from '../use-editor-usher.ts';
import { useEditor } from '../use-editor.ts';

const ROSTER = { value: 'roster', label: 'Roster' };
const TABLETOP = { value: 'tabletop', label: 'Tabletop Simulator' };

export function ImportPage() {
  const { game, work, file, grid, surroundings, edit, href } = useEditor();
  const navigate = useNavigate();
  const [asked, ask] = useParam('from');
  const sources = isSkirmish(game.ruleset) ? [TABLETOP] : [ROSTER, TABLETOP];
  const { value } = sources.find((source) => source.value === asked) ?? sources[0] ?? TABLETOP;
  const merge = (merged: ScenarioFile) => {
    edit(() => ({ ...merged }));
    toast('Merged. Undo takes it back.');
    void navigate(href('forces'));
  };
  // With no mistakes in it, the data is what its schema says.
  const sound = surroundings.mistakes.length === 0 ? (file as object as CampaignFile) : null;
  const { divert, question } = useEditorUsher([value === 'roster' ? 'roster' : 'tabletop']);
  return (
    <Page
      title="Import"
      lead="Set the map’s size and labels first, so that tiles are read as you mean them. A picture or a Universal VTT map goes under Map."
    >
      {sound ? (
        <Tabs label="Import from" tabs={sources} value={value} onChange={ask}>
          {value === 'roster' ? (
            <RosterImport file={sound} addSides divert={divert} onMerge={merge} />
          ) : (
            <TabletopImport
              file={sound}
              addSides
              anchors={anchorsAt(grid, sound.tabletop?.points)}
              pictureUrl={pictureUrlOf(work)}
              divert={divert}
              onMerge={merge}
            />
          )}
        </Tabs>
      ) : (
        <Notice tone="warn">Mend the scenario’s mistakes first. The red button in the bar lists them.</Notice>
      )}
      {question}
    </Page>
  );
}
