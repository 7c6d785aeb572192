// Loaded into a server with --import. It counts what is sent to PostgreSQL, and answers any message with the counts since the last.
import pg from 'pg';

const zero = () => ({ statements: 0, locks: 0, underLock: 0, lockMilliseconds: 0, longestLock: 0 });
let counts = zero();
const lockedAt = new WeakMap();

const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (text, ...rest) {
  counts.statements++;
  if (lockedAt.has(this)) counts.underLock++;
  const answer = query.call(this, text, ...rest);
  if (/^update "games" set "round" = "round"/.test(text) && !lockedAt.has(this)) {
    counts.locks++;
    lockedAt.set(this, performance.now());
  } else if (/^(commit|rollback)$/.test(text) && lockedAt.has(this)) {
    const since = lockedAt.get(this);
    lockedAt.delete(this);
    const release = () => {
      counts.lockMilliseconds += performance.now() - since;
      counts.longestLock = Math.max(counts.longestLock, performance.now() - since);
    };
    answer.then(release, release);
  }
  return answer;
};

process.on('message', () => {
  process.send(counts);
  counts = zero();
});
process.channel.unref();
