import { lookUp, matchWord, REFEREE, SPECTATOR, unknownWord, type Seat } from '../../kernel/index.ts';
import { metaCampaign, type Campaign, type CampaignTypes, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Settings } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { oversees, viewerOf, type Actor } from '../seats/actor.ts';
import { campaignSettings } from '../storage/games.ts';
import type { OpenGame } from '../storage/open-games.ts';
import type { GameRow, Reader, Writer } from '../storage/tables.ts';

/** A campaign as it stands. `state` is the truth, and is shared: never change it. */
export interface OpenCampaign {
  row: GameRow;
  opened: OpenGame<CampaignTypes>;
  state: Campaign;
}

export async function openCampaign({ games }: Context, reader: Reader, row: GameRow): Promise<OpenCampaign> {
  if (row.ruleset !== metaCampaign.id) throw new Declined('not-found', 'This game is not a campaign.');
  const opened = (await games.open(reader, row)) as OpenGame<CampaignTypes>;
  return { row, opened, state: opened.game.state };
}

export async function readCampaign(context: Context, id: string): Promise<OpenCampaign> {
  const campaign = await openCampaign(context, context.database.reader, await context.database.gameRow(id));
  return campaign.opened.revision === campaign.row.revision ? campaign : readCampaign(context, id);
}

/** Does some work in one transaction, holding the campaign's lock. */
export function changeCampaign<T>(
  context: Context,
  id: string,
  work: (writer: Writer, campaign: OpenCampaign) => Promise<T>,
): Promise<T> {
  return context.database.change(id, async (writer, row) => work(writer, await openCampaign(context, writer, row)));
}

/** Turns down a request that was meant for another round than the open one. */
export function expectRound(row: GameRow, round: number): void {
  if (row.ended) throw new Declined('conflict', 'The campaign has ended.');
  if (row.round !== round)
    throw new Declined('wrong-round', `This was for round ${round}, but round ${row.round} is open.`);
}

export const settingsOf = (row: GameRow): Settings => campaignSettings.read(row.settings);

/** A viewer's view as JSON, to hand to a worker. */
export function viewText({ opened }: OpenCampaign, viewer: Seat): string {
  return opened.memo(`view text ${viewer}`, () => JSON.stringify(opened.view(viewer)));
}

export const isLocked = ({ deadline }: GameRow, now: string): boolean => deadline !== null && deadline <= now;

export function mayOrder(actor: Actor, unit: Unit): boolean {
  if (actor.role === 'player') return (actor.units ?? [actor.unit]).includes(unit.id) && unit.side === actor.side;
  return (actor.role === 'gm' || actor.role === 'taccom') && oversees(actor, unit);
}

/** A unit in a seat's charge. The refusal is the same for one that does not exist, so that it finds out no enemy. */
export function unitInCharge(actor: Actor, state: Campaign, id: string): Unit {
  const unit = lookUp(state.units, id);
  if (unit && (actor.role === 'recruit' ? oversees(actor, unit) : mayOrder(actor, unit))) return unit;
  if (actor.role === 'gm') throw new Declined('not-found', unknownWord('unit', id, Object.keys(state.units)));
  throw new Declined('forbidden', `No unit called ${id} is in your charge.`);
}

export function sideNamed({ sides }: Campaign, name: string): string {
  const ids = sides.map(({ id }) => id);
  const side = ids.includes(name) ? name : matchWord(name, ids);
  if (side === undefined) throw new Declined('invalid', unknownWord('side', name, ids));
  return side;
}

/** The viewer that a seat looks as: its own or, for the GM, any. */
export function lookingAs(actor: Actor, state: Campaign, as?: string): Seat {
  const own = viewerOf(actor);
  if (as === undefined || as === own) return own;
  if (own !== REFEREE) throw new Declined('forbidden', 'Only the GM can look as another side.');
  return as === SPECTATOR ? as : sideNamed(state, as);
}
