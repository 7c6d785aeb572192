import { labelAt, tileAt, type Point } from '../../../geometry/index.ts';
import { byId, listWords, matchWord, unknownWord } from '../../../kernel/index.ts';
import type { Campaign } from '../state.ts';
import { fullHits, kindName, kindOf, newStructureId } from '../structures.ts';
import { terrainOf } from '../terrain.ts';
import { fail, inReach, tasksOf, type Turn } from './turn.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';

export const costToBuild = (campaign: Campaign, kind: string): number => kindOf(campaign, { kind }).cost ?? 1;

export function buildableKinds(campaign: Campaign): string[] {
  return Object.keys(campaign.data.structureKinds).filter((kind) => kindOf(campaign, { kind }).buildable !== false);
}

export function checkConstruct({ view, unit, order, end, warn }: Vetting): Objection | null {
  const kinds = buildableKinds(view);
  if (order.structure === undefined) {
    const readings = kinds.map((structure) => ({ ...order, structure }));
    return object('MC-35', `${unit.id} did not say what to build: ${listWords(kinds, 'or')}.`, readings);
  }
  const kind = matchWord(order.structure, kinds);
  if (kind === undefined) return object('MC-35', unknownWord('structure to build called', order.structure, kinds));
  order.structure = kind;
  if (unit.supply < costToBuild(view, kind)) return object('MC-36', `${unit.id} has too little Supply to build.`);

  const site = order.at ?? end;
  if (!site || !end) return null;
  const { grid } = view.board;
  const label = labelAt(grid, site);
  if (!inReach(view, end, site)) {
    const reason = `${label} is more than ${view.data.rules.reach} inches from where ${unit.id} ends its move.`;
    return object('MC-36', reason, [{ ...order, path: [site] }]);
  }
  const { cost, bridgeable } = terrainOf(view);
  const tile = tileAt(grid, site);
  if (!kindOf(view, { kind }).bridge) {
    return cost[tile] === Infinity ? object('MC-56', `There is no ground to build on in ${label}.`) : null;
  }
  // An Engineer sent to bridge a river stops at the bank, and still builds where it was sent.
  order.at = site;
  if (!bridgeable[tile]) warn('MC-56', `There is no water in ${label} for a bridge to cross.`);
  return null;
}

/** Engineers who survived build, if they got near enough (MC-35, MC-36). */
export function construct(turn: Turn): void {
  const { state } = turn;
  for (const { unit: engineer, details: order, from } of tasksOf(turn, 'construct')) {
    const { id: unit, side } = engineer;
    const { structure: kind = '', at = order.path?.at(-1) ?? from } = order;
    const what = `${kindName(state, { kind })} in ${labelAt(state.board.grid, at)}`;
    const cost = costToBuild(state, kind);
    if (!inReach(state, from, at)) fail(turn, engineer, 'MC-36', `${unit} ended too far away to build: ${what}.`);
    else if (engineer.supply < cost) fail(turn, engineer, 'MC-36', `${unit} had too little Supply to build: ${what}.`);
    else {
      const id = ruinAt(state, kind, at) ?? newStructureId(state, kind, at);
      const hits = fullHits(kindOf(state, { kind }));
      turn.emit({ type: 'built', unit, structure: id, kind, at, cost });
      turn.emit({ type: 'structure-changed', structure: { id, kind, at, side, hits, supply: 0, hidden: true } });
    }
  }
}

/** A destroyed structure of the same kind in the same tile, which the new one takes the place of. */
function ruinAt({ structures, board: { grid } }: Campaign, kind: string, at: Point): string | undefined {
  const ruins = Object.values(structures).filter((ruin) => ruin.hits === 0 && ruin.kind === kind);
  return ruins.sort(byId).find((ruin) => tileAt(grid, ruin.at) === tileAt(grid, at))?.id;
}
