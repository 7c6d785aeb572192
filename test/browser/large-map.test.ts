import { expect } from 'vitest';
import { wideMap } from '../../src/platform/testing/pictures.ts';
import { browserTest } from './support/index.ts';

const SCENARIO = `
ruleset: meta-campaign
map: { columns: 14, rows: 6 }
sides: [{ id: armco }, { id: raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B2 }
  - { id: LURKER, side: raiders, type: infantry, at: N6 }
`;

browserTest(
  "a phone draws a large map's picture from its panes, and never fetches it whole",
  async ({ server, open }) => {
    const campaign = await server.campaign(SCENARIO, await wideMap());
    const page = await open(await campaign.invite({ role: 'player', unit: 'ALPHA' }), { phone: true });

    const shareOfRed = (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return (
        data.filter((red, index) => index % 4 === 0 && red > 100 && data[index + 1] < 30).length / (data.length / 4)
      );
    };
    await expect.poll(() => page.locator('.map-surface canvas').evaluate(shareOfRed)).toBeGreaterThan(0.2);
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const pictures = fetched.filter((address) => address.includes('/pictures/'));
    expect(pictures.length).toBeGreaterThan(1);
    expect(pictures.filter((address) => !address.includes('/panes'))).toEqual([]);
  },
);
