import { labelAt, labelOf, type Point } from '../../geometry/index.ts';
import { copy, lookUp, REFEREE, SPECTATOR, type Replay } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { capitalised } from '../../kernel/phrases.ts';
import {
  areFriends,
  describeChange,
  figuresChanged,
  hasSteps,
  metaCampaign,
  profileOf,
  sideOf,
  type Campaign,
  type CampaignEvent,
  type CampaignTypes,
  type EventOf,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';

export type CampaignReplay = Replay<CampaignTypes>;

/** One seat's replay of a round, arranged for looking things up. It holds nothing that the replay does not. */
export class Round {
  readonly before: Campaign;
  /** The position that the orders were given in, after any edits that the GM made first. */
  readonly opening: Campaign;
  readonly after: Campaign;
  readonly events: readonly CampaignEvent[];
  /** The events from `opening` on. */
  readonly action: readonly CampaignEvent[];
  /** Each unit as the seat first knew it in this round. */
  readonly first = new Map<string, Unit>();
  /** Each unit's losses as one. It may have several: on landing, to first fire, in the fighting and to flames. */
  readonly losses = new Map<string, EventOf<'damaged'>>();
  readonly #told: readonly CampaignEvent[];
  #changes: Map<CampaignEvent, string[]> | undefined;
  readonly #byType: Map<CampaignEvent['type'], CampaignEvent[]>;

  constructor({ before, seen: told, after }: CampaignReplay) {
    // The GM is also told what each side sighted, which only repeats the truth.
    const seen = withoutUndoneDeaths(
      told.filter((event) => event.type !== 'sighted' || event.seat === after.viewer),
      after,
    );
    const start = seen.findIndex((event) => !isPreparation(event));
    const prepared = start === -1 ? seen.length : start;
    this.opening = copy(before);
    for (const event of seen.slice(0, prepared)) metaCampaign.follow(this.opening, event);
    this.#told = told;
    this.before = before;
    this.after = after;
    this.events = seen;
    this.action = seen.slice(prepared);
    for (const unit of [...Object.values(this.opening.units), ...this.action.flatMap(unitsShown)]) {
      if (!this.first.has(unit.id)) this.first.set(unit.id, unit);
    }
    this.#byType = groupBy(seen, ({ type }) => type);
    for (const event of this.all('damaged')) {
      const lost = event.lost + (this.losses.get(event.unit)?.lost ?? 0);
      if (lost > 0) this.losses.set(event.unit, { ...event, lost });
    }
  }

  /** What one of the GM's edits changed in a unit, or in the rules. */
  changesBy(edit: EventOf<'unit-placed' | 'rules-changed'>): string[] {
    this.#changes ??= changesIn(this.before, this.#told);
    return this.#changes.get(edit) ?? [];
  }

  all<Type extends CampaignEvent['type']>(type: Type): EventOf<Type>[] {
    return (this.#byType.get(type) ?? []) as EventOf<Type>[];
  }

  /** The rules behind an event: these where an order is one action, and where it has steps, those that the log gives. */
  rulesFor(event: CampaignEvent, ...single: string[]): string[] {
    return hasSteps(this.after) ? (metaCampaign.narrate(event, this.after)?.rules ?? single) : single;
  }

  /** A unit as the seat last knew it. */
  unit(id: string): Unit | undefined {
    return lookUp(this.after.units, id) ?? lookUp(this.after.lastSeen, id)?.unit ?? this.first.get(id);
  }

  /** Whether the seat knows all of a side's units. */
  knowsAll(side: string): boolean {
    return !this.after.data.rules.fog || knowsOrders(this.after, side);
  }

  sideName(side: string): string {
    return nameOfSide(this.after, side);
  }

  /** What a unit's health is counted in. */
  counts(id: string): 'FS' | 'Hits' {
    const unit = this.unit(id);
    return unit ? profileOf(this.after, unit).health : 'Hits';
  }

  kindName(kind: string): string {
    return lookUp(this.after.data.structureKinds, kind)?.name ?? kind;
  }

  /** A unit by its callsign, and a structure as "Bridge at D4". */
  nameOf(id: string): string {
    const structure = lookUp(this.after.structures, id) ?? lookUp(this.opening.structures, id);
    return structure && !this.unit(id) ? `${this.kindName(structure.kind)} at ${this.labelAt(structure.at)}` : id;
  }

  label(tile: number): string {
    return labelOf(this.after.board.grid, tile);
  }

  labelAt(point: Point): string {
    return labelAt(this.after.board.grid, point);
  }
}

/** A unit that the GM brought back later in the round was not destroyed: it lost what it ends without, if anything. */
function withoutUndoneDeaths(events: readonly CampaignEvent[], after: Campaign): CampaignEvent[] {
  return events.map((event) => {
    if (event.type !== 'damaged' || event.health > 0) return event;
    const { type, unit, lost, broken } = event;
    const { health = 0 } = lookUp(after.units, unit) ?? lookUp(after.lastSeen, unit)?.unit ?? {};
    return health === 0 ? event : { type, unit, lost: Math.max(0, lost - health), health, broken };
  });
}

function changesIn(before: Campaign, events: readonly CampaignEvent[]): Map<CampaignEvent, string[]> {
  const view = copy(before);
  const changes = new Map<CampaignEvent, string[]>();
  for (const event of events) {
    const was = event.type === 'unit-placed' && lookUp(view.units, event.unit.id);
    if (was) changes.set(event, [describeChange(view, was, event.unit)]);
    if (event.type === 'rules-changed') changes.set(event, figuresChanged(view.data, event.data));
    metaCampaign.follow(view, event);
  }
  return changes;
}

/** A side with no name of its own goes by its id, which reads as a name once it has a capital. */
function nameOfSide(view: Campaign, side: string): string {
  const name = sideOf(view, side)?.name ?? side;
  return name === side ? capitalised(name) : name;
}

export function knowsOrders(view: Campaign, side: string): boolean {
  return view.viewer === REFEREE || areFriends(view, view.viewer, side);
}

/** Whose copy of a report or a map this is. */
export function editionOf(view: Campaign): string {
  const { viewer } = view;
  if (viewer === REFEREE) return "GM's copy";
  return viewer === SPECTATOR ? "Spectators' copy" : `As seen by ${nameOfSide(view, viewer)}`;
}

// prettier-ignore
const EDITS = new Set<CampaignEvent['type']>([
  'unit-placed', 'unit-removed', 'structure-changed', 'structure-removed', 'bombardment-changed', 'effect-added', 'effect-lifted',
  'rules-changed', 'narrated', 'battlegroup-coloured', 'art-changed', 'refitted',
  'objective-changed', 'objective-removed', 'wave-planned', 'wave-cancelled', 'wave-arrived', 'zone-set',
  'briefing-changed', 'map-changed',
]);

function isPreparation(event: CampaignEvent): boolean {
  return event.type === 'sighted' ? event.trails.length === 0 : EDITS.has(event.type);
}

function unitsShown(event: CampaignEvent): Unit[] {
  if (event.type === 'unit-placed') return [event.unit];
  return event.type === 'sighted' ? event.contacts.map(({ unit }) => unit) : [];
}
