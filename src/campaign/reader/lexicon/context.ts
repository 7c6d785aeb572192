import type { Grid, Point } from '../../../geometry/index.ts';
import { REFEREE } from '../../../kernel/index.ts';
import {
  hasSteps,
  metaCampaign,
  type Campaign,
  type Structure,
  type Unit,
} from '../../../rulesets/meta-campaign/index.ts';
import type { ReadOptions } from '../types.ts';
import { Callsigns } from './callsigns.ts';
import { Names } from './names.ts';

/** Something of the campaign's own that an order can name. */
export type Thing =
  | { unit: Unit }
  | { structure: Structure }
  | { landmark: Point }
  | { kind: string }
  | { type: string }
  | { item: string };

/** What one side knows, and so all that its orders can mean. */
export interface Knowledge {
  view: Campaign;
  things: Names<Thing>;
  /** Units, by their players' names. */
  players: Names<Unit>;
}

/** The names that a reading looks words up in. */
export class Context {
  readonly campaign: Campaign;
  readonly grid: Grid;
  readonly callsigns: Callsigns;
  readonly types: Names<string>;
  /** Every name in the campaign as it was handed to us. It serves to find who is ordered, never what the order says. */
  readonly everything: Knowledge;
  readonly #places: NonNullable<ReadOptions['places']>;
  readonly #bySide = new Map<string, Knowledge>();

  constructor(campaign: Campaign, { places = [] }: ReadOptions) {
    const { viewer, board, units, data } = campaign;
    this.campaign = campaign;
    this.grid = board.grid;
    this.callsigns = new Callsigns(Object.values(units).filter(({ side }) => viewer === REFEREE || side === viewer));
    this.types = new Names(aliasesOf(data.types));
    this.#places = [...places, ...board.places];
    this.everything = this.#gather(campaign);
  }

  knownTo(side: string): Knowledge {
    const { campaign } = this;
    if (campaign.viewer !== REFEREE) return this.everything;
    const known = this.#bySide.get(side) ?? this.#gather(metaCampaign.view(campaign, side));
    this.#bySide.set(side, known);
    return known;
  }

  #gather(view: Campaign): Knowledge {
    const [things, players] = [new Names<Thing>(), new Names<Unit>()];
    for (const unit of Object.values(view.units)) {
      things.add(unit.id, { unit });
      if (unit.player !== undefined) players.add(unit.player, unit);
    }
    for (const { name, at } of this.#places) things.add(name.replace(/^the /i, ''), { landmark: at });
    for (const [name, kind] of aliasesOf(view.data.structureKinds)) things.add(name, { kind });
    for (const structure of Object.values(view.structures)) things.add(structure.id, { structure });
    for (const [name, type] of aliasesOf(view.data.types)) things.add(name, { type });
    for (const [name, item] of itemNames(view)) things.add(name, { item });
    return { view, things, players };
  }
}

function aliasesOf(table: Record<string, { name?: string; aliases?: string[] }>): [alias: string, id: string][] {
  return Object.entries(table).flatMap(([id, { name = id, aliases = [] }]) =>
    [id, name, ...aliases].flatMap((alias): [string, string][] => [
      [alias, id],
      [`${alias}s`, id],
    ]),
  );
}

/** The campaign's items, and what its units carry that it does not know. Each is kept by the name that was typed, which several may share. */
function itemNames(view: Campaign): [typed: string, name: string][] {
  if (!hasSteps(view)) return [];
  const known = Object.values(view.data.equipment ?? {}).flatMap(({ name, aliases = [] }) =>
    [name ?? [], aliases].flat(),
  );
  const limited = Object.values(view.data.types).flatMap(({ weapons = [] }) =>
    weapons.flatMap(({ name, ammo }) => (ammo ? name : [])),
  );
  const carried = Object.values(view.units).flatMap(({ equipment = [] }) => equipment);
  return [...new Set([...known, ...limited, ...carried])].flatMap((name): [string, string][] =>
    [name, `${name}s`, name.replace(/s$/, ''), ...initialsOf(name)].map((typed) => [typed, name]),
  );
}

/** Players write HMWS for a Heavy Machine Weapon System. Fewer initials than four may spell a word or a callsign. */
function initialsOf(name: string): string[] {
  const initials = name.match(/\b\p{Lu}/gu) ?? [];
  return initials.length > 3 ? [initials.join('')] : [];
}
