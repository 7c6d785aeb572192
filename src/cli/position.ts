import { labelAt, type Grid } from '../geometry/index.ts';
import { isSkirmish, type Game, type GameTypes, type Result, type Seat, type UnitSummary } from '../kernel/index.ts';
import { reasonInWords, roundWord, sideName } from '../kernel/phrases.ts';
import { isCampaign, type Campaign, type Objective } from '../rulesets/meta-campaign/index.ts';
import { table } from './output.ts';

/** What `resolve`, `play` and `show` print under `--json`. */
export interface PositionJson {
  round: number;
  toAct?: string | null;
  units: UnitSummary[];
  events: GameTypes['seen'][];
  result: Result | null;
  /** A campaign's, as the seat last saw them. */
  objectives?: (Omit<Objective, 'at'> & { x: number; y: number; tile: string })[];
}

export function positionJson(game: Game, seat: Seat, events: GameTypes['seen'][]): PositionJson {
  const { ruleset } = game;
  const view = game.view(seat);
  return {
    round: view.round,
    ...(isSkirmish(ruleset) && { toAct: ruleset.prompt(view, seat).toAct }),
    units: ruleset.units(view),
    events,
    result: view.result,
    ...(isCampaign(game) && { objectives: objectivesJson(game.view(seat)) }),
  };
}

function objectivesJson({ board, objectives = [] }: Campaign): PositionJson['objectives'] {
  return objectives.map(({ at, ...objective }) => ({
    ...objective,
    x: at[0],
    y: at[1],
    tile: labelAt(board.grid, at),
  }));
}

/** Places are written as commands write them: by tile, or on an open table as x,y. */
export function unitTable(units: readonly UnitSummary[], grid: Grid): string {
  const rows = units.map(({ id, side, type, x, y, tile, health, notes }) => [
    id,
    side,
    type,
    grid.shape === 'none' && x !== null ? [x, y].join(',') : (tile ?? '-'),
    health > 0 ? String(health) : 'destroyed',
    notes.join(', '),
  ]);
  return table([['UNIT', 'SIDE', 'TYPE', 'AT', 'HEALTH', ''], ...rows]);
}

export function describeResult({ ruleset }: Game, view: GameTypes['view'], { winner, reason }: Result): string {
  const scene = ruleset.scene(view);
  const outcome = winner === null ? 'A draw.' : `Victory for ${sideName(scene, winner)}.`;
  return `${outcome} ${reasonInWords(scene, reason, roundWord(ruleset))}`;
}
