import { copy, lookUp, must, REFEREE } from '../../kernel/index.ts';
import type { CampaignEvent, Sighted } from './events.ts';
import { inSightOf, seatsOf } from './knowledge/intel.ts';
import { confides } from './sides.ts';
import type { Campaign, Unit } from './state.ts';
import { isBlank, unitNamed } from './units.ts';
import { applyMission } from './mission/apply.ts';

/** The only code that changes a campaign. It serves the truth, and a seat's view following that seat's events. */
export function apply(campaign: Campaign, event: CampaignEvent): void {
  // A view's picture of another side's unit changes only by what the seat sees of it.
  const change = (id: string | null, alter: (unit: Unit) => void) => {
    const unit = unitNamed(campaign, id ?? undefined);
    if (unit && confides(campaign, unit.side, campaign.viewer)) alter(unit);
  };

  switch (event.type) {
    case 'moved':
      return change(event.unit, (unit) => {
        unit.at = must(event.path.at(-1));
        if (event.facing) unit.facing = event.facing;
      });
    case 'flew':
      return change(event.unit, (unit) => Object.assign(unit, { layer: event.layer, at: event.at }));
    case 'pushed':
    case 'backed-off':
      return change(event.unit, (unit) => Object.assign(unit, { at: event.to, dugIn: false }));
    case 'funnelled':
      return change(event.target, (unit) => (unit.at = event.to));
    case 'set-up':
      return change(event.unit, (unit) => revise(unit, { deployed: event.deployed }));
    case 'dug-in':
      return change(event.unit, (unit) => (unit.dugIn = event.dugIn));
    case 'noted':
      return change(event.unit, (unit) => revise(unit, event.changes));
    case 'zone-added':
      (campaign.zones ??= []).push(copy(event.zone));
      return;
    case 'stealth-changed':
      return revise(campaign, { stealth: event.stealth });
    case 'attacked':
    case 'bombed':
      if (event.spent) change(event.unit, (unit) => (unit.armed = false));
      return;
    case 'damaged': {
      const contacts = seatsOf(campaign).map((seat) => inSightOf(campaign, seat, event.unit));
      for (const unit of [unitNamed(campaign, event.unit), ...contacts]) {
        if (unit) Object.assign(unit, { health: event.health, broken: [...event.broken] });
      }
      return;
    }
    case 'aided':
      return change(event.patient, (unit) => (unit.health += event.gained));
    case 'treated':
      return change(event.patient, (unit) => (unit.ill = !event.cured));
    case 'repaired':
      change(event.unit, (unit) => (unit.supply -= event.cost));
      return change(event.target, (unit) => {
        unit.health += event.gained;
        unit.broken = unit.broken.filter((subsystem) => subsystem !== event.mended);
      });
    case 'restored':
    case 'built':
      return change(event.unit, (unit) => (unit.supply -= event.cost));
    case 'resupplied':
      change(event.from, (unit) => (unit.supply -= event.amount));
      return change(event.unit, (unit) => {
        if (event.rearmed) unit.armed = true;
        else unit.supply += event.gained ?? event.amount;
        const spent = Object.entries(unit.spent ?? {}).filter(([name]) => !event.reloaded?.includes(name));
        revise(unit, { spent: Object.fromEntries(spent) });
      });
    case 'loaded':
      return change(event.unit, (unit) => Object.assign(unit, { at: null, aboard: event.transport, dugIn: false }));
    case 'unloaded':
      return change(event.unit, (unit) => {
        unit.at = event.at;
        delete unit.aboard;
      });
    case 'settled':
      return change(event.unit, (unit) => {
        unit.dugIn = event.dugIn;
        if (event.standing) unit.standing = copy(event.standing);
        else delete unit.standing;
      });
    case 'sighted':
      return campaign.viewer === REFEREE ? fileIntel(campaign, event) : redraw(campaign, event);
    case 'bombarded':
    case 'bombardment-changed': {
      const { tile, by, loss } = event;
      const known = campaign.bombarded.find((other) => other.tile === tile && other.by === by);
      if (known) known.loss = loss;
      else campaign.bombarded.push({ tile, by, loss });
      if (loss === 0) campaign.bombarded = campaign.bombarded.filter((other) => other.loss > 0);
      return;
    }
    case 'round-ended':
      campaign.round = event.round + 1;
      campaign.effects = campaign.effects.filter(({ until = Infinity }) => until > event.round);
      return revise(campaign, { zones: campaign.zones?.filter(({ until }) => until > event.round) });
    case 'unit-placed':
      return put(campaign.units, event.unit);
    case 'unit-removed':
      noteRemoval(campaign, event.unit, event.unseen);
      return drop(campaign.units, event.unit);
    case 'structure-changed':
      return put(campaign.structures, event.structure);
    case 'structure-removed':
      noteRemoval(campaign, event.structure, event.unseen);
      return drop(campaign.structures, event.structure);
    case 'effect-added':
      campaign.effects.push(copy(event.effect));
      return;
    case 'effect-lifted':
      campaign.effects = campaign.effects.filter(({ label }) => label !== event.label);
      return;
    case 'battlegroup-coloured': {
      const { side, battlegroup, colour } = event;
      const others =
        campaign.colours?.filter((other) => other.side !== side || other.battlegroup !== battlegroup) ?? [];
      return revise(campaign, { colours: colour === null ? others : [...others, { side, battlegroup, colour }] });
    }
    case 'art-changed':
      return revise(campaign, { art: event.art });
    case 'rules-changed':
      campaign.data = copy(event.data);
      return;
    case 'refitted':
      for (const { unit: id, health, supply } of event.units)
        change(id, (unit) => Object.assign(unit, { health, supply }));
      return;
    case 'campaign-ended':
      campaign.result = copy(event.result);
      return;
    case 'ordered':
    case 'used':
    case 'landed-badly':
    case 'sneaked':
    case 'charged':
    case 'fire-fought':
    case 'burned':
    case 'covered':
    case 'supported':
    case 'failed':
    case 'overruled':
    case 'narrated':
      return;
    default:
      return applyMission(campaign, event);
  }
}

