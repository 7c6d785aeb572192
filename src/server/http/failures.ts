import { describePath, InputError } from '../../kernel/index.ts';
import type { Failure } from '../api/index.ts';
import { Declined } from '../failure.ts';
import { isDiskFull } from '../storage/disk-full.ts';

/** A database that is busy, failing or out of reach. The numbers are PostgreSQL's classes. */
const UNAVAILABLE = /^(SQLITE_(BUSY|IOERR|READONLY|CANTOPEN)|ECONN|EPIPE|ETIMEDOUT|08|53|57P)/;

/** What to tell the caller of whatever was thrown. A fault of ours gives no detail away. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Declined) return error.failure;
  if (error instanceof InputError) {
    const where = error.name === 'InputError' && error.path.length > 0 ? `${describePath(error.path)}: ` : '';
    return { error: 'invalid', message: where + error.message };
  }
  const {
    code = '',
    statusCode = 500,
    message = '',
  } = error as { code?: string; statusCode?: number; message?: string };
  if (isDiskFull(error)) {
    return {
      error: 'disk-full',
      message: "The server's disk is full or takes no more, so this was not saved. Nothing earlier is lost.",
    };
  }
  if (UNAVAILABLE.test(code) || /^Connection terminated|^timeout exceeded when trying to connect/.test(message)) {
    return { error: 'unavailable', message: 'The server cannot use its database just now. Try again shortly.' };
  }
  if (statusCode === 413) return { error: 'too-large', message: 'This is larger than the server takes.' };
  if (statusCode === 404) return { error: 'not-found', message: 'There is nothing at this address.' };
  if (statusCode < 500) return { error: 'invalid', message: `The request could not be read: ${message}` };
  return { error: 'internal', message: 'Something went wrong on the server. Its host can see what.' };
}
