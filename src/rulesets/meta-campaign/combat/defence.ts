import { distance, tileAt, within, type SpatialIndex, type Tile } from '../../../geometry/index.ts';
import { effectsOn, totalOf } from '../effects.ts';
import type { Modifier } from '../events.ts';
import type { OrderType } from '../order.ts';
import { profileOf } from '../profile.ts';
import { areEnemies, areFriends } from '../sides.ts';
import type { Bombardment, Campaign, Structure } from '../state.ts';
import { indexStructures, kindName, kindOf, radiusOf } from '../structures.ts';
import { isAirborne, type Placed } from '../units.ts';
import { hasSteps } from '../data/editions.ts';
import { mechanismsOf } from '../data/mechanisms.ts';

export const DUG_IN = 'Dug in';

/** What stands between a unit and an attack. */
export interface Protection {
  defences: Modifier[];
  /** Their total, never below 0 (MC-22). */
  defence: number;
  armourNotes: Modifier[];
  armour: number;
}

/** Works out units' protection where they stand. */
export class Defences {
  readonly #campaign: Campaign;
  readonly #covered: ReadonlyMap<Tile, readonly string[]>;
  readonly #works: SpatialIndex<Structure>;
  readonly #bombarded = new Map<Tile, Bombardment[]>();
  readonly #terrain: { tiles: Set<Tile>; modifier: Modifier }[] = [];

  /** `covered` is the sides whose Defensive Fire is on each tile. */
  constructor(campaign: Campaign, covered: ReadonlyMap<Tile, readonly string[]> = new Map()) {
    this.#campaign = campaign;
    this.#covered = covered;
    this.#works = indexStructures(campaign, (kind) => kind.defence);
    for (const shelling of campaign.bombarded) {
      this.#bombarded.set(shelling.tile, [...(this.#bombarded.get(shelling.tile) ?? []), shelling]);
    }
    for (const [label, tiles] of Object.entries(campaign.board.terrain)) {
      const value = campaign.data.terrain[label]?.defence;
      if (value) this.#terrain.push({ tiles: new Set(tiles), modifier: { label, value, rule: 'MC-55' } });
    }
  }

  of(unit: Placed, order: OrderType, fromTheAir: boolean): Protection {
    const campaign = this.#campaign;
    const { rules } = campaign.data;
    const defences: Modifier[] = [];
    const { digInLasts, evasiveDefence } = mechanismsOf(campaign);
    if (order === 'dig-in' ? unit.dugIn || rules.digInStarts === 'first-round' : digInLasts && unit.dugIn) {
      defences.push({ label: DUG_IN, value: rules.digInDefence, rule: digInLasts ? 'FC-18' : 'MC-27' });
    }
    if (order === 'evasive') defences.push({ label: 'Evasive', value: evasiveDefence, rule: 'FC-5' });
    if (order === 'skirmish') defences.push({ label: 'Skirmish', value: rules.skirmishDefence, rule: 'MC-25' });
    if (!isAirborne(unit)) defences.push(...this.#ofTheGround(unit, fromTheAir));
    defences.push(...effectsOn(campaign, unit, 'defence'));

    const armourNotes = effectsOn(campaign, unit, 'armour');
    let armour = Math.max(0, profileOf(campaign, unit).armour + totalOf(armourNotes));
    if (order === 'crew-repair' && armour > 0) {
      armourNotes.push({ label: 'Crew outside', value: -armour, rule: 'MC-39' });
      armour = 0;
    }
    return { defences, defence: Math.max(0, totalOf(defences)), armourNotes, armour };
  }

  #ofTheGround(unit: Placed, fromTheAir: boolean): Modifier[] {
    const campaign = this.#campaign;
    const { role } = profileOf(campaign, unit);
    const tile = tileAt(campaign.board.grid, unit.at);
    const modifiers = this.#terrain.filter(({ tiles }) => tiles.has(tile)).map(({ modifier }) => modifier);

    // Bonuses of different kinds add up, so each kind of structure counts once.
    const kinds = new Set<string>();
    for (const work of this.#works.near(unit.at, 0)) {
      const kind = kindOf(campaign, work);
      const shelters = (kind.protects?.includes(role) ?? true) && within(distance(work.at, unit.at), radiusOf(kind));
      if (!shelters || kinds.has(work.kind)) continue;
      kinds.add(work.kind);
      modifiers.push({ label: kindName(campaign, work), value: kind.defence ?? 0, rule: 'MC-36' });
    }
    if (!fromTheAir && this.#covered.get(tile)?.some((side) => areFriends(campaign, side, unit.side))) {
      modifiers.push({ label: 'Defensive Fire', value: campaign.data.rules.defensiveFire, rule: 'MC-31' });
    }
    const hostile = this.#bombarded.get(tile)?.filter(({ by }) => areEnemies(campaign, by, unit.side)) ?? [];
    const lost = hostile.reduce((sum, { loss }) => sum + loss, 0);
    if (lost > 0) modifiers.push({ label: 'Bombarded', value: -lost, rule: hasSteps(campaign) ? 'FC-24' : 'MC-29' });
    return modifiers;
  }
}
