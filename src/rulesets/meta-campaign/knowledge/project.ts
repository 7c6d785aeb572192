import { samePoint } from '../../../geometry/index.ts';
import { lookUp, REFEREE, type Seat } from '../../../kernel/index.ts';
import type { Attacked, CampaignEvent, EventOf, Factor, Modifier, Working } from '../events.ts';
import { confides } from '../sides.ts';
import type { Campaign } from '../state.ts';
import { decided, inFull } from './decided.ts';
import { inSightOf } from './intel.ts';
import { knowsEffect, knowsZone } from './view.ts';

/** What a seat learns of an event. */
export function project(event: CampaignEvent, seat: Seat, state: Campaign): CampaignEvent[] {
  if (seat === REFEREE) return [event];
  const told = tell(event, seat, state);
  return told ? [told] : [];
}

function isOurs(state: Campaign, seat: Seat, id: string | null): boolean {
  return confides(state, lookUp(state.units, id ?? '')?.side ?? '', seat);
}

function tell(event: CampaignEvent, seat: Seat, state: Campaign): CampaignEvent | false {
  const friend = (side: string) => confides(state, side, seat);
  const ours = (id: string | null) => isOurs(state, seat, id);
  const sighted = (id: string | null) => inSightOf(state, seat, id ?? '');
  const known = (id: string | null) => ours(id) || sighted(id) !== undefined;

  switch (event.type) {
    // Told to everyone
    case 'round-ended':
      return inFull(event, ['round']);
    case 'bombardment-changed':
      return inFull(event, ['tile', 'by', 'loss', 'byGm']);
    case 'rules-changed':
      return inFull(event, ['data']);
    case 'briefing-changed':
      return inFull(event, ['text', 'was']);
    case 'map-changed':
      return inFull(event, ['board', 'what']);
    case 'campaign-ended':
      return inFull(event, ['result']);
    case 'bombarded': {
      // Shells land in plain view, but do not show where they came from.
      const { type, unit, by, tile, loss } = event;
      return decided<typeof event>({ type, unit: known(unit) ? unit : null, by, tile, loss });
    }

    // Told to a side and its allies
    case 'ordered':
      return ours(event.unit) && inFull(event, ['unit', 'source', 'plan', 'problem', 'warnings', 'effects']);
    case 'moved':
      return ours(event.unit) && inFull(event, ['unit', 'path', 'facing', 'stopped']);
    case 'flew':
      return ours(event.unit) && inFull(event, ['unit', 'layer', 'at', 'outOfFuel']);
    case 'set-up':
      return ours(event.unit) && inFull(event, ['unit', 'deployed']);
    case 'dug-in':
      return ours(event.unit) && inFull(event, ['unit', 'dugIn', 'by', 'stormed']);
    case 'used':
      return ours(event.unit) && inFull(event, ['unit', 'item', 'at']);
    case 'landed-badly':
      return ours(event.unit) && inFull(event, ['unit', 'face']);
    case 'noted':
      return ours(event.unit) && inFull(event, ['unit', 'changes']);
    case 'fire-fought':
      return ours(event.unit) && inFull(event, ['unit', 'orbital']);
    case 'sneaked': {
      const { type, unit, face, watchers, bumped } = event;
      return (
        ours(unit) &&
        decided<typeof event>({ type, unit, face, watchers: watchers.filter(known), bumped: bumped.filter(known) })
      );
    }
    case 'zone-set':
      return friend(event.zone.side) && inFull(event, ['zone']);
    case 'stealth-changed':
    case 'wave-planned':
    case 'wave-cancelled':
    case 'wave-arrived':
      return false;
    case 'covered':
      return ours(event.unit) && inFull(event, ['unit', 'tile']);
    case 'supported':
      return ours(event.unit) && inFull(event, ['unit', 'infantry', 'target', 'bonus']);
    case 'repaired':
      return (ours(event.unit) || ours(event.target)) && inFull(event, ['unit', 'target', 'mended', 'gained', 'cost']);
    case 'restored':
      return ours(event.unit) && inFull(event, ['unit', 'tile', 'cost']);
    case 'built':
      return ours(event.unit) && inFull(event, ['unit', 'structure', 'kind', 'at', 'cost']);
    case 'failed':
      return ours(event.unit) && inFull(event, ['unit', 'rule', 'reason']);
    case 'settled':
      return ours(event.unit) && inFull(event, ['unit', 'dugIn', 'standing']);
    case 'aided':
      return (
        (ours(event.unit) || ours(event.patient)) && inFull(event, ['unit', 'patient', 'gained', 'hospital', 'roll'])
      );
    case 'treated':
      return (ours(event.unit) || ours(event.patient)) && inFull(event, ['unit', 'patient', 'face', 'cured']);
    case 'resupplied':
      return (
        (ours(event.unit) || ours(event.from)) &&
        inFull(event, ['unit', 'from', 'amount', 'rearmed', 'gained', 'reloaded'])
      );
    case 'loaded':
      return ours(event.unit) && inFull(event, ['unit', 'transport']);
    case 'unloaded':
      return ours(event.unit) && inFull(event, ['unit', 'transport', 'at', 'paradrop']);

    // Told to those who saw it
    case 'sighted':
      return event.seat === seat && inFull(event, ['seat', 'contacts', 'trails', 'structures', 'forgotten', 'art']);
    case 'objective-changed':
      return event.seat === seat && inFull(event, ['objective', 'was', 'seat']);
    case 'objective-removed':
      return event.seat === seat && inFull(event, ['objective', 'seat']);
    case 'zone-added':
      return knowsZone(state, seat, event.zone) && inFull(event, ['zone']);
    case 'burned':
      return known(event.unit) && inFull(event, ['unit', 'fires']);
    case 'funnelled': {
      const { type, unit, target, direction, from, to } = event;
      return (
        (ours(unit) || ours(target)) &&
        decided<typeof event>({ type, unit: known(unit) ? unit : null, target, direction, from, to })
      );
    }
    case 'charged': {
      const { type, unit, target } = event;
      return (
        known(target) &&
        (known(unit) || ours(target)) &&
        decided<typeof event>({ type, unit: known(unit) ? unit : null, target })
      );
    }
    case 'attacked':
      return witnessAttack(event, seat, state);
    case 'bombed':
      return witnessBombing(event, seat, state);
    case 'damaged': {
      const { type, unit, lost, health, broken } = event;
      const transport = ours(unit) ? event.with : undefined;
      return known(unit) && decided<typeof event>({ type, unit, lost, health, broken, with: transport });
    }
    case 'pushed': {
      const at = sighted(event.unit)?.at;
      return (ours(event.unit) || (!!at && samePoint(at, event.from))) && inFull(event, ['unit', 'from', 'to']);
    }
    case 'backed-off': {
      const { type, unit, from, to, seenBy } = event;
      return (ours(unit) || seenBy.includes(seat)) && decided<typeof event>({ type, unit, from, to, seenBy: [] });
    }

    // The GM's
    case 'overruled': {
      const { type, unit, what, text, stale, spared } = event;
      const shows = stale === undefined && (what === 'outcome' ? known(unit) : ours(unit));
      return (
        shows &&
        decided<typeof event>({ type, unit, what, text: ours(unit) ? text : undefined, stale: undefined, spared })
      );
    }
    case 'narrated': {
      // Who else was told is no business of this seat's.
      const { type, text, stage, picture } = event;
      const audience = event.audience?.filter(friend);
      const battlegroups = event.battlegroups?.filter((name) =>
        Object.values(state.units).some(({ side, battlegroup }) => battlegroup === name && friend(side)),
      );
      const story = decided<typeof event>({ type, text, stage, audience, battlegroups, picture, channel: undefined });
      return audience?.length !== 0 && story;
    }
    case 'unit-placed':
      return friend(event.unit.side) && inFull(event, ['unit', 'added', 'cause']);
    case 'unit-removed': {
      const { type, unit, side } = event;
      return friend(side) && decided<typeof event>({ type, unit, side, unseen: undefined });
    }
    case 'effect-added':
      return knowsEffect(state, seat, event.effect) && inFull(event, ['effect']);
    case 'effect-lifted': {
      const { type, label } = event;
      const sides = event.sides.filter((side) => side === null || friend(side));
      return sides.length > 0 && decided<typeof event>({ type, label, sides });
    }
    case 'refitted': {
      const units = event.units.filter(({ unit }) => ours(unit));
      return units.length > 0 && decided<typeof event>({ type: event.type, units });
    }
    case 'battlegroup-coloured':
      return friend(event.side) && inFull(event, ['side', 'battlegroup', 'colour']);
    case 'art-changed':
    case 'structure-changed':
    case 'structure-removed':
      // A seat learns of these by its next sighting.
      return false;
  }
}

