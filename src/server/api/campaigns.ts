import { z } from 'zod';
import { nameSchema, pointSchema, type LogLine } from '../../kernel/index.ts';
import { commandSchema, interludeSchema, overruleSchema } from '../../rulesets/meta-campaign/commands.ts';
import type { CampaignEvent, Narrated } from '../../rulesets/meta-campaign/events.ts';
import { payoutSchema } from '../../rulesets/meta-campaign/data/season.ts';
import { TEMPLATE_FIELDS, type Campaign } from '../../rulesets/meta-campaign/state.ts';
import {
  described,
  doneSchema,
  GAME_ROLES,
  GM,
  guarded,
  idSchema,
  keySchema,
  labelSchema,
  ONLOOKERS,
  revisionsSchema,
  roundSchema,
  timeSchema,
  type Route,
} from './route.ts';
import { seatSchema } from './seats.ts';

const view = described<Campaign>('A position, as the seat knows it.');
const lines = z.array(described<LogLine>('An event in words, with its working.'));
const lookingAs = z.object({
  as: z.string().max(40).optional().describe('For the GM: a side to look as, or `@spectator`.'),
});

export const settingsSchema = z.strictObject({
  fieldNames: z
    .record(z.string().min(1).max(80), z.enum(TEMPLATE_FIELDS))
    .describe("The campaign's own names for the order template's fields."),
  places: z
    .array(z.strictObject({ name: z.string().min(1).max(80), at: pointSchema }))
    .max(1000)
    .optional()
    .describe("Names that orders can use for places, besides the map's own. Every seat can read them."),
  payout: payoutSchema.optional().describe("The GM's changes to the payout's rules."),
  lineUp: z
    .array(z.strictObject({ table: pointSchema, map: pointSchema }))
    .max(2)
    .optional()
    .describe('Spots that are known both on a Tabletop Simulator table and on the map. Only the GM can read them.'),
});
export type Settings = z.infer<typeof settingsSchema>;

const statusSchema = z.object({
  id: idSchema,
  title: z.string(),
  briefing: z.string().nullable(),
  round: roundSchema.describe('The round that is open.'),
  attempt: z.int(),
  firstRound: roundSchema.describe('The earliest round on record.'),
  result: z.object({ winner: z.string().nullable(), reason: z.string() }).nullable(),
  deadline: timeSchema.nullable(),
  locked: z.boolean().describe('The deadline has passed, so only the GM can change orders.'),
  ready: z.array(z.object({ side: z.string(), battlegroup: z.string().nullable() })),
  dice: z.object({
    commitment: z.string().describe("The seed's hash."),
    hash: z.string().describe("The hash of the open round's key."),
    seed: z.string().nullable().describe('Null until the campaign ends.'),
  }),
  settings: settingsSchema,
  seat: seatSchema.describe('The seat that the caller is using.'),
  units: z.array(z.string()).optional().describe('For a player, every unit that the seat commands.'),
  next: idSchema.optional().describe('The campaign that the survivors have gone on to.'),
  cursor: z.int().describe('Where live updates go on from.'),
});
export type CampaignStatus = z.infer<typeof statusSchema>;

const notices = lines.describe("What the seat learned of the GM's commands while the round was open.");
const stories = z.array(described<Narrated>("One of the notices that is the GM's story, with its picture."));
const positionSchema = z.object({ view, notices, stories });
export type CampaignPosition = z.infer<typeof positionSchema>;

const diceSchema = z.object({ attempt: z.int(), hash: z.string(), key: z.string() });

const replaySchema = z.object({
  round: roundSchema,
  dice: diceSchema,
  entered: z.boolean().describe('Some of its dice were thrown at a real table.'),
  before: view,
  seen: z.array(described<CampaignEvent>('An event, as the seat learned of it.')),
  after: view,
});
export type RoundReplay = z.infer<typeof replaySchema>;

export const amendmentsSchema = z.object({
  overrules: z.record(nameSchema, overruleSchema),
  interludes: z.array(interludeSchema).max(1000),
});

export const interludeIdSchema = z.string().regex(/^[\w-]{1,64}$/);

const tickSchema = z.string().regex(/^[0-9a-f]{16}$/);
export const ticksSchema = z.array(tickSchema).max(20_000);

const draftSchema = amendmentsSchema
  .extend({
    interludeIds: z.array(interludeIdSchema).describe('The id of each interlude, in the same order.'),
    round: roundSchema,
    stale: z.array(z.object({ unit: z.string(), reason: z.string() })).describe('Overrules to look at again.'),
    ticks: ticksSchema.describe('The keys of the matters that the GM has looked at and let stand.'),
    result: z
      .object({
        id: idSchema,
        resolvedAt: timeSchema,
        outOfDate: z.boolean().describe('An order, an overrule or the position has changed since.'),
      })
      .nullable()
      .describe('Null until the round is first resolved.'),
  })
  .meta({ id: 'Draft' });
export type Draft = z.infer<typeof draftSchema>;

const playedRoundSchema = z.object({
  round: roundSchema,
  publishedAt: timeSchema.nullable().describe('Null if it was played before the campaign came to this server.'),
  withdrawn: z.boolean().describe('It was rolled back.'),
  dice: diceSchema,
});
export type PlayedRound = z.infer<typeof playedRoundSchema>;

