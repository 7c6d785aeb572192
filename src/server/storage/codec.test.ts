import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { jsonColumn } from './codec.ts';

const column = jsonColumn(
  'things.data',
  z.strictObject({
    name: z.string().max(3).regex(/^\w+$/),
    place: z.union([z.strictObject({ x: z.number().max(9) }), z.strictObject({ tile: z.string() })]),
  }),
);

describe('a column of JSON', () => {
  test.each([
    ['within its limits', { name: 'abc', place: { x: 1 } }],
    ['past its limits', { name: 'a longer name', place: { x: 10 } }],
    ['with fields that the schema lacks', { later: true, name: 'abc', place: { tile: 'A1', level: 2 } }],
  ])('gives back a value %s as it was written', (_, value) => {
    expect(JSON.stringify(column.read(column.write(value)))).toBe(JSON.stringify(value));
  });

  test.each([
    ['{"name":7,"place":{"x":1}}', 'things.data: name: '],
    ['{"name":"too long","place":{"x":"1"}}', 'things.data: place'],
    ['{"name":"abc"}', 'things.data: place: '],
    ['null', 'things.data: the value: '],
    ['{"token":"secret', /things\.data: it is not JSON\.$/],
  ])('says where %s is damaged', (text, message) => {
    expect(() => column.read(text)).toThrow(message);
  });
});