/** An attack is told if it is ours, or its target is ours or in sight, with the others' places only as we know them. */
function witnessAttack(event: Attacked, seat: Seat, state: Campaign): Attacked | false {
  const { type, target, manner, loss, health, broke, overruled, hazard, melee, rushed, ignited } = event;
  const byUs = isOurs(state, seat, event.unit);
  const to = byUs || isOurs(state, seat, target) ? event.to : inSightOf(state, seat, target)?.at;
  if (!to) return false;
  const attacker = byUs ? { id: event.unit, at: event.from } : inSightOf(state, seat, event.unit ?? '');
  return decided<Attacked>({
    type,
    unit: attacker?.id ?? null,
    target,
    from: attacker?.at ?? null,
    to,
    manner,
    working: workingShown(event.working, seat, state),
    loss,
    health,
    // A weapon's name would tell what kind of unit it is that nobody saw.
    weapon: attacker || hazard ? event.weapon : undefined,
    hazard,
    melee,
    rushed,
    ignited,
    broke,
    spent: byUs ? event.spent : undefined,
    overruled,
  });
}

/** Whoever sees an attack can check its sum, but is not told what the GM calls another side's effect. */
function workingShown(working: Working, seat: Seat, state: Campaign): Working {
  const { dice, faces, roll, cappedAt, cappedLast, attack, assault, defence, armour, ap, damage, push } = working;
  const isKnown = (term: string) =>
    state.effects.some(
      (effect) => knowsEffect(state, seat, effect) && [effect.label, `${effect.label} (AP)`].includes(term),
    );
  const shown = ({ label, value, rule }: Modifier) =>
    decided<Modifier>({ label: rule !== 'MC-52' || isKnown(label) ? label : 'an unknown effect', value, rule });
  return decided<Working>({
    dice,
    faces,
    roll,
    cappedAt,
    cappedLast,
    modifiers: working.modifiers.map(shown),
    factors: working.factors?.map(({ label, times, rule }) => decided<Factor>({ label, times, rule })),
    attack,
    assault,
    defences: working.defences.map(shown),
    defence,
    armourNotes: working.armourNotes.map(shown),
    armour,
    ap,
    damage,
    push,
  });
}

/** A bombing is told to the bomber's side, to those who see the bomber and know the structure, and to its owners. */
function witnessBombing(event: EventOf<'bombed'>, seat: Seat, state: Campaign): EventOf<'bombed'> | false {
  const { type, unit, structure, at, face, hits, shelled } = event;
  const byUs = isOurs(state, seat, unit);
  const watched = byUs || (lookUp(state.intel, seat)?.structures[structure] && inSightOf(state, seat, unit ?? ''));
  const owner = lookUp(state.structures, structure)?.side;
  if (!watched && (owner === undefined || !confides(state, owner, seat))) return false;
  const spent = byUs ? event.spent : undefined;
  return decided<EventOf<'bombed'>>({ type, unit: watched ? unit : null, structure, at, face, hits, spent, shelled });
}
