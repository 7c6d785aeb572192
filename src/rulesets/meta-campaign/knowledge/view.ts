import { samePoint } from '../../../geometry/index.ts';
import { lookUp, must, REFEREE, SPECTATOR, type Seat } from '../../../kernel/index.ts';
import type { Attacked, CampaignEvent } from '../events.ts';
import { inSightOf } from './intel.ts';
import { confides } from '../sides.ts';
import type { Campaign } from '../state.ts';

/** What a seat knows: the public facts, its own and its allies' units, and its intelligence on the rest. */
export function viewOf(state: Campaign, seat: Seat): Campaign {
  if (seat === REFEREE) return state;
  const { contacts, structures } = must(lookUp(state.intel, seat) ?? state.intel[SPECTATOR]);
  const view: Campaign = {
    viewer: seat,
    title: state.title,
    round: state.round,
    result: state.result,
    board: state.board,
    data: state.data,
    sides: state.sides,
    units: {},
    lastSeen: {},
    structures,
    bombarded: state.bombarded,
    effects: state.effects.filter(({ side }) => side === undefined || confides(state, side, seat)),
    intel: {},
  };
  for (const unit of Object.values(state.units)) if (confides(state, unit.side, seat)) view.units[unit.id] = unit;
  for (const contact of Object.values(contacts)) {
    if (contact.lostIn === undefined) view.units[contact.unit.id] = contact.unit;
    else view.lastSeen[contact.unit.id] = contact;
  }
  return view;
}

/** What a seat learns of an event. */
export function project(event: CampaignEvent, seat: Seat, state: Campaign): CampaignEvent[] {
  if (seat === REFEREE) return [event];
  const ours = (id: string | null) => confides(state, lookUp(state.units, id ?? '')?.side ?? '', seat);
  const sighted = (id: string | null) => inSightOf(state, seat, id ?? '');
  const tell = (told: unknown) => (told ? [event] : []);

  switch (event.type) {
    case 'round-ended':
    case 'bombardment-changed':
    case 'rules-changed':
    case 'campaign-ended':
      return [event];
    case 'ordered':
    case 'moved':
    case 'flew':
    case 'covered':
    case 'supported':
    case 'repaired':
    case 'restored':
    case 'built':
    case 'failed':
    case 'settled':
      return tell(ours(event.unit) || (event.type === 'repaired' && ours(event.target)));
    case 'aided':
    case 'treated':
      return tell(ours(event.unit) || ours(event.patient));
    case 'resupplied':
      return tell(ours(event.unit) || ours(event.from));
    case 'loaded':
    case 'unloaded':
      return tell(ours(event.unit));
    case 'sighted':
      return tell(event.seat === seat);
    case 'attacked':
      return ours(event.unit) ? [event] : witnessAttack(event, seat, state, ours(event.target));
    case 'bombarded':
      // Shells land in plain view, but do not show where they came from.
      return [ours(event.unit) || sighted(event.unit) ? event : { ...event, unit: null }];
    case 'bombed': {
      const owner = lookUp(state.structures, event.structure)?.side;
      const known = lookUp(state.intel, seat)?.structures[event.structure];
      if (ours(event.unit) || (known && sighted(event.unit))) return [event];
      return owner !== undefined && confides(state, owner, seat) ? [{ ...event, unit: null }] : [];
    }
    case 'damaged':
      if (ours(event.unit)) return [event];
      return sighted(event.unit)
        ? [{ type: 'damaged', unit: event.unit, lost: event.lost, health: event.health, broken: event.broken }]
        : [];
    case 'pushed': {
      const at = sighted(event.unit)?.at;
      return tell(ours(event.unit) || (at && samePoint(at, event.from)));
    }
    case 'backed-off':
      return ours(event.unit) || event.seenBy.includes(seat) ? [{ ...event, seenBy: [] }] : [];
    case 'overruled':
      if (event.stale !== undefined) return [];
      if (ours(event.unit)) return [event];
      return event.what === 'outcome' && sighted(event.unit)
        ? [{ type: 'overruled', unit: event.unit, what: 'outcome' }]
        : [];
    case 'narrated':
      return tell(event.audience?.some((side) => confides(state, side, seat)) ?? true);
    case 'unit-placed':
      return tell(confides(state, event.unit.side, seat));
    case 'unit-removed':
      return tell(confides(state, event.side, seat));
    case 'effect-added':
      return tell(event.effect.side === undefined || confides(state, event.effect.side, seat));
    case 'effect-lifted': {
      const sides = event.sides.filter((side) => side === null || confides(state, side, seat));
      return sides.length > 0 ? [{ ...event, sides }] : [];
    }
    case 'structure-changed':
    case 'structure-removed':
      // A seat learns of these by its next sighting.
      return [];
  }
}

/** Another side's attack: told if its target is ours or in sight, with the others' places only as we know them. */
function witnessAttack(event: Attacked, seat: Seat, state: Campaign, onUs: boolean): Attacked[] {
  const to = onUs ? event.to : inSightOf(state, seat, event.target)?.at;
  if (!to) return [];
  const attacker = inSightOf(state, seat, event.unit ?? '');
  const seen: Attacked = { ...event, unit: attacker?.id ?? null, from: attacker?.at ?? null, to };
  delete seen.spent;
  return [seen];
}
