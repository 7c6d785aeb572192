import { boxAround, distance, labelAt, SpatialIndex, within, type Point } from '../../geometry/index.ts';
import { byId, lookUp, must } from '../../kernel/index.ts';
import type { StructureKind } from './data/data.ts';
import { areFriends } from './sides.ts';
import type { Campaign, Structure } from './state.ts';

export function kindOf({ data }: Campaign, { kind }: Pick<Structure, 'kind'>): StructureKind {
  return must(lookUp(data.structureKinds, kind), `the structure kind ${kind}`);
}

export function kindName(campaign: Campaign, structure: Pick<Structure, 'kind'>): string {
  return kindOf(campaign, structure).name ?? structure.kind;
}

export const fullHits = (kind: StructureKind): number => kind.hits ?? 3;
export const radiusOf = (kind: StructureKind): number => kind.radius ?? 6;

export function structureNamed(campaign: Campaign, id: string | undefined): Structure | undefined {
  return id === undefined ? undefined : lookUp(campaign.structures, id);
}

/** The standing structures whose kind passes a test, in order of id. */
export function structuresThat(campaign: Campaign, test: (kind: StructureKind) => unknown): Structure[] {
  const standing = Object.values(campaign.structures).filter(({ hits }) => hits > 0);
  return standing.filter((structure) => test(kindOf(campaign, structure))).sort(byId);
}

/** The same, ready to be searched by the ground that each covers. */
export function indexStructures(campaign: Campaign, test: (kind: StructureKind) => unknown): SpatialIndex<Structure> {
  return new SpatialIndex(structuresThat(campaign, test), (structure) =>
    boxAround([structure.at], radiusOf(kindOf(campaign, structure)) + 1),
  );
}

/** Those of some structures that a side can use from a point: within reach, and its own, an ally's or nobody's. */
export function usableFrom(campaign: Campaign, structures: readonly Structure[], side: string, at: Point): Structure[] {
  return structures.filter(
    (structure) =>
      within(distance(structure.at, at), campaign.data.rules.reach) &&
      areFriends(campaign, structure.side ?? side, side),
  );
}

/** An id such as `trench-C6`. It names the place rather than counting, since a count would tell of structures unseen. */
export function newStructureId(campaign: Campaign, kind: string, at: Point): string {
  const stem = `${kind.slice(0, 24)}-${labelAt(campaign.board.grid, at).replace(',', '.')}`;
  let id = stem;
  for (let suffix = 2; id in campaign.structures || id in campaign.units; suffix++) id = `${stem}-${suffix}`;
  return id;
}
