import { describe, expect, test } from 'vitest';
import { readOrders, writeOrder } from './index.ts';
import { channel, FIELD, summary } from './testing/field.ts';

const listed = (line) => `FOX-1 dig in\n${line}\nFOX-2 hold`;
const OTHERS = { 'FOX-1': 'dig in', 'FOX-2': 'hold' };

describe('MC-49: a line that reads as a command is never passed over', () => {
  test.each([
    'BISON retreat',
    'BISON retreats',
    'BISON retreet',
    'BISON: fall back',
    'BISON will withdraw to the woods',
    'BISON go north',
    'BISON attack the bridge',
    'BISON atack the bridge',
    'BISON attack the hill',
  ])('"%s" is a problem, in a list or by itself', (line) => {
    expect(summary(listed(line))).toEqual({ ...OTHERS, BISON: '?' });
    expect(summary(channel(['ash', 'evening all'], ['ash', line]))).toEqual({ BISON: '?' });
  });

  test.each(['BISON dance the tango', 'BISON forward'])('"%s" is a problem only in a list of orders', (line) => {
    expect(summary(listed(line))).toEqual({ ...OTHERS, BISON: '?' });
    expect(summary(channel(['ash', listed(line)]))).toEqual({ ...OTHERS, BISON: '?' });
    expect(summary(channel(['ash', line]))).toEqual({});
  });

  test('one with a single meaning is followed', () => {
    expect(summary('BISON fire at will')).toEqual({ BISON: 'hold' });
  });

  test.each([
    ['BISON atack the bridge', ['BISON assault D3', 'BISON advance D3', 'BISON special atack the bridge']],
    ['BISON dance the tango', ['BISON hold', 'BISON special dance the tango']],
    ['BISON retreat', ['BISON hold']],
  ])('"%s" comes with its likely readings', (line, readings) => {
    const [problem] = readOrders(FIELD, line).problems;
    expect(problem.readings.map((order) => writeOrder(FIELD, order))).toEqual(readings);
  });
});

describe('MC-5: talk that starts with a callsign cancels no order', () => {
  test.each([
    'BISON is my favourite unit',
    'BISON are you going to D4?',
    'BISON got wrecked last round',
    'BISON got wrecked',
    'BISON retreated',
    'BISON retreat?',
    'BISON should retreat',
    'BISON for the win',
    'BISON fire at will',
  ])('"%s" is passed over', (line) => {
    expect(summary(`BISON assault E3\n${line}`)).toEqual({ BISON: 'assault E3' });
    expect(summary(channel(['ash', 'BISON assault E3'], ['ash', line]))).toEqual({ BISON: 'assault E3' });
  });

  test('a strange line is queried, and the order stands', () => {
    expect(summary('BISON assault E3\nBISON dance the tango')).toEqual({ BISON: 'assault E3', nobody: '?' });
  });

  test("a command replaces its author's own order, and nobody else's", () => {
    const after = (author) => summary(channel(['ash', 'BISON assault E3'], [author, 'BISON retreat']));
    expect(after('ash')).toEqual({ BISON: '?' });
    expect(after('birch')).toEqual({ BISON: 'assault E3' });
  });
});
