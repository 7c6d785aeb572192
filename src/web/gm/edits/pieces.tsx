import { Bomb, CloudFog, Fence, Megaphone, Plus, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { labelAt, labelOf } from '../../../geometry/index.ts';
import { byId, counted } from '../../../kernel/index.ts';
import { sideName } from '../../../kernel/phrases.ts';
import { kindName, unitsOf, type Campaign, type Edit } from '../../../rulesets/meta-campaign/index.ts';
import { LongList, UnitList } from '../../campaign/unit-list.tsx';
import { InPosition } from '../../history/looking.tsx';
import { Button } from '../../ui/button.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { moving, rebuilding, type Workbench } from './use-workbench.ts';
import { effectText } from './wording.ts';

export const NEW_EFFECT: Edit = { type: 'add-effect', effect: { label: '', stat: 'attack', change: -1 } };

function blanksFor({ sides, data }: Campaign): [string, LucideIcon, Edit][] {
  // What a GM adds is most often the enemy's.
  const side = sides.findLast(({ neutral }) => !neutral)?.id ?? sides[0]?.id ?? '';
  const [type = '', kind = ''] = [Object.keys(data.types)[0], Object.keys(data.structureKinds)[0]];
  return [
    ['Unit', Plus, { type: 'add-unit', unit: { id: '', side, type } }],
    ['Structure', Fence, { type: 'place-structure', structure: { kind, at: '' } }],
    ['Effect', CloudFog, NEW_EFFECT],
    ['Craters', Bomb, { type: 'set-bombardment', tile: '', by: side, loss: 1 }],
    ['Narration', Megaphone, { type: 'narrate', text: '' }],
  ];
}

/** A key for each thing that can be added. */
export function Toolbox({ bench, without }: { bench: Workbench; without?: Edit['type'] }) {
  return (
    <div className="toolbox">
      {blanksFor(bench.view).map(
        ([name, icon, blank]) =>
          blank.type !== without && (
            <Button key={name} icon={icon} aria-label={`Add: ${name}`} onClick={() => bench.setEdit(blank)}>
              {name}
            </Button>
          ),
      )}
    </div>
  );
}

interface Piece {
  name: string;
  detail: string;
  edit: Edit;
}

function structuresOf(view: Campaign): Piece[] {
  return Object.values(view.structures)
    .sort(byId)
    .map((structure) => ({
      name: `${kindName(view, structure)} in ${labelAt(view.board.grid, structure.at)}`,
      detail: [
        structure.side && sideName(view, structure.side),
        counted(structure.hits, 'Hit'),
        structure.hidden && 'hidden',
      ]
        .filter(Boolean)
        .join(' · '),
      edit: rebuilding(structure),
    }));
}

function effectsOf(view: Campaign): Piece[] {
  const effects = view.effects.map(({ label, until, ...effect }): Piece => ({
    name: label,
    detail: `${effectText(view, effect, effect.tiles?.length)}, ${until ? `through round ${until}` : 'until lifted'}`,
    edit: { type: 'lift-effect', label },
  }));
  const craters = view.bombarded.map(({ tile, by, loss }): Piece => ({
    name: `Craters in ${labelOf(view.board.grid, tile)}`,
    detail: `−${loss} Defence, bombarded by ${sideName(view, by)}`,
    edit: { type: 'set-bombardment', tile: labelOf(view.board.grid, tile), by, loss },
  }));
  return [...effects, ...craters];
}

/** Everything on the table, each a press away from its form. */
export function Pieces({ bench: { view, setEdit } }: { bench: Workbench }) {
  const [tab, setTab] = useState<'units' | 'structures' | 'effects'>('units');
  const lists = { units: [], structures: structuresOf(view), effects: effectsOf(view) };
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
        ) : lists[tab].length === 0 ? (
          <p className="muted">There are no {tab} on the table.</p>
        ) : (
          <LongList items={[...lists[tab].entries()]}>
            {([index, { name, detail, edit }]) => (
              <li key={index}>
                <button type="button" className="list-button" onClick={() => setEdit(edit)}>
                  <span className="unit-line-text">
                    <strong>{name}</strong> <span className="small muted">{detail}</span>
                  </span>
                  <span className="eyebrow">{edit.type === 'lift-effect' ? 'Lift' : 'Edit'}</span>
                </button>
              </li>
            )}
          </LongList>
        )}
      </Tabs>
    </InPosition>
  );
}
