import { z } from 'zod';
import { InputError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { idSchema, nameSchema, requireWord, textSchema } from './scenario.ts';
import { validate } from './validate.ts';

/** A series is a campaign of skirmishes, in which each battle's file says what follows from its result. */

const MOST_BATTLES = 50;
const fields = z.record(z.string(), z.unknown());
const title = z.string().max(200);

const outcomeSchema = z.strictObject({
  winner: idSchema.optional().describe('If this side wins.'),
  drawn: z.literal(true).optional().describe('If neither does.'),
  destroyed: idSchema.optional().describe('If this unit is destroyed.'),
  survived: idSchema.optional().describe('If this unit is not.'),
  story: textSchema.optional().describe("Told at the end, and at the head of the next battle's briefing."),
  next: nameSchema.optional().describe('The next battle, in place of the usual one.'),
  first: idSchema.optional().describe('The side that starts it.'),
  rounds: z.int().min(1).max(1000).optional().describe('Its last round.'),
  add: z.array(fields).max(LIMITS.skirmishUnits).optional().describe('Units that join it.'),
  remove: z.array(idSchema).max(LIMITS.skirmishUnits).optional().describe('Units that miss it.'),
  change: z
    .record(nameSchema, fields)
    .optional()
    .describe("New values for its units' fields. Null takes a field away."),
});
export type Outcome = z.infer<typeof outcomeSchema>;

const resultsSchema = z.array(z.strictObject({ title, winner: idSchema.nullable() })).max(1000);

export const seriesSchema = z
  .strictObject({
    title: title.optional().describe("The campaign's name. A later battle takes it from the one before."),
    battle: z.int().min(1).max(1001).optional().describe("This battle's number. 1 by default."),
    of: z.int().min(1).max(1000).optional().describe('How many battles are played in all.'),
    next: nameSchema.optional().describe('The next battle: a bundled scenario, or one of "battles".'),
    outcomes: z
      .array(outcomeSchema)
      .max(MOST_BATTLES)
      .optional()
      .describe('Each that comes true takes effect, in order.'),
    battles: z
      .record(nameSchema, fields)
      .refine((held) => Object.keys(held).length <= MOST_BATTLES, `A file holds at most ${MOST_BATTLES} later battles.`)
      .optional()
      .describe('Later battles by name, each a whole scenario.'),
    results: resultsSchema.optional().describe('The battles before this one. Sandtable writes it.'),
  })
  .describe('Links this battle to the next of a campaign.');
export type Series = z.infer<typeof seriesSchema>;

/** The series of a scenario's file, or of a game's scenario. It is kept out of the state, where it would show a seat what is to come. */
export function seriesOf(scenario: object): Series | undefined {
  return 'series' in scenario && scenario.series !== undefined
    ? validate(seriesSchema, scenario.series, ['series'])
    : undefined;
}

/** A series with its sides and units spelled as the battle spells them. Throws if it names one that is not there. */
export function spelledOut(series: Series, sides: readonly string[], units: readonly string[]): Series {
  const outcomes = series.outcomes?.map((outcome, index) => {
    const path = ['series', 'outcomes', index];
    if (outcome.winner !== undefined && outcome.drawn) {
      throw new InputError('A battle is won or drawn, not both. Write two outcomes.', [...path, 'drawn']);
    }
    const spelled = { ...outcome };
    for (const field of ['winner', 'first', 'destroyed', 'survived'] as const) {
      const typed = outcome[field];
      const [what, valid] = field === 'winner' || field === 'first' ? ['side', sides] : ['unit', units];
      if (typed !== undefined) spelled[field] = requireWord(what, typed, valid, [...path, field]);
    }
    return spelled;
  });
  return outcomes ? { ...series, outcomes } : series;
}
