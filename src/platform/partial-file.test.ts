import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { workspace } from '../../test/support/cli.ts';
import { writeWhole } from './files.ts';

/** A process that has written half of a file, and waits. */
async function halfway(path) {
  const script = `
    import { writeFileSync } from 'node:fs';
    import { writeAside } from ${JSON.stringify(import.meta.url.replace('.test', ''))};
    await writeAside(${JSON.stringify(path)}, async (partial) => {
      for (const file of [partial, partial + '-journal']) writeFileSync(file, 'half');
      console.log('halfway');
      await new Promise(() => setInterval(() => null, 1000));
    });`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type', 'module', '--eval', script]);
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  return async (signal) => {
    child.kill(signal);
    return (await once(child, 'exit'))[1];
  };
}

describe.skipIf(process.platform === 'win32')('a file that is being written', () => {
  test('goes when its writer is interrupted, which still ends by that signal', async () => {
    const { folder, path } = workspace();
    const end = await halfway(path('monday.db'));
    expect(await end('SIGINT')).toBe('SIGINT');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('stays while its writer lives, and goes with the next write once it has been killed', async () => {
    const { folder, path } = workspace();
    const end = await halfway(path('monday.db'));
    await writeWhole(path('tuesday.db'), '');
    expect(readdirSync(folder)).toHaveLength(3);
    await end('SIGKILL');
    await writeWhole(path('tuesday.db'), '');
    expect(readdirSync(folder)).toEqual(['tuesday.db']);
  });
});

test("another machine's or an earlier release's goes after an hour, and another program's never", async () => {
  const ours = ['a.db.0123456789abcdef.part', 'b.db.sandtable-00000000-1-00000000.part'];
  const kept = ['a.db.part', 'c.db.0123456789abcdef.part'];
  const { folder, path } = workspace(Object.fromEntries([...ours, ...kept].map((name) => [name, ''])));
  await writeWhole(path('a.db'), '');
  expect(readdirSync(folder)).toHaveLength(5);
  for (const name of [...ours, ...kept]) utimesSync(path(name), 0, 0);
  await writeWhole(path('a.db'), '');
  expect(readdirSync(folder).sort()).toEqual(['a.db', ...kept]);
});
