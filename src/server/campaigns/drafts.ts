import { draftThings } from '../../campaign/revisions.ts';
import type { Stances } from '../../campaign/staff/index.ts';
import { lookUp, REFEREE } from '../../kernel/index.ts';
import { overruledRollFault, withArrivals, type ResolveCommand } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, Draft } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { noteChanges } from '../journal.ts';
import { expectRevisions } from '../revisions.ts';
import type { Actor } from '../seats/actor.ts';
import { digest } from '../secrets.ts';
import { readAmendments, writeAmendments } from '../storage/amendments.ts';
import { announce } from '../storage/changes.ts';
import { findDraft, replaceDraft } from '../storage/drafts.ts';
import { readStances } from '../storage/stances.ts';
import type { Reader } from '../storage/tables.ts';
import { amendInterludes, amendTicks, orderHash, overtaken, resolveCommand } from './amendments.ts';
import { expectPictures } from './illustrations.ts';
import { changeCampaign, expectRound, readCampaign, unitInCharge, type OpenCampaign } from './open.ts';
import { readRows } from './order-rows.ts';

interface Prospect {
  draft: Draft;
  /** What resolving now would play, and the id that its result would have. */
  command: ResolveCommand;
  id: string;
  /** For the units that have no order, which the staff gives them as the round is resolved. */
  stances: Stances;
}

/** A result's id is a hash of all that went into it, so it is out of date exactly when that hash has changed. */
export async function readProspect(reader: Reader, campaign: OpenCampaign): Promise<Prospect> {
  const { row, state } = campaign;
  const rows = await readRows(reader, campaign);
  const amendments = await readAmendments(reader, row.id, row.round);
  const command = resolveCommand(state, rows.values(), amendments);
  const stances = await readStances(reader, row.id);
  const idle = Object.entries(stances).filter(([unit]) => !rows.get(unit)?.order);
  const id = digest(row.revision + JSON.stringify(command) + (idle.length > 0 ? JSON.stringify(idle) : '')).slice(
    0,
    32,
  );
  const held = await findDraft(reader, row.id, row.round);
  const { overrules, interludes, interludeIds, ticks } = amendments;
  const leftOut = (held?.stale ?? []).filter(({ unit }) => lookUp(overrules, unit));
  const draft: Draft = {
    round: row.round,
    overrules,
    interludes,
    interludeIds,
    ticks,
    stale: [...leftOut, ...overtaken(state, rows, amendments)],
    result: held ? { id: held.id, resolvedAt: held.resolvedAt, outOfDate: held.id !== id } : null,
  };
  return { draft, command, id, stances };
}

export async function readDraft(context: Context, game: string): Promise<Draft> {
  return (await readProspect(context.database.reader, await readCampaign(context, game))).draft;
}

export function amendDraft(
  context: Context,
  actor: Actor,
  request: BodyOf<'PATCH /api/campaigns/:game/draft'>,
): Promise<Draft> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    const { row, state, opened } = campaign;
    expectRound(row, request.round);
    const changes = Object.entries(request.overrules ?? {});
    const rows = await readRows(writer, campaign, { units: changes.map(([unit]) => unit) });
    const held = await readAmendments(writer, row.id, row.round);
    // Only what is new is checked, so that one amendment gone bad never bars the GM from changing another.
    const added = Object.fromEntries(changes.flatMap(([unit, overrule]) => (overrule ? [[unit, overrule]] : [])));
    const news: ResolveCommand = {
      type: 'resolve',
      orders: [],
      overrules: added,
      interludes: [
        ...(request.interludes ?? []),
        ...Object.values(request.interludesById ?? {}).flatMap((one) => one ?? []),
      ],
    };
    await expectPictures(writer, row.id, news);
    const refusal = opened.game.check(REFEREE, news);
    if (refusal) throw new Declined('refused', refusal.reason, { rule: refusal.rule });

    const overrules = new Map(Object.entries(held.overrules));
    const events = amendInterludes(held, request);
    const cast = changes.length > 0 ? withArrivals(state, events.interludes) : state;
    for (const [unit, overrule] of changes) {
      const fault = overrule && overruledRollFault(cast, unitInCharge(actor, cast, unit), overrule);
      if (fault) throw new Declined('refused', fault, { rule: 'MC-77' });
      if (overrule) overrules.set(unit, overrule);
      else overrules.delete(unit);
      held.judged[unit] = orderHash(rows.get(unit)?.order);
    }

    const ticks = amendTicks(held.ticks, request.ticks);
    const amended = { ...held, overrules: Object.fromEntries(overrules), ...events, ticks };
    expectRevisions(draftThings(held), draftThings(amended), request.revisions);
    await writeAmendments(writer, row.id, row.round, amended);
    await noteChanges(context, writer, actor, draftThings(held), draftThings(amended));
    await announce(writer, row.id, [REFEREE], { type: 'draft' });
    return (await readProspect(writer, campaign)).draft;
  });
}

/** Resolves the round in a worker, holding no lock, so that orders go on arriving. */
export async function resolveDraft(context: Context, game: string, round: number): Promise<Draft> {
  const before = await readCampaign(context, game);
  expectRound(before.row, round);
  const { draft, command, id, stances } = await readProspect(context.database.reader, before);
  if (draft.result?.id === id) return draft;
  const resolved = await context.workers.run('resolveRound', {
    stored: before.opened.stored,
    command: JSON.stringify(command),
    stances,
  });
  if ('rule' in resolved) throw new Declined('refused', resolved.reason, { rule: resolved.rule });

  const after = await changeCampaign(context, game, async (writer, campaign) => {
    expectRound(campaign.row, round);
    if (campaign.opened.stored.rounds[0]?.attempt !== before.opened.stored.rounds[0]?.attempt) {
      throw new Declined('out-of-date', 'The round was reopened while it was being resolved. Resolve it again.');
    }
    // Orders wait while this runs, so they are all read again only if someone else has resolved the round meanwhile.
    const isOvertaken = (await findDraft(writer, game, round))?.id !== draft.result?.id;
    if (isOvertaken && (await readProspect(writer, campaign)).draft.result?.outOfDate === false) return campaign;
    await replaceDraft(writer, { game, round, id, resolved_at: context.now(), ...resolved });
    await announce(writer, game, [REFEREE], { type: 'draft' });
    return campaign;
  });
  return (await readProspect(context.database.reader, after)).draft;
}
