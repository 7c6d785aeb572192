import { Bomb, Bug, CloudFog, Fence, Megaphone, Plus, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { unitsOf, type Campaign, type Edit, type Stage } from '../../../rulesets/meta-campaign/index.ts';
import { UnitList } from '../../campaign/unit-list.tsx';
import { InPosition } from '../../history/looking.tsx';
import { Button } from '../../ui/button.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { enemyOf, newWave } from './blanks.ts';
import { effectsOf, objectivesOf, PieceList, structuresOf } from './piece-lists.tsx';
import { moving, type Workbench } from './use-workbench.ts';

export const NEW_EFFECT: Edit = { type: 'add-effect', effect: { label: '', stat: 'attack', change: -1 } };

function blanksFor(view: Campaign, stage?: Stage): [string, LucideIcon, Edit][] {
  const { data } = view;
  const side = enemyOf(view);
  const [type = '', kind = ''] = [Object.keys(data.types)[0], Object.keys(data.structureKinds)[0]];
  return [
    ['Unit', Plus, { type: 'add-unit', unit: { id: '', side, type } }],
    // Any other wave keeps clear of its enemies, so it would seldom fight in this round.
    ['Wave', Bug, newWave(view, stage === 'after-movement' ? { ambush: true } : {})],
    ['Structure', Fence, { type: 'place-structure', structure: { kind, at: '' } }],
    ['Effect', CloudFog, NEW_EFFECT],
    ['Craters', Bomb, { type: 'set-bombardment', tile: '', by: side, loss: 1 }],
    ['Narration', Megaphone, { type: 'narrate', text: '' }],
  ];
}

/** A key for each thing that can be added, between rounds or at a `stage` of one. */
export function Toolbox({ bench, stage }: { bench: Workbench; stage?: Stage }) {
  return (
    <div className="toolbox">
      {blanksFor(bench.view, stage).map(
        ([name, icon, blank]) =>
          // An event has its own narration.
          !(stage && blank.type === 'narrate') && (
            <Button key={name} icon={icon} aria-label={`Add: ${name}`} onClick={() => bench.setEdit(blank)}>
              {name}
            </Button>
          ),
      )}
    </div>
  );
}

/** Everything on the table, each a press away from its form. */
export function Pieces({ bench }: { bench: Workbench }) {
  const { view, setEdit } = bench;
  const [tab, setTab] = useState<'units' | 'structures' | 'effects'>('units');
  const lists = { units: [], structures: [...structuresOf(view), ...objectivesOf(view)], effects: effectsOf(view) };
  const tabs = [
    { value: 'units', label: 'Units' },
    { value: 'structures', label: `Structures (${lists.structures.length})` },
    { value: 'effects', label: `Effects (${lists.effects.length})` },
  ] as const;
  return (
    <InPosition view={view}>
      <Tabs label="On the table" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'units' ? (
          <UnitList
            units={unitsOf(view)}
            detail={({ visibility }) => visibility && `You have ${visibility} it`}
            onPick={({ id }) => setEdit(moving(id))}
          />
        ) : (
          <PieceList bench={bench} pieces={lists[tab]} none={`There are no ${tab} on the table.`} />
        )}
      </Tabs>
    </InPosition>
  );
}