/** Keeps the object that is already there, so that a step of the round that holds it sees the change. */
function put<Thing extends { id: string }>(record: Record<string, Thing>, thing: Thing): void {
  const held = lookUp(record, thing.id);
  for (const key of Object.keys(held ?? {})) if (held && !(key in thing)) drop(held, key);
  record[thing.id] = Object.assign(held ?? {}, copy(thing));
}

/** Sets some fields. One that would say nothing is left out, but for Supply, which every unit has. */
function revise<Thing extends object>(thing: Thing, changes: Partial<Thing>): void {
  for (const [key, value] of Object.entries(changes)) {
    if (isBlank(value) && key !== 'supply') drop(thing, key);
    else Object.assign(thing, { [key]: copy(value) });
  }
}

function drop(record: object, key: string): void {
  Reflect.deleteProperty(record, key);
}

function noteRemoval(campaign: Campaign, id: string, unseen = false): void {
  if (!unseen && !campaign.vanished) return;
  const others = campaign.vanished?.filter((other) => other !== id) ?? [];
  campaign.vanished = unseen ? [...others, id] : others;
}

function fileIntel(state: Campaign, { seat, contacts, structures, forgotten, art }: Sighted): void {
  const intel = must(lookUp(state.intel, seat), `intelligence for ${seat}`);
  for (const contact of contacts) intel.contacts[contact.unit.id] = copy(contact);
  for (const structure of structures) intel.structures[structure.id] = copy(structure);
  for (const id of forgotten.units) drop(intel.contacts, id);
  for (const id of forgotten.structures) drop(intel.structures, id);
  if (art) revise(intel, { art });
}

function redraw(view: Campaign, { contacts, structures, forgotten, art }: Sighted): void {
  for (const id of [...forgotten.units, ...contacts.map(({ unit }) => unit.id)]) {
    drop(view.lastSeen, id);
    // A contact is also forgotten when it comes over to our side.
    if (!confides(view, unitNamed(view, id)?.side ?? '', view.viewer)) drop(view.units, id);
  }
  for (const contact of contacts.map(copy)) {
    if (contact.lostIn === undefined) view.units[contact.unit.id] = contact.unit;
    else view.lastSeen[contact.unit.id] = contact;
  }
  for (const structure of structures) view.structures[structure.id] = copy(structure);
  for (const id of forgotten.structures) drop(view.structures, id);
  if (art) revise(view, { art });
}
