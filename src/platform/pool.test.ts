import { afterAll, expect, test, vi } from 'vitest';
import { InputError } from '../kernel/index.ts';
import { Pool } from './pool.ts';

const pool = new Pool(new URL('./testing/tasks.ts', import.meta.url), 1);
afterAll(() => pool.close());

test('a task runs in another thread', async () => {
  expect(await pool.run('double', 21)).toEqual({ doubled: 42, isMainThread: false });
});

test("a user's mistake is still one when it comes back, and a fault of ours is not", async () => {
  await expect(pool.run('complain', 'No such unit.')).rejects.toEqual(new InputError('No such unit.'));
  await expect(pool.run('crash', null)).rejects.not.toBeInstanceOf(InputError);
});

test('a task that never ends is stopped, and the next one runs', async () => {
  const strict = new Pool(new URL('./testing/tasks.ts', import.meta.url), 1, 60);
  await strict.run('double', 1);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const spinning = strict.run('spin', null);
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await expect(spinning).rejects.toThrow(/more than 60 seconds, so it was stopped/);
  expect((await strict.run('double', 2)).doubled).toBe(4);
  await strict.close();
});

test('a worker that cannot be loaded fails its task', async () => {
  const broken = new Pool(new URL('./testing/absent.ts', import.meta.url), 1);
  await expect(broken.run('double', 1)).rejects.toThrow(/absent/);
  await broken.close();
});
