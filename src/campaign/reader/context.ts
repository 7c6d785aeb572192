import type { Grid, Point } from '../../geometry/index.ts';
import { REFEREE } from '../../kernel/index.ts';
import { metaCampaign, type Campaign, type Structure, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { Callsigns } from './callsigns.ts';
import { FieldNames } from './fields.ts';
import { Names } from './names.ts';
import type { ReadOptions } from './types.ts';

/** Something of the campaign's own that an order can name. */
export type Thing =
  | { is: 'unit'; unit: Unit }
  | { is: 'structure'; structure: Structure }
  | { is: 'place'; at: Point }
  | { is: 'kind'; kind: string }
  | { is: 'type'; type: string };

/** What one side knows, and so all that its orders can mean. */
export interface Knowledge {
  view: Campaign;
  things: Names<Thing>;
}

/** The names that a reading looks words up in. */
export class Context {
  readonly campaign: Campaign;
  readonly grid: Grid;
  readonly callsigns: Callsigns;
  readonly fields: FieldNames;
  readonly types: Names<string>;
  readonly #places: NonNullable<ReadOptions['places']>;
  readonly #bySide = new Map<string, Knowledge>();

  constructor(campaign: Campaign, { fieldNames = {}, places = [] }: ReadOptions) {
    const { viewer, board, units, data } = campaign;
    this.campaign = campaign;
    this.grid = board.grid;
    this.callsigns = new Callsigns(Object.values(units).filter(({ side }) => viewer === REFEREE || side === viewer));
    this.fields = new FieldNames(fieldNames, (label) => this.callsigns.names.named(label).length > 0);
    this.types = new Names(aliasesOf(data.types));
    this.#places = [...places, ...board.places];
  }

  /** With no side, only what is common knowledge: the map's places and the kinds of thing. */
  knownTo(side = ''): Knowledge {
    const known = this.#bySide.get(side) ?? this.#gather(side);
    this.#bySide.set(side, known);
    return known;
  }

  #gather(side: string): Knowledge {
    const { campaign } = this;
    const view = side !== '' && campaign.viewer === REFEREE ? metaCampaign.view(campaign, side) : campaign;
    const entry = (name: string, thing: Thing) => [name, thing] as const;
    const known = side === '' ? { units: {}, structures: {} } : view;
    const things = new Names<Thing>([
      ...Object.values<Unit>(known.units).map((unit) => entry(unit.id, { is: 'unit', unit })),
      ...this.#places.map(({ name, at }) => entry(name.replace(/^the /i, ''), { is: 'place', at })),
      ...aliasesOf(view.data.structureKinds).map(([name, kind]) => entry(name, { is: 'kind', kind })),
      ...Object.values<Structure>(known.structures).map((structure) =>
        entry(structure.id, { is: 'structure', structure }),
      ),
      ...aliasesOf(view.data.types).map(([name, type]) => entry(name, { is: 'type', type })),
    ]);
    return { view, things };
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
