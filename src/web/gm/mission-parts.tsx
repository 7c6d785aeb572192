import { Image, Megaphone, Paintbrush, Pencil, Plus, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import { labelAt } from '../../geometry/index.ts';
import { counted, writePlace } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { areaSpan, type Campaign, type Edit } from '../../rulesets/meta-campaign/index.ts';
import { useCampaign } from '../campaign/context.ts';
import { Button } from '../ui/button.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Section } from '../ui/shell.tsx';
import { NEW_OBJECTIVE, newWave, rezoning } from './edits/blanks.ts';
import { objectivesOf, PieceList, wavesOf, type Piece } from './edits/piece-lists.tsx';
import type { Workbench } from './edits/use-workbench.ts';

interface PartProps {
  bench: Workbench;
}

function Opener({ bench, icon, edit, children }: PartProps & { icon: LucideIcon; edit: Edit; children: string }) {
  return (
    <Button icon={icon} onClick={() => bench.setEdit(edit)}>
      {children}
    </Button>
  );
}

function zonesOf(view: Campaign): Piece[] {
  return (view.deployment ?? []).map((zone) => ({
    name: zone.battlegroup ?? sideName(view, zone.side),
    detail: `${areaSpan(view.board.grid, zone.tiles)} · ${counted(zone.tiles.length, 'tile')}`,
    edit: rezoning(view, zone),
  }));
}

/** What is fought for, and who is still to come. */
export function PlanPart({ bench }: PartProps) {
  const { view } = bench;
  const { href } = useCampaign();
  const add = (words: string, edit: Edit) => (
    <Opener bench={bench} icon={Plus} edit={edit}>
      {words}
    </Opener>
  );
  return (
    <>
      <Section title="Objectives" actions={add('Add an objective', NEW_OBJECTIVE)}>
        <PieceList bench={bench} pieces={objectivesOf(view)} none="There is nothing to fight for yet." />
      </Section>
      <Section title="Waves to come" actions={add('Add a wave', newWave(view, { round: view.round + 1 }))}>
        <PieceList bench={bench} pieces={wavesOf(view)} none="None is planned. Only you see one before it arrives." />
      </Section>
      <Section
        title="Deployment zones"
        actions={add('Add a zone', { type: 'set-zone', zone: view.sides[0]?.id ?? '', area: [] })}
      >
        <PieceList bench={bench} pieces={zonesOf(view)} none="None is drawn." />
        <p className="small muted">
          Units are placed, held in reserve and withdrawn under <Link to={href('deployment')}>Deployment</Link>.
        </p>
      </Section>
    </>
  );
}

export function StoryPart({ bench }: PartProps) {
  const briefing = useCampaign().status.briefing ?? '';
  return (
    <>
      <div className="button-pair">
        <Opener bench={bench} icon={Megaphone} edit={{ type: 'narrate', text: '' }}>
          Tell a story now
        </Opener>
        <Opener bench={bench} icon={Pencil} edit={{ type: 'set-briefing', text: briefing }}>
          Edit the briefing
        </Opener>
      </div>
      {briefing ? <Markdown text={briefing} /> : <p className="muted">There is no briefing.</p>}
    </>
  );
}

export function GroundPart({ bench }: PartProps) {
  const { board, data } = bench.view;
  const places = board.places.map(({ name, at }): Piece => ({
    name,
    detail: labelAt(board.grid, at),
    edit: { type: 'change-map', places: { [name]: writePlace(board.grid, at) } },
  }));
  const terrain: Edit = { type: 'change-map', clear: [], terrain: { [Object.keys(data.terrain)[0] ?? '']: [] } };
  const name = (
    <Opener bench={bench} icon={Plus} edit={{ type: 'change-map', places: { '': '' } }}>
      Name a place
    </Opener>
  );
  return (
    <>
      <div className="button-pair">
        <Opener bench={bench} icon={Paintbrush} edit={terrain}>
          Change the terrain
        </Opener>
        <Opener bench={bench} icon={Image} edit={{ type: 'change-map' }}>
          Change the picture
        </Opener>
      </div>
      <Section title="Places" actions={name}>
        <PieceList bench={bench} pieces={places} none="No place has a name." />
      </Section>
    </>
  );
}
