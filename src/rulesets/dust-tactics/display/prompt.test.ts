import { expect, test } from 'vitest';
import { narrateReplay } from '../../../kernel/index.ts';
import { dustTactics } from '../index.ts';
import { battle, BLANK, HIT } from '../testing/table.ts';

const units = { GUN: 'lothar A1', OBS: 'axis-observers G4', R: 'allied-riflemen G1', R2: 'allied-riflemen A3' };
const map = { blocked: ['B1'] };
const actionOf = (state, unit, kind) =>
  dustTactics.prompt(state, 'blue').actions.find((action) => action.unit === unit && action.kind === kind);
const verdicts = ({ options }) => options.map(({ value, unavailable }) => `${value} ${unavailable?.rule ?? 'yes'}`);

test('every target and weapon that is greyed out says why', () => {
  const { state } = battle(units, { map });
  const shoot = actionOf(state, 'GUN', 'shoot');
  const [targets, weapons] = dustTactics.narrow(state, shoot, { target: 'R2' });
  expect(verdicts(targets as never)).toEqual(['R2 yes', 'R DT-12']);
  expect(verdicts(weapons as never)).toEqual(['all yes', 'nebelwerfer DT-11', 'mg44 yes']);
  expect(actionOf(state, 'GUN', 'reload').unavailable.rule).toBe('DT-18');
});

test("an active observer's line is drawn to what it can call a strike on", () => {
  const { play, state } = battle(units, { map });
  play('OBS move G3');
  expect(dustTactics.scene(state).marks).toMatchObject([{ style: 'sight', unit: 'OBS', target: 'R' }]);
  expect(actionOf(state, 'GUN', 'move').unavailable.rule).toBe('DT-3');
});

test('a strike is told with its working', () => {
  const { game, play } = battle(units, { map, rolls: { GUN: [HIT, HIT, BLANK] } });
  const since = game.bookmark();
  play('OBS strike R by GUN');
  expect(narrateReplay(dustTactics, game.replay('red', since))).toMatchObject([
    { text: 'OBS sees R, and calls on GUN for a strike.' },
    {
      text: 'GUN fires at R with its Nebelwerfer from out of sight: 2 damage.',
      working: ['8/1 against infantry 2: 8 dice', 'Rolled 6 6 1 1 1 1 1 1', '2 hits'],
      motion: {
        kind: 'hit',
        points: [
          [2, 2],
          [26, 2],
        ],
      },
    },
    { text: 'R loses 2 figures (rifleman), and has 3 left.' },
  ]);
});

test('splitting fire is offered only with two enemies in range and sight', () => {
  const labels = (gun, second) => {
    const { state } = battle({ GUN: `${gun} A1`, R: 'allied-riflemen C1', R2: second }, { map: { blocked: ['A7'] } });
    return ['shoot-split', 'shoot-salvo'].flatMap((kind) => actionOf(state, 'GUN', kind)?.label ?? []);
  };
  expect(labels('luther', 'allied-riflemen A3')).toEqual(['Shoot, splitting fire']);
  expect(labels('luther', 'allied-riflemen A3 0')).toEqual([]);
  expect(labels('luther', 'allied-riflemen L9')).toEqual([]);
  expect(labels('lothar', 'allied-riflemen A9')).toEqual([]);
  expect(labels('steel-rain', 'allied-riflemen A9')).toEqual(['Shoot, choosing how many shots']);
});

test('a joined hero is listed as part of its squad, with the actions that the squad has left', () => {
  const { play, unit } = battle({ B: 'allied-riflemen A1', JOE: { type: 'joe', joins: 'B' }, R: 'axis-grenadiers G1' });
  play('B move A2');
  expect(unit('JOE').partOf).toBe('B');
  expect(unit('JOE').notes.slice(0, 2)).toEqual(['with B', '1 action left']);
  play('B done');
  expect(unit('JOE').notes).toContain('activated');
});

test('a wounded unit with no token, being joined or off the board, still says what health it has lost', () => {
  const { unit } = battle({
    B: { type: 'allied-riflemen', enters: ['A1'], health: 3 },
    JOE: { type: 'joe', joins: 'B', health: 2 },
    R: 'axis-grenadiers G1',
  });
  expect([unit('B'), unit('JOE')]).toMatchObject([
    { health: 3, fullHealth: 5 },
    { health: 2, fullHealth: 4 },
  ]);
});
