import { z } from 'zod';
import { MOST_TEXT_BYTES } from '../../formats/discord/attachments.ts';
import { LIMITS, nameSchema, textSchema } from '../../kernel/index.ts';
import { orderNoteSchema, orderSchema } from '../../rulesets/meta-campaign/order.ts';
import {
  COMMANDERS,
  doneSchema,
  hashSchema,
  idSchema,
  keySchema,
  labelSchema,
  ONLOOKERS,
  roundSchema,
  STAFF,
  timeSchema,
  type Route,
} from './route.ts';

export const MOST_READINGS = 50;
const readings = z.array(orderSchema).max(MOST_READINGS);

export const noteSchema = orderNoteSchema.extend({ readings: readings.optional() }).meta({ id: 'OrderNote' });
export const MOST_ROW_PICTURES = 10;
const pictures = z.array(hashSchema).max(MOST_ROW_PICTURES);
const words = z
  .array(z.object({ text: textSchema, as: z.enum(['order', 'aside', 'unread']) }).meta({ id: 'Word' }))
  .max(LIMITS.textLength)
  .optional()
  .describe('The text in runs, each with what became of it.');

export const orderRowSchema = z
  .object({
    unit: nameSchema,
    side: nameSchema,
    round: roundSchema,
    revision: z.int().min(1).max(1e9).describe("Counts the changes to this unit's order in this round."),
    order: orderSchema.nullable().describe('Null if the post was a problem, or the order was withdrawn.'),
    problem: noteSchema.nullable().describe('Why the post could not be followed, with its likely readings.'),
    warnings: z.array(noteSchema).describe('What reading the post found.'),
    source: z
      .enum(['player', 'taccom', 'gm', 'post'])
      .describe('Who gave it, or `post` if it was read from a channel.'),
    by: z.string().max(200).describe("The seat's name, or the post's author."),
    text: textSchema.nullable().describe('The words that it was read from.'),
    words,
    pictures,
    at: timeSchema,
  })
  .meta({ id: 'OrderRow' });
export type OrderRow = z.infer<typeof orderRowSchema>;

export const queryRowSchema = z
  .object({
    id: idSchema,
    round: roundSchema,
    side: nameSchema.nullable().describe("The side whose channel it came from, or null if it is the GM's alone."),
    battlegroup: z.string().max(200).nullable().describe('Null if it is for any of the side’s Tac-Coms.'),
    state: z.enum(['open', 'settled', 'dismissed']),
    author: z.string().max(200).nullable(),
    unit: nameSchema.nullable().describe('The unit that it may be for.'),
    rule: z.string().max(20).optional(),
    reason: textSchema.describe('Why it needs a person.'),
    readings: readings.describe('The orders that it may mean.'),
    text: textSchema.describe('The post.'),
    words,
    pictures,
    at: timeSchema.describe('When it was first read.'),
  })
  .meta({ id: 'QueryRow' });
export type QueryRow = z.infer<typeof queryRowSchema>;

const filing = {
  order: orderSchema.nullable().describe("Null withdraws the unit's order."),
  revision: z.int().min(0).optional().describe('The revision being replaced, 0 for none. Any other is a conflict.'),
  text: textSchema.optional().describe("By default, staff keep the row's text and a player clears it."),
  words,
  pictures: pictures.optional().describe("By default the row's pictures stay."),
  query: idSchema.optional().describe('An open query that this order settles. The row takes its post.'),
};
const filingSchema = z.strictObject({ unit: nameSchema, ...filing });
export type Filing = z.infer<typeof filingSchema>;

export const filedSchema = z.object({ rows: z.array(orderRowSchema), warnings: z.array(noteSchema) });
export type Filed = z.infer<typeof filedSchema>;

const MOST_PICTURES = 1000;
export const MOST_TEXTS = 1000;