const recordSchema = z.array(z.object({ round: roundSchema, lines }));
export type UnitRecord = z.infer<typeof recordSchema>;

const created = z.object({ id: idSchema });
const thisRound = z.strictObject({ round: roundSchema });

export const CAMPAIGN_ROUTES = {
  'POST /api/campaigns': {
    summary: 'Start a campaign from a bundled scenario',
    access: ['host'],
    body: z.strictObject({ scenario: labelSchema }),
    reply: created,
  },
  'POST /api/campaigns/import': {
    summary:
      "Start a campaign from a form's `file` (a scenario, a save or an export) and, for a scenario, its `picture`",
    access: ['host'],
    upload: 'form',
    reply: created,
  },
  'GET /api/campaigns/:game': { summary: 'How the campaign stands', access: GAME_ROLES, reply: statusSchema },
  'GET /api/campaigns/:game/view': {
    summary: 'The position, as the seat knows it',
    access: ONLOOKERS,
    query: lookingAs,
    reply: positionSchema,
  },
  'GET /api/campaigns/:game/revisions': {
    summary: 'The revision of each thing that two people can edit, by id',
    access: GM,
    reply: revisionsSchema,
  },
  'PATCH /api/campaigns/:game/settings': {
    summary: 'Change some settings',
    access: GM,
    limit: 'formBytes',
    body: settingsSchema.partial().extend(guarded),
    reply: settingsSchema,
  },
  'PUT /api/campaigns/:game/deadline': {
    summary: "Set or lift the open round's deadline. A time in the past locks orders now",
    access: GM,
    body: thisRound.extend({ deadline: timeSchema.nullable(), ...guarded }),
    reply: doneSchema,
  },
  'POST /api/campaigns/:game/commands': {
    summary: 'Edit the position, change the rules or end the campaign, all or none. `resolve` is refused: use a draft',
    access: GM,
    limit: 'armyBytes',
    body: thisRound.extend({
      key: keySchema.optional(),
      commands: z.array(commandSchema).min(1).max(1000),
      ...guarded,
    }),
    reply: doneSchema,
  },
  'GET /api/campaigns/:game/draft': { summary: "The open round's draft", access: GM, reply: draftSchema },
  'PATCH /api/campaigns/:game/draft': {
    summary: "Set or, with null, lift some units' overrules and some interludes, or replace all the interludes",
    access: GM,
    limit: 'armyBytes',
    body: thisRound.extend({
      overrules: z.record(nameSchema, overruleSchema.nullable()).optional(),
      interludes: amendmentsSchema.shape.interludes.optional(),
      interludesById: z
        .record(interludeIdSchema, interludeSchema.nullable())
        .optional()
        .describe('A new id, of your choosing, adds an interlude after the others.'),
      ticks: z
        .record(tickSchema, z.boolean())
        .optional()
        .describe('Ticks matters off by their keys, or with false, back on.'),
      ...guarded,
    }),
    reply: draftSchema,
  },
  'POST /api/campaigns/:game/draft': {
    summary: 'Resolve the round in private',
    access: GM,
    body: thisRound,
    reply: draftSchema,
  },
  'GET /api/campaigns/:game/draft/replay': {
    summary: 'The draft, event by event',
    access: GM,
    query: lookingAs,
    reply: replaySchema,
  },
  'GET /api/campaigns/:game/draft/files/:file': {
    summary: "The draft's report or one of its maps",
    access: GM,
    query: lookingAs,
    reply: 'file',
  },
  'POST /api/campaigns/:game/publish': {
    summary: 'Publish the draft with this id, unless it is out of date, and open the next round',
    access: GM,
    body: thisRound.extend({ draft: idSchema, deadline: timeSchema.optional().describe("The next round's.") }),
    reply: z.object({ round: roundSchema.describe('The round now open.') }),
  },
  'POST /api/campaigns/:game/rollback': {
    summary: 'Withdraw this round, the last one published, and open it again with its orders and new dice',
    access: GM,
    body: thisRound,
    reply: doneSchema,
  },
  'GET /api/campaigns/:game/rounds': {
    summary: 'The published rounds and their dice keys, oldest first',
    access: ONLOOKERS,
    reply: z.array(playedRoundSchema),
  },
  'GET /api/campaigns/:game/rounds/:round/replay': {
    summary: 'A published round, event by event',
    access: ONLOOKERS,
    query: lookingAs,
    reply: replaySchema,
  },
  'GET /api/campaigns/:game/rounds/:round/files/:file': {
    summary: "A published round's report or one of its maps",
    access: ONLOOKERS,
    query: lookingAs,
    reply: 'file',
  },
  'GET /api/campaigns/:game/units/:unit/record': {
    summary: 'What a unit did and suffered, round by round',
    access: ONLOOKERS,
    query: lookingAs,
    reply: recordSchema,
  },
  'GET /api/campaigns/:game/export': {
    summary: 'The whole campaign, secrets too, in one file',
    access: GM,
    reply: 'file',
  },
} as const satisfies Record<string, Route>;
