import { describe, expect, test } from 'vitest';
import { REFEREE } from '../../kernel/index.ts';
import { campaign, resolved, unit } from '../report/testing/round.ts';
import { attendanceOf, chronicleOf, rollCallOf } from './index.ts';

const first = (game, seat = REFEREE) => chronicleOf(game.rounds[0], seat);

describe.each(['wiki', 'v5'])('in the %s edition', (edition) => {
  test('MC-72: an order that was sent is attendance, legal or not, and one that the GM imposed is not', () => {
    const names = ['SENT', 'WRONG', 'MUTE', 'FORCED'];
    const game = campaign(
      names.map((id, index) => unit(`${id} armco infantry A${index + 1}`)),
      { edition },
    );
    const overrules = { FORCED: { order: { unit: 'FORCED', type: 'hold' } } };
    resolved(game, 'SENT hold\nWRONG bombard F5', { overrules });
    expect(rollCallOf(game.rounds[0])).toEqual({ SENT: 'sent', WRONG: 'sent', MUTE: 'silent', FORCED: 'silent' });
    expect(rollCallOf(game.rounds[1])).toEqual({});
  });
});

test('a standing order serves, and none is due from a passenger, a reserve or a unit that has only just appeared', () => {
  const types = { bus: { class: 'vehicle', hits: 2, speed: 1, capacity: 1 } };
  const game = campaign(
    [
      unit('WALKER armco infantry A1'),
      unit('BUS armco bus A5'),
      unit('RIDER armco infantry', { aboard: 'BUS' }),
      unit('SPARE armco infantry', { away: 'reserve' }),
    ],
    { types },
  );
  resolved(game, '', { orders: [{ unit: 'WALKER', type: 'advance', path: [[90, 6]], standing: true }] });
  const edits = [{ type: 'add-unit', unit: unit('LATE armco infantry A9') }];
  resolved(game, '', { interludes: [{ stage: 'start', edits }] });
  expect(rollCallOf(game.rounds[1])).toEqual({ WALKER: 'standing', BUS: 'silent' });
});

test('an owner attends by any one unit, and is silent from the last round attended', () => {
  const calls = [{ A: 'silent', B: 'sent' }, { A: 'silent', B: 'silent' }, {}, { A: 'silent' }];
  expect(attendanceOf(calls, ['A', 'B'])).toEqual({ due: 3, attended: 1, silentFor: 2 });
  expect(attendanceOf(calls, ['A'])).toEqual({ due: 3, attended: 0, silentFor: 3 });
});

describe('MC-73: damage and kills', () => {
  const types = {
    gun: { class: 'infantry', fs: 9, speed: 1, range: 3, damage: 'd8' },
    prey: { class: 'infantry', fs: 5, speed: 1 },
    bus: { class: 'vehicle', hits: 1, speed: 1, capacity: 1 },
  };
  const guns = [unit('A armco gun B2'), unit('B armco gun B3')];

  test('the kill goes to the hardest blow, and no blow counts for more than the target had', () => {
    const game = campaign([...guns, unit('R raiders prey C2')], { types });
    resolved(game, '', { rolls: { A: [2], B: [8] } });
    expect(first(game)).toMatchObject({
      damage: { A: 2, B: 5 },
      deaths: [{ unit: { id: 'R' }, round: 1, tile: 'C2', killer: 'B', assists: ['A'] }],
    });
    expect(first(game, 'armco').deaths).toEqual(first(game).deaths);
  });

  test("passengers are the kills of their transport's killer", () => {
    const game = campaign([guns[0], unit('BUS raiders bus C2'), unit('R raiders prey', { aboard: 'BUS' })], { types });
    resolved(game, '');
    expect(first(game).deaths).toMatchObject([
      { unit: { id: 'BUS' }, killer: 'A' },
      { unit: { id: 'R' }, killer: 'A', aboard: 'BUS', tile: 'C2' },
    ]);
  });

  test('a unit that the GM saves has not died, and one that the GM destroys is no kill', () => {
    const game = campaign([...guns, unit('R raiders prey C2')], { types });
    resolved(game, '', { overrules: { R: { outcome: { health: 2 } }, A: { outcome: { health: 0 } } } });
    expect(first(game).deaths).toEqual([
      { unit: { id: 'A', side: 'armco', type: 'gun' }, round: 1, tile: 'B2', assists: [] },
    ]);
  });

  test('fire on a friend earns nothing', () => {
    const game = campaign([guns[0], unit('F armco prey B3')], { types });
    resolved(game, '', { rolls: { A: [8] }, overrules: { A: { target: 'F' } } });
    const { damage, deaths } = first(game);
    expect([damage, deaths[0].by, deaths[0].killer]).toEqual([{}, 'A', undefined]);
  });
});
