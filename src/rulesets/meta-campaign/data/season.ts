import { z } from 'zod';
import { idSchema, LIMITS } from '../../../kernel/index.ts';

/** What a scenario says of the season that it is part of. None of it touches play, so none of it is in the position. */

const count = z.int().min(0).max(1e9);
const name = z.string().max(200);
const rate = (what: string) => z.number().min(-1e6).max(1e6).describe(what);

/** What a player is paid, in the community's own currency (MC-74). */
export const payoutSchema = z
  .strictObject({
    currency: z.string().trim().min(1).max(40).describe('What the pay is counted in.'),
    mission: rate('For taking part.'),
    round: rate('For each round attended.'),
    damage: rate('For each FS or Hit taken from the enemy.'),
    kill: rate('For each kill.'),
    assist: rate('For each assist.'),
    survivor: rate('For each unit that came through.'),
    loss: rate('For each unit that was destroyed.'),
    objective: rate("For each objective that the player's side holds."),
    victory: rate("If the player's side won."),
    leastAttendance: z.number().min(0).max(100).describe('The percentage of rounds to attend, to be paid at all.'),
    most: z.number().min(0).max(1e9).describe('The most that one player is paid. 0 sets no limit.'),
  })
  .partial();
export type PayoutRules = Required<z.infer<typeof payoutSchema>>;

const deeds = { damage: count, kills: count, assists: count };

const fallenSchema = z.strictObject({
  id: idSchema,
  side: idSchema,
  type: name.describe("Its type's name."),
  battlegroup: name.optional(),
  player: name.optional(),
  mission: z.string().max(1000).describe("The campaign's title."),
  round: count.optional(),
  tile: name.optional(),
  by: name.optional().describe('What destroyed it.'),
  aboard: name.optional().describe('The transport that it was lost with.'),
  ...deeds,
});
export type Fallen = z.infer<typeof fallenSchema>;

const veteranSchema = z.strictObject({ id: idSchema, missions: count, ...deeds });

const careerSchema = z.strictObject({
  player: name,
  missions: count,
  due: count.describe('The rounds in which an order was due.'),
  attended: count,
  lost: count,
  ...deeds,
});
export type Career = z.infer<typeof careerSchema>;

const MOST_RECORDS = LIMITS.units * 10;

export const pastSchema = z.strictObject({
  side: idSchema.describe('The side whose records these are.'),
  missions: z.array(z.strictObject({ title: z.string().max(1000), rounds: count, won: z.boolean() })).max(1000),
  players: z.array(careerSchema).max(MOST_RECORDS),
  veterans: z.array(veteranSchema).max(MOST_RECORDS),
  fallen: z.array(fallenSchema).max(MOST_RECORDS),
});
export type Past = z.infer<typeof pastSchema>;
