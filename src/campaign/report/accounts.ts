import { byId, lookUp } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import {
  AWAY_WORDS,
  profileOf,
  type CampaignEvent,
  type Ordered,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { conditionLines, status } from './condition.ts';
import { linesOf } from './lines.ts';
import type { AccountLine, UnitAccount } from './model.ts';
import { Round, type CampaignReplay } from './round.ts';

/** What happened to one unit, or null if the seat knows nothing of it in this round. */
export function unitAccount(replay: CampaignReplay, id: string): UnitAccount | null {
  return accountsOf(new Round(replay), (unit) => unit.id === id)[0] ?? null;
}

/** An account of each unit that was alive when the seat first knew of it in this round, in order of id. */
export function accountsOf(round: Round, wanted: (unit: Unit) => boolean = () => true): UnitAccount[] {
  const told = groupBy(
    asStepped(round).flatMap((event) => linesOf(round, event)),
    ([unit]) => unit,
  );
  const orders = new Map(round.all('ordered').map((event) => [event.unit, event]));
  return [...round.first.values()]
    .filter((first) => first.health > 0 && wanted(first))
    .sort(byId)
    .map((first) => {
      const lines = (told.get(first.id) ?? []).map(([, line]) => line);
      return accountOf(round, first, orders.get(first.id), lines);
    });
}

/** An aircraft counts as landed only after the fighting (FC-36), but has touched down before anyone gets on or off. */
function asStepped(round: Round): CampaignEvent[] {
  const events = [...round.events];
  for (const landing of round.all('flew').filter(({ layer }) => layer === 'landed')) {
    const [landed, moved] = [
      events.indexOf(landing),
      events.findLastIndex((event) => event.type === 'moved' && event.unit === landing.unit),
    ];
    const ride = events.findIndex(
      (event, index) => index > moved && 'transport' in event && event.transport === landing.unit,
    );
    if (ride !== -1 && ride < landed) events.splice(ride, 0, ...events.splice(landed, 1));
  }
  return events;
}

function accountOf(round: Round, first: Unit, ordered: Ordered | undefined, lines: AccountLine[]): UnitAccount {
  const unit = round.unit(first.id) ?? first;
  const { id, side, battlegroup, player } = unit;
  const profile = profileOf(round.after, unit);
  const rp = ordered?.plan.order.rp;
  return {
    id,
    side,
    type: profile.name,
    ...(battlegroup !== undefined && { battlegroup }),
    ...(player !== undefined && { player }),
    health: { before: first.health, after: unit.health, full: profile.full, counts: profile.health },
    place: placeText(round, unit),
    source: ordered?.source ?? null,
    lines: [...contactLines(round, first), ...attackFirst(lines), ...conditionLines(round, first, unit)],
    ...(rp !== undefined && rp.trim() !== '' && { rp }),
  };
}

/** All fire is at once, but it reads better with a unit's own attacks before those on it. A charger's come after its losses. */
function attackFirst(lines: AccountLine[]): AccountLine[] {
  const hit = lines.findIndex(({ kind }) => kind === 'under-fire');
  if (hit === -1) return lines;
  const loss = lines.findIndex(({ kind }, index) => kind === 'loss' && index > hit);
  const own = lines.slice(hit, loss === -1 ? undefined : loss).filter(({ kind }) => kind === 'attack');
  return [...lines.slice(0, hit), ...own, ...lines.slice(hit).filter((line) => !own.includes(line))];
}

function placeText(round: Round, { id, at, aboard, away }: Unit): string {
  const inSight = lookUp(round.after.units, id) !== undefined;
  if (!inSight && !lookUp(round.after.lastSeen, id)) return 'gone from the map';
  const elsewhere = away ? AWAY_WORDS[away] : aboard === undefined ? 'in orbit' : `aboard ${aboard}`;
  const place = at ? round.labelAt(at) : elsewhere;
  return inSight ? place : `last seen ${at ? 'at ' : ''}${place}`;
}

function contactLines(round: Round, { id, side }: Unit): AccountLine[] {
  if (lookUp(round.opening.units, id)) return [];
  return [round.knowsAll(side) ? status('Joined the battle.') : status('Came into sight.', 'MC-7')];
}

export const isDestroyed = ({ health }: UnitAccount): boolean => health.after === 0;

/** Whether it lives, and lost something in the fighting, even if a medic has since made that good. */
export const isDamaged = (account: UnitAccount): boolean =>
  !isDestroyed(account) &&
  (account.health.after < account.health.before || account.lines.some(({ kind }) => kind === 'loss'));

/** How a unit came out of the round, in a sentence for its player. */
export function verdictOn(account: UnitAccount): { tone: 'good' | 'warn' | 'bad'; text: string } {
  const { id, health, lines } = account;
  const { before, after, full, counts } = health;
  const now = `${after} of ${full} ${counts}`;
  const hit = lines.some(({ kind }) => kind === 'loss');
  if (after === 0) return { tone: 'bad', text: `${id} was destroyed.` };
  if (after < before) return { tone: 'warn', text: `${id} ${hit ? 'was hit, and ' : ''}is down to ${now}.` };
  if (hit) return { tone: 'warn', text: `${id} was hit, and is back up to ${now}.` };
  return { tone: 'good', text: after > before ? `${id} is back up to ${now}.` : `${id} took no damage.` };
}
