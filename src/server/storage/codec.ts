import { z } from 'zod';
import { describePath } from '../../kernel/index.ts';

/** How the values of a column of JSON become its text, and come back. */
export interface Codec<T> {
  write: (value: T) => string;
  read: (text: string) => T;
}

/**
 * A value must have its schema's shape: each field there, and of its type. It need not be within the limits that the schema sets for
 * a request, since what one release stored must open in the next. It comes back as it was written, with any field that the schema lacks.
 */
export function jsonColumn<T>(column: string, schema: z.ZodType<T>): Codec<T> {
  let compiled: z.ZodType<T> | undefined;
  const damaged = (reason: string) => new Error(`The database is damaged, in ${column}: ${reason}`);
  return {
    write: (value) => JSON.stringify(value),
    read(text) {
      let value: unknown;
      try {
        value = JSON.parse(text);
      } catch {
        // The parser would quote the text, which may hold a webhook's token.
        throw damaged('it is not JSON.');
      }
      const isValid: boolean = z.validate((compiled ??= z.compile(schema)), value);
      const fault = isValid ? undefined : schema.safeParse(value).error?.issues.find(isMisshapen);
      if (fault) throw damaged(`${describePath(fault.path) || 'the value'}: ${fault.message}.`);
      return value as T;
    },
  };
}

function isMisshapen(issue: z.core.$ZodIssue): boolean {
  if (issue.code === 'invalid_union') return issue.errors.every((branch) => branch.some(isMisshapen));
  return issue.code === 'invalid_type' || issue.code === 'invalid_value';
}

/** One of a ruleset's structures, which is checked only in outline. Replaying the game is what proves the rest. */
export function outlined<T>(outline: z.ZodRawShape): z.ZodType<T> {
  return z.object(outline) as z.ZodType as z.ZodType<T>;
}
