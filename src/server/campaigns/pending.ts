import { z } from 'zod';
import type { Statement } from '../../campaign/reader/index.ts';
import { LIMITS, nameSchema, textSchema, validate } from '../../kernel/index.ts';
import type { CampaignGame, ResolveCommand } from '../../rulesets/meta-campaign/index.ts';
import { settingsSchema } from '../api/campaigns.ts';
import { orderRowSchema } from '../api/orders.ts';
import { labelSchema, roundSchema, timeSchema } from '../api/route.ts';
import { stancesSchema } from '../api/staff.ts';
import { heldAmendmentsSchema } from '../storage/amendments.ts';
import { traceSchema } from '../storage/posts.ts';
import { keptQuerySchema } from '../storage/queries.ts';
import { resolveCommand } from './amendments.ts';
import { stillApplies } from './order-rows.ts';

/** What a server holds beside the game. An export is a saved game with this under the key `pending`. */
const pendingSchema = z.object({
  /** The round that all but the settings, stances and notes are for. If the game has since been played on elsewhere, they have lapsed. */
  round: roundSchema,
  settings: settingsSchema,
  stances: stancesSchema.optional(),
  /** Who held each unit's seat, so that the command line pays the same people. Seats themselves are not exported. */
  claims: z
    .record(
      nameSchema,
      z.object({ player: z.string().max(200), name: z.string().max(200), discord: z.string().max(40).optional() }),
    )
    .optional(),
  notes: textSchema.optional(),
  deadline: timeSchema.nullable(),
  orders: z.array(orderRowSchema).max(LIMITS.units),
  posts: z.record(nameSchema, z.array(traceSchema)),
  queries: z.array(keptQuerySchema).max(LIMITS.units).optional(),
  ready: z.array(z.object({ side: nameSchema, battlegroup: z.union([z.literal(''), labelSchema]) })),
  amendments: heldAmendmentsSchema,
});
export type Pending = z.infer<typeof pendingSchema>;

/** What a game was exported with, if it was, less any order that does not fit its position. */
export function exportedWith(game: CampaignGame): Pending | undefined {
  const save = game.save();
  if (!('pending' in save)) return undefined;
  const { state } = game;
  const pending = validate(pendingSchema, save.pending, ['pending']);
  const orders = [...new Map(pending.orders.map((row) => [row.unit, row])).values()].filter(
    (row) => row.round === state.round && stillApplies(state, row) && (row.order?.unit ?? row.unit) === row.unit,
  );
  return { ...pending, orders };
}

/** An export's orders as the reader would have given them, so that the command line can resolve its round. */
export function exportedStatements({ orders }: Pending): Statement[] {
  return orders.map(({ unit, order, problem, warnings, text, words, by }) => {
    const post = { text: text ?? '', line: 1, author: by };
    return { unit, order: order ?? undefined, problem: problem ?? undefined, warnings, words, line: 1, post };
  });
}

/** The overrules and interludes that an export holds for its open round. */
export function exportedAmendments(game: CampaignGame): Pick<ResolveCommand, 'overrules' | 'interludes'> {
  const pending = exportedWith(game);
  if (pending?.round !== game.state.round) return {};
  const { overrules, interludes } = resolveCommand(game.state, [], pending.amendments);
  return { overrules, interludes };
}
