import { distance, tileAt, within, type Point, type SpatialIndex, type Tile } from '../../../geometry/index.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Structure } from '../state.ts';
import { indexStructures, kindName, kindOf, radiusOf } from '../structures.ts';
import { terrainOf } from '../terrain.ts';
import { isAirborne, type Placed } from '../units.ts';

/** What is at one place. */
interface Site {
  tile: Tile;
  cover: string | undefined;
  height: number;
  works: Structure[];
}

/** What the ground and its works do between an attacker and a target: cover (FC-15) and height (FC-14). */
export class Cover {
  readonly #campaign: Campaign;
  readonly #works: SpatialIndex<Structure>;
  /** Each unit's place is asked about for every enemy that might fire at it. */
  readonly #sites = new Map<Point, Site>();

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
    this.#works = indexStructures(campaign, (kind) => kind.cover);
  }

  /** The name of what covers infantry from an attacker, or with none given from outside. One is as good as several. */
  of(target: Placed, attacker?: Placed): string | undefined {
    const campaign = this.#campaign;
    if (profileOf(campaign, target).class !== 'infantry') return undefined;
    const { tile, cover, works } = this.#siteOf(target.at);
    const from = attacker && !isAirborne(attacker) ? attacker.at : undefined;
    if (cover !== undefined && !(from && this.#siteOf(from).tile === tile)) return cover;
    const work = works.find((each) => !from || !this.#holds(each, from));
    return work && kindName(campaign, work).toLowerCase();
  }

  /** In a building or behind works, where being dug in holds against an attack from behind (FC-13). */
  isInAStructure({ at }: Placed): boolean {
    const { tile, works } = this.#siteOf(at);
    return terrainOf(this.#campaign).buildings.has(tile) || works.length > 0;
  }

  isAbove(attacker: Placed, target: Placed): boolean {
    if (isAirborne(attacker) || isAirborne(target)) return false;
    return this.#siteOf(attacker.at).height > this.#siteOf(target.at).height;
  }

  #siteOf(at: Point): Site {
    let site = this.#sites.get(at);
    if (!site) {
      const { cover, heights } = terrainOf(this.#campaign);
      const tile = tileAt(this.#campaign.board.grid, at);
      const works = this.#works.near(at, 0).filter((work) => this.#holds(work, at));
      this.#sites.set(at, (site = { tile, cover: cover.get(tile), height: heights.get(tile) ?? 0, works }));
    }
    return site;
  }

  #holds(work: Structure, at: Point): boolean {
    return within(distance(work.at, at), radiusOf(kindOf(this.#campaign, work)));
  }
}
