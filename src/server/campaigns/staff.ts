import { thingsOf } from '../../campaign/revisions.ts';
import { stanceFault, type Stances } from '../../campaign/staff/index.ts';
import { lookUp, REFEREE } from '../../kernel/index.ts';
import type { BodyOf } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { noteChanges } from '../journal.ts';
import { expectRevisions } from '../revisions.ts';
import type { Actor } from '../seats/actor.ts';
import { announce } from '../storage/changes.ts';
import { readStances, writeStances } from '../storage/stances.ts';
import { changeCampaign, readCampaign, unitInCharge } from './open.ts';
import { withdrawOrders } from './order-rows.ts';

export async function listStances(context: Context, game: string): Promise<{ stances: Stances }> {
  const { row } = await readCampaign(context, game);
  return { stances: await readStances(context.database.reader, row.id) };
}

export function changeStances(
  context: Context,
  actor: Actor,
  { stances: changes, replan, revisions }: BodyOf<'PATCH /api/campaigns/:game/stances'>,
): Promise<{ stances: Stances }> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    const { row, state } = campaign;
    for (const [id, stance] of Object.entries(changes)) {
      const unit = unitInCharge(actor, state, id);
      const fault = stance && stanceFault(state, [unit], stance);
      if (fault) throw new Declined('invalid', fault);
    }
    const held = await readStances(writer, row.id);
    const merged = Object.entries({ ...held, ...changes });
    const stances = Object.fromEntries(
      merged.flatMap(([unit, stance]) => (stance && lookUp(state.units, unit) ? [[unit, stance]] : [])),
    );
    expectRevisions(thingsOf('stance', held), thingsOf('stance', stances), revisions);
    await writeStances(writer, row.id, stances);
    if (replan) await withdrawOrders(writer, campaign, Object.keys(changes), { by: actor.name, at: context.now() });
    await noteChanges(context, writer, actor, thingsOf('stance', held), thingsOf('stance', stances));
    await announce(writer, row.id, [REFEREE], { type: 'stances' });
    await announce(writer, row.id, [REFEREE], { type: 'draft' });
    return { stances };
  });
}
