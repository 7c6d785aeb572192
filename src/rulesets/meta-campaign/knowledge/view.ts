import { lookUp, must, REFEREE, SPECTATOR, type Seat } from '../../../kernel/index.ts';
import { confides } from '../sides.ts';
import type { Campaign, Effect, Zone } from '../state.ts';
import { decided } from './decided.ts';

/** What a seat knows: the public facts, its own and its allies' units, and its intelligence on the rest. */
export function viewOf(state: Campaign, seat: Seat): Campaign {
  if (seat === REFEREE) return state;
  const { contacts, structures, art, objectives } = must(lookUp(state.intel, seat) ?? state.intel[SPECTATOR]);
  const zones = state.zones?.filter((zone) => knowsZone(state, seat, zone));
  const colours = state.colours?.filter(({ side }) => confides(state, side, seat));
  const deployment = state.deployment?.filter(({ side }) => confides(state, side, seat));
  const view = decided<Campaign>({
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
    effects: state.effects.filter((effect) => knowsEffect(state, seat, effect)),
    zones: zones?.length ? zones : undefined,
    colours: colours?.length ? colours : undefined,
    art,
    stealth: undefined,
    intel: {},
    vanished: undefined,
    objectives,
    deployment: deployment?.length ? deployment : undefined,
    waves: undefined,
    briefing: state.briefing,
  });
  for (const unit of Object.values(state.units)) if (confides(state, unit.side, seat)) view.units[unit.id] = unit;
  for (const contact of Object.values(contacts)) {
    if (contact.lostIn === undefined) view.units[contact.unit.id] = contact.unit;
    else view.lastSeen[contact.unit.id] = contact;
  }
  return view;
}

/** Smoke and fire are in plain view, and a side's scouts are not. */
export function knowsZone(state: Campaign, seat: Seat, { watches, side = '' }: Zone): boolean {
  return !watches || confides(state, side, seat);
}

export function knowsEffect(state: Campaign, seat: Seat, { side }: Effect): boolean {
  return side === undefined || confides(state, side, seat);
}
