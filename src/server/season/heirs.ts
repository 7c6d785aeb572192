import { listWords, lookUp } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { SeatInfo } from '../api/index.ts';
import type { Owner } from '../seats/owners.ts';
import { seatInWords } from '../seats/seats.ts';
import type { Heir } from '../seats/succession.ts';

/** What a side of one campaign is in another, if it is there at all. */
export type SideMap = (side: string) => string | undefined;

/** The company may go by another id. No other side ever becomes the company, whose secrets it would learn. */
export function sideMap(company: string, becomes: string, { sides }: Pick<Campaign, 'sides'>): SideMap {
  return (side) => (side === company ? becomes : sides.find(({ id }) => id === side && id !== becomes)?.id);
}

interface Going {
  company: string;
  sideFor: SideMap;
  /** The next campaign's opening position, and the units that were carried into it. */
  next: Pick<Campaign, 'units'>;
  survivors: readonly string[];
}

/** The seats that go on to the next campaign, and a note of any that cannot. */
export function heirsOf(seats: readonly SeatInfo[], owners: readonly Owner[], going: Going) {
  const byId = new Map(owners.map((owner) => [owner.seat.id, owner]));
  const heirs: Heir[] = [];
  const left: string[] = [];
  for (const seat of seats) {
    const owner = byId.get(seat.id);
    const side = seat.side === null ? null : going.sideFor(seat.side);
    if (side === undefined || (owner && seat.side !== going.company)) left.push(seatInWords(seat));
    else if (owner) heirs.push({ former: seat.id, side, ...placeOfPlayer(owner, going) });
    else heirs.push({ former: seat.id, side, battlegroup: seat.battlegroup, unit: null, others: [] });
  }
  const notes = left.length === 0 ? [] : [`These seats stay behind, with their side or its units: ${listWords(left)}.`];
  return { heirs, notes };
}

/** A player whose units all fell keeps a seat and a link, for when they are given another. */
function placeOfPlayer({ seat, player, given, units }: Owner, { next, survivors }: Going) {
  const living = units.filter((id) => survivors.includes(id));
  const mourned = seat.unit !== null && !lookUp(next.units, seat.unit) ? seat.unit : null;
  const [unit = mourned] = living;
  const battlegroup = living.length > 0 ? (lookUp(next.units, unit ?? '')?.battlegroup ?? null) : seat.battlegroup;
  return { unit, battlegroup, player, others: living.filter((id) => id !== unit && given.includes(id)) };
}
