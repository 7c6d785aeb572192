import { distance, tileAt, within, type Point, type SpatialIndex } from '../../../geometry/index.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Structure } from '../state.ts';
import { indexStructures, kindName, kindOf, radiusOf } from '../structures.ts';
import { terrainOf } from '../terrain.ts';
import { isAirborne, type Placed } from '../units.ts';

/** What the ground and its works do between an attacker and a target: cover (FC-15) and height (FC-14). */
export class Cover {
  readonly #campaign: Campaign;
  readonly #works: SpatialIndex<Structure>;

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
    this.#works = indexStructures(campaign, (kind) => kind.cover);
  }

  /** The name of what covers infantry from an attacker, or with none given from outside. One is as good as several. */
  of(target: Placed, attacker?: Placed): string | undefined {
    const campaign = this.#campaign;
    if (profileOf(campaign, target).class !== 'infantry') return undefined;
    const { grid } = campaign.board;
    const tile = tileAt(grid, target.at);
    const from = attacker && !isAirborne(attacker) ? attacker.at : undefined;
    const terrain = from && tileAt(grid, from) === tile ? undefined : terrainOf(campaign).cover.get(tile);
    if (terrain !== undefined) return terrain;
    const work = this.#around(target.at).find((each) => !from || !this.#holds(each, from));
    return work && kindName(campaign, work).toLowerCase();
  }

  /** In a building or behind works, where being dug in holds against an attack from behind (FC-13). */
  isInAStructure({ at }: Placed): boolean {
    return (
      terrainOf(this.#campaign).buildings.has(tileAt(this.#campaign.board.grid, at)) || this.#around(at).length > 0
    );
  }

  isAbove(attacker: Placed, target: Placed): boolean {
    if (isAirborne(attacker) || isAirborne(target)) return false;
    const height = ({ at }: Placed) =>
      terrainOf(this.#campaign).heights.get(tileAt(this.#campaign.board.grid, at)) ?? 0;
    return height(attacker) > height(target);
  }

  #around(at: Point): Structure[] {
    return this.#works.near(at, 0).filter((work) => this.#holds(work, at));
  }

  #holds(work: Structure, at: Point): boolean {
    return within(distance(work.at, at), radiusOf(kindOf(this.#campaign, work)));
  }
}
