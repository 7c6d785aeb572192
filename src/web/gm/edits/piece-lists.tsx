import { describeStance } from '../../../campaign/staff/index.ts';
import { labelAt, labelOf } from '../../../geometry/index.ts';
import { byId, counted } from '../../../kernel/index.ts';
import { sideName } from '../../../kernel/phrases.ts';
import {
  areaSpan,
  kindName,
  objectiveStanding,
  waveFile,
  waveStrength,
  type Campaign,
  type Edit,
} from '../../../rulesets/meta-campaign/index.ts';
import { LongList } from '../../campaign/unit-list.tsx';
import { effectText } from '../../orders/edit-wording.ts';
import { revising } from './blanks.ts';
import { rebuilding, type Workbench } from './use-workbench.ts';

/** Something on the table, and the edit that a press on it opens. */
export interface Piece {
  name: string;
  detail: string;
  edit: Edit;
}

export function structuresOf(view: Campaign): Piece[] {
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

export function effectsOf(view: Campaign): Piece[] {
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

export function objectivesOf(view: Campaign): Piece[] {
  return (view.objectives ?? []).map((objective) => ({
    name: objective.name,
    detail: `Objective in ${labelAt(view.board.grid, objective.at)} · ${objectiveStanding(view, objective)}`,
    edit: revising(view, objective),
  }));
}

export function wavesOf(view: Campaign): Piece[] {
  const { board, waves = [] } = view;
  return waves
    .toSorted((a, b) => a.round - b.round)
    .map((wave) => ({
      name: `Round ${wave.round}: ${waveStrength(view, wave)}`,
      detail: [
        sideName(view, wave.side),
        areaSpan(board.grid, wave.tiles),
        wave.stance && describeStance(board, wave.stance),
        wave.ambush && 'Ambush',
      ]
        .filter(Boolean)
        .join(' · '),
      edit: { type: 'add-wave', wave: waveFile(view, wave) },
    }));
}

export function PieceList({ bench, pieces, none }: { bench: Workbench; pieces: Piece[]; none: string }) {
  if (pieces.length === 0) return <p className="muted">{none}</p>;
  return (
    <LongList items={[...pieces.entries()]}>
      {([index, { name, detail, edit }]) => (
        <li key={index}>
          <button type="button" className="list-button" onClick={() => bench.setEdit(edit)}>
            <span className="unit-line-text">
              <strong>{name}</strong> <span className="small muted">{detail}</span>
            </span>
            <span className="eyebrow">{edit.type === 'lift-effect' ? 'Lift' : 'Edit'}</span>
          </button>
        </li>
      )}
    </LongList>
  );
}
