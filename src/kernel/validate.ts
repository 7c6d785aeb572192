import { z } from 'zod';
import { InputError, type DataPath } from './errors.ts';
import { listWords, unknownWord } from './words.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
};

function shown(value: unknown): string {
  if (value === null) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a set of fields';
  return typeof value === 'number' ? String(value) : JSON.stringify(value).slice(0, 60);
}

/** Words zod's findings for someone who is editing a file by hand. */
const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'This is missing.';
  switch (issue.code) {
    case 'unrecognized_keys':
      return unknownWord('field', issue.keys[0] ?? '', issue.inst instanceof z.ZodObject ? keysOf(issue.inst) : []);
    case 'invalid_value':
      return typeof issue.input === 'string'
        ? unknownWord('choice', issue.input, issue.values.map(String))
        : `Expected ${listWords(issue.values.map(String), 'or')}, but found ${shown(issue.input)}.`;
    case 'invalid_type':
      return `Expected ${KINDS[issue.expected] ?? issue.expected}, but found ${shown(issue.input)}.`;
    case 'invalid_union':
      return issue.input === null ? 'This is empty. Give it a value, or leave it out.' : undefined;
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
    default:
      return undefined;
  }
};

const keysOf = (schema: z.ZodObject) => Object.keys(schema.shape);

function bound(side: string, limit: number | bigint, origin: string): string {
  if (origin === 'string') return `This must have ${side} ${limit} ${limit === 1 ? 'character' : 'characters'}.`;
  if (origin === 'array') return `This must have ${side} ${limit} ${limit === 1 ? 'entry' : 'entries'}.`;
  return `This must be ${side} ${limit}.`;
}

/** The one finding most worth telling. A misspelled field comes first, since it also makes the right one look missing. */
function firstMistake(issues: readonly z.core.$ZodIssue[], above: DataPath): InputError {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) return new InputError('This is not valid.', above);
  const path = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys') return new InputError(issue.message, [...path, ...issue.keys.slice(0, 1)]);
  if (issue.code === 'invalid_key') return firstMistake(issue.issues, path);
  if (issue.code === 'invalid_union') {
    const rightShape = issue.errors.filter((branch) =>
      branch.every((inner) => inner.code !== 'invalid_type' || inner.path.length > 0),
    );
    const [closest] = rightShape.sort((a, b) => a.length - b.length);
    if (closest) return firstMistake(closest, path);
  }
  return new InputError(issue.message, path);
}

const AT_FIRST_MISTAKE: z.core.ParseContextInternal<z.core.$ZodIssue> = { error: plainWords, abortEarly: true };
const MOST_VALUES_SEARCHED = 50_000;

function isSmall(data: unknown): boolean {
  const waiting = [data];
  let left = MOST_VALUES_SEARCHED;
  while (waiting.length > 0) {
    const value = waiting.pop();
    const inner: unknown[] = typeof value === 'object' && value !== null ? Object.values(value) : [];
    if ((left -= inner.length) < 0) return false;
    for (const each of inner) waiting.push(each);
  }
  return true;
}

/** Checks data against a schema, and throws an `InputError` for the first mistake. `path` is where the data sits in its file. */
export function validate<T>(schema: z.ZodType<T>, data: unknown, path: DataPath = []): T {
  const parsed = schema.safeParse(data, AT_FIRST_MISTAKE);
  if (parsed.success) return parsed.data;
  // All the mistakes in a million empty entries would not fit in memory.
  const thorough = isSmall(data) && schema.safeParse(data, { error: plainWords }).error;
  throw firstMistake((thorough || parsed.error).issues, path);
}

/** `units[2].type`. */
export function describePath(path: DataPath): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at ? '.' : ''}${String(key)}`)).join('');
}
