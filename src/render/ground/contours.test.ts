import { expect, test } from 'vitest';
import { legs } from '../../geometry/index.ts';
import { contoursOf } from './contours.ts';

const ringsOf = (rows, level = 0.5) => contoursOf(Float32Array.from(rows.join(''), Number), rows[0].length, level);
const areaOf = (ring) => legs([...ring, ring[0]]).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0);

test('a ring crosses between samples where the level is reached', () => {
  // prettier-ignore
  expect(ringsOf(['000', '040', '000'], 3)).toEqual([[[0.75, 1], [1, 0.75], [1.25, 1], [1, 1.25]]]);
});

test('a hole runs the other way, and samples that touch only at a corner are apart', () => {
  expect(ringsOf(['00000', '01110', '01010', '01110', '00000']).map(areaOf)).toEqual([8.5, -0.5]);
  expect(ringsOf(['0000', '0100', '0010', '0000']).map(areaOf)).toEqual([0.5, 0.5]);
});

test('a region that runs off the edge is closed there, and level ground has no ring', () => {
  const [ring, ...others] = ringsOf(['1111', '1111', '1111', '1111']);
  expect([areaOf(ring), others]).toEqual([7, []]);
  expect(ringsOf(['000', '000', '000'])).toEqual([]);
});
