import { labelAt } from '../../geometry/index.ts';
import { compareIds, copy, lookUp, replayFor, type RoundRecord, type Seat } from '../../kernel/index.ts';
import { groupBy, sum } from '../../kernel/lists.ts';
import {
  areEnemies,
  metaCampaign,
  placeOf,
  profileOf,
  type Campaign,
  type CampaignTypes,
  type EventOf,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { confides } from '../../rulesets/meta-campaign/sides.ts';
import { rollCallOf, type RollCall } from './attendance.ts';

/** Who a unit is or was. */
export interface Soldier extends Pick<Unit, 'id' | 'side' | 'battlegroup' | 'player'> {
  /** Its type's name. */
  type: string;
}

export interface Death {
  unit: Soldier;
  round: number;
  tile?: string;
  /** The unit, mines or fire that destroyed it, if that is known. */
  by?: string;
  /** The transport that it was lost with. */
  aboard?: string;
  /** The enemy that has the kill, and the others that hurt it in that round (MC-73). */
  killer?: string;
  assists: string[];
}

/** What a season keeps of one round, as one seat knew it. */
export interface Chronicle {
  round: number;
  call: RollCall;
  /** The FS and Hits that each unit took from its enemies. */
  damage: Record<string, number>;
  deaths: Death[];
  /** The destroyed units that the GM brought back. */
  revived: string[];
  /** The seat's own units that the GM took out of the campaign. */
  removed: Soldier[];
}

type Attack = EventOf<'attacked'>;

export function soldierOf(view: Campaign, unit: Unit): Soldier {
  const { id, side, battlegroup, player } = unit;
  return copy({ id, side, type: profileOf(view, unit).name, battlegroup, player });
}

export function chronicleOf(record: RoundRecord<CampaignTypes>, seat: Seat): Chronicle {
  const { before: view, seen } = replayFor(metaCampaign, record, seat);
  const truth = rollCallOf(record);
  const chronicle: Chronicle = { round: record.round, call: {}, damage: {}, deaths: [], revived: [], removed: [] };
  const deaths = new Map<string, Death>();
  /** By target, the attacks whose losses have yet to come off, and everyone who has hurt it. */
  const pending = new Map<string, Attack[]>();
  const assailants = new Map<string, string[]>();
  const known = (id: string | null) => lookUp(view.units, id ?? '') ?? lookUp(view.lastSeen, id ?? '')?.unit;

  const bury = (unit: Unit, cause: Pick<Death, 'by' | 'aboard' | 'killer' | 'assists'>) => {
    const at = placeOf(view, unit);
    const tile = at ? labelAt(view.board.grid, at) : undefined;
    deaths.set(unit.id, copy({ unit: soldierOf(view, unit), round: record.round, tile, ...cause }));
  };

  const suffer = ({ unit: id, lost, health, with: aboard }: EventOf<'damaged'>, victim: Unit) => {
    const blows = hardestFirst(pending.get(id) ?? []);
    pending.delete(id);
    const hostile = blows.filter(({ unit }) => areEnemies(view, known(unit)?.side ?? victim.side, victim.side));
    for (const { by, loss } of hostile)
      chronicle.damage[by] = (lookUp(chronicle.damage, by) ?? 0) + Math.min(loss, lost);
    const hurtBy = [...new Set([...(assailants.get(id) ?? []), ...hostile.map(({ by }) => by)])];
    assailants.set(id, hurtBy);
    if (health > 0) return;
    const killer = hostile[0]?.by;
    const own = { by: killer ?? blows.find(({ by }) => by)?.by, killer, assists: hurtBy.filter((by) => by !== killer) };
    const cause = deaths.get(aboard ?? '') ?? own;
    bury(victim, { by: cause.by, aboard, killer: cause.killer, assists: cause.assists });
  };

  for (const event of seen) {
    if (event.type === 'ordered') {
      const presence = lookUp(truth, event.unit);
      if (presence) chronicle.call[event.unit] = presence;
    } else if (event.type === 'attacked' && event.loss > 0) {
      pending.set(event.target, [...(pending.get(event.target) ?? []), event]);
    } else if (event.type === 'damaged') {
      const victim = known(event.unit);
      if (victim && victim.health > 0) suffer(event, victim);
    } else if (event.type === 'unit-removed') {
      const unit = known(event.unit);
      if (unit) chronicle.removed.push(soldierOf(view, unit));
    } else if (event.type === 'unit-placed' || (event.type === 'sighted' && event.seat === seat)) {
      for (const unit of event.type === 'sighted' ? event.contacts.map((contact) => contact.unit) : [event.unit]) {
        const was = known(unit.id)?.health;
        if (was === 0 && unit.health > 0 && !deaths.delete(unit.id)) chronicle.revived.push(unit.id);
        if (was && unit.health === 0 && confides(view, unit.side, seat)) bury(unit, { assists: [] });
      }
    }
    metaCampaign.follow(view, event);
  }
  return { ...chronicle, deaths: [...deaths.values()] };
}

/** What each attacker did with all its weapons. `by` is empty for one that was not seen. */
function hardestFirst(attacks: readonly Attack[]): { unit: string | null; by: string; loss: number }[] {
  return [...groupBy(attacks, ({ unit, hazard, weapon }) => unit ?? (hazard && weapon) ?? '')]
    .map(([by, own]) => ({
      unit: own[0]?.unit ?? null,
      by,
      loss: sum(own.map(({ loss }) => loss)),
      force: sum(own.map(({ working }) => working.damage)),
    }))
    .sort((a, b) => b.loss - a.loss || b.force - a.force || compareIds(a.by, b.by));
}
