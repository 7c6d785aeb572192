import { expect, test } from 'vitest';
import { AS_PICTURE, campaignOn, onEachDatabase, PICTURE, SCENARIO } from './support/index.ts';

const file = SCENARIO.replace('type: infantry, at: N6', 'type: light-mech, at: N6');

onEachDatabase((shared) => {
  test("a type's art reaches a side once it has seen one, is drawn in its reports, and travels with an export", async () => {
    const { gm, player, spectator, command, publish } = await campaignOn(shared.server, { file });
    const { hash } = await gm.call('POST', 'G/pictures', PICTURE, AS_PICTURE);
    await command({ type: 'set-art', unitType: 'light-mech', picture: hash });
    await expect(player.get(`G/pictures/${hash}`)).rejects.toThrow(/no such picture/);
    expect(JSON.stringify(await player.get('C/view'))).not.toContain(hash);

    await command({ type: 'move-unit', unit: 'LURKER', to: 'B4' });
    expect(await player.get(`G/pictures/${hash}`)).toEqual(PICTURE);
    await expect(spectator.get(`G/pictures/${hash}`)).rejects.toThrow(/no such picture/);

    await publish();
    const save = await gm.get('C/export');
    const copy = await campaignOn(shared.server, { file: JSON.stringify(save) });
    const bare = await campaignOn(shared.server, { file: JSON.stringify({ ...save, pictures: {} }) });
    expect(await copy.player.get(`G/pictures/${hash}`)).toEqual(PICTURE);
    const [drawn, undrawn] = await Promise.all(
      [copy, bare].map((one) => one.player.get('C/rounds/1/files/result.png')),
    );
    expect(drawn.equals(undrawn)).toBe(false);
  });

  test('art that was never uploaded, or is too heavy for a phone, is refused', async () => {
    const { gm, command } = await campaignOn(shared.server);
    const heavy = await gm.call('POST', 'G/pictures', Buffer.concat([PICTURE, Buffer.alloc(2 ** 20)]), AS_PICTURE);
    const use = (picture) => command({ type: 'set-art', unitType: 'infantry', picture });
    await expect(use('0'.repeat(64))).rejects.toThrow(/Upload it first/);
    await expect(use(heavy.hash)).rejects.toThrow(/at most 1 MB/);
  });
});