const postsSchema = z.strictObject({
  round: roundSchema,
  text: z.string().max(LIMITS.fileBytes).describe('A channel as it was copied or exported, or one post.'),
  since: z
    .string()
    .max(200)
    .optional()
    .describe("An export's first message to read: an id, a link or a time. By default, from when the round opened."),
  until: z.string().max(200).optional().describe('The last message to read.'),
  utcOffset: z
    .int()
    .min(-720)
    .max(840)
    .optional()
    .describe('Minutes east of UTC of the clock that a copied channel is stamped by.'),
  pictures: z
    .record(z.string().max(2000), hashSchema)
    .refine(
      (given) => Object.keys(given).length <= MOST_PICTURES,
      `At most ${MOST_PICTURES} pictures are read at once.`,
    )
    .optional()
    .describe("Uploaded pictures to read, by the export's address for each."),
  texts: z
    .record(z.string().max(2000), z.string().max(MOST_TEXT_BYTES))
    .refine((given) => Object.keys(given).length <= MOST_TEXTS, `At most ${MOST_TEXTS} text files are read at once.`)
    .optional()
    .describe("The words of text attachments such as message.txt, by the export's address for each."),
  side: nameSchema.optional().describe("For the GM: whose map the pictures are of. The first side's by default."),
  preview: z.boolean().optional().describe('Say what would change, and change nothing.'),
  skip: z.array(nameSchema).max(LIMITS.units).optional().describe('Units whose posts here are turned down.'),
  take: z.array(nameSchema).max(LIMITS.units).optional().describe('Units whose `declined` posts are taken after all.'),
});
export type Posts = z.infer<typeof postsSchema>;

const postsReadSchema = z.object({
  rows: z.array(orderRowSchema).describe('The rows that the posts change.'),
  unchanged: z.array(z.string()).describe('Units whose posts had been read before, or were skipped.'),
  problems: z.array(noteSchema).describe("Posts that fit no one unit, or a unit that is not the caller's to order."),
  queries: z.array(queryRowSchema).describe('The queries that the posts add to the list.'),
  unlisted: z.int().describe('How many more the list had no room for.'),
  declined: z.array(orderRowSchema).describe('The rows that posts which were skipped before would make.'),
  unreadTexts: z
    .array(z.string())
    .optional()
    .describe("The addresses of the export's latest text attachments, less those among `texts`."),
  unreadPictures: z
    .array(z.string())
    .optional()
    .describe('The addresses of the pictures that the export saved for this round, less those among `pictures`.'),
  messages: z
    .object({ read: z.int(), leftOut: z.int(), summary: z.string() })
    .optional()
    .describe('How many of the messages belong to the round.'),
});
export type PostsRead = z.infer<typeof postsReadSchema>;

export const ORDER_ROUTES = {
  'GET /api/campaigns/:game/orders': {
    summary: "The open round's orders: the seat's own side's, or all of them for the GM",
    access: ONLOOKERS,
    reply: z.object({ round: roundSchema, rows: z.array(orderRowSchema) }),
  },
  'PUT /api/campaigns/:game/orders/:unit': {
    summary: "Give, amend or withdraw one unit's order. An illegal one is refused",
    access: COMMANDERS,
    limit: 'formBytes',
    body: z.strictObject({ round: roundSchema, key: keySchema.optional(), ...filing }),
    reply: filedSchema,
  },
  'POST /api/campaigns/:game/orders': {
    summary: 'Give many orders, all or none',
    access: COMMANDERS,
    limit: 'armyBytes',
    body: z.strictObject({
      round: roundSchema,
      key: keySchema.optional(),
      orders: z.array(filingSchema).min(1).max(LIMITS.units),
    }),
    reply: filedSchema,
  },
  'POST /api/campaigns/:game/posts': {
    summary: 'Read posts and file what they say, problems too. A post that was read before changes nothing',
    access: COMMANDERS,
    limit: 'fileBytes',
    body: postsSchema,
    reply: postsReadSchema,
  },
  'GET /api/campaigns/:game/queries': {
    summary: "The open round's queries, oldest first: the seat's own side's, or all of them for the GM",
    access: STAFF,
    reply: z.object({ round: roundSchema, queries: z.array(queryRowSchema) }),
  },
  'PATCH /api/campaigns/:game/queries': {
    summary: 'Dismiss some queries, or open them again',
    access: STAFF,
    limit: 'formBytes',
    body: z.strictObject({
      round: roundSchema,
      ids: z.array(idSchema).max(LIMITS.units),
      state: z.enum(['open', 'dismissed']),
    }),
    reply: doneSchema,
  },
  'PUT /api/campaigns/:game/ready': {
    summary: 'Mark a battlegroup ready, or not',
    access: STAFF,
    body: z.strictObject({
      round: roundSchema,
      side: nameSchema,
      battlegroup: labelSchema.nullable(),
      ready: z.boolean(),
    }),
    reply: doneSchema,
  },
} as const satisfies Record<string, Route>;
