import { InputError } from '../../kernel/index.ts';

/** SQLite reports a quota or a limit on a file's size as a failed write. The number is PostgreSQL's. */
const DISK_FULL = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMOPEN|SHMSIZE)|ENOSPC|EDQUOT|EFBIG|53100)$/;

export const isDiskFull = (error: unknown): boolean => DISK_FULL.test(String((error as { code?: unknown }).code));

/** For a server that could not start. */
export function noRoomFor(database: string): InputError {
  return new InputError(
    `The disk is full or takes no more, so ${database} cannot be written. Nothing in it is lost. Make room, and start again.`,
  );
}
