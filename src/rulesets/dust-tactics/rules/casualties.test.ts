import { expect, test } from 'vitest';
import { battle, BLANK, HIT } from '../testing/table.ts';

const rolls = { R: [HIT, HIT, BLANK] };

test('DT-9: each point of damage takes a figure, and its weapon and skill with it', () => {
  const { play, refusal, unit } = battle(
    { B: 'ranger-command A1', B2: 'allied-riflemen A2 1', R: 'axis-grenadiers D1' },
    { first: 'red', rolls },
  );
  play('R shoot B', 'R done');
  expect(unit('B').figures).toEqual(['officer', 'radioman', 'mechanic']);
  expect(refusal('B shoot R with machine-gun')).toBe('DT-9');
  expect(refusal('B skill medic B2')).toBe('DT-21');
});

test('DT-9: a hero loses health, and fights on at full strength', () => {
  const types = { hero: { class: 'infantry', armour: 2, health: 4, weapons: { 'machine-gun': {} } } };
  const { fire, play, unit } = battle({ B: 'hero A1', R: 'axis-grenadiers D1' }, { first: 'red', rolls, types });
  play('R shoot B', 'R done');
  expect(unit('B').health).toBe(2);
  expect(fire('B shoot R')[0].dice).toHaveLength(3);
});

test('DT-30: the owner names who is lost last, for no action', () => {
  const { play, refusal, state, unit } = battle({ B: 'ranger-command A1', R: 'axis-grenadiers D1' }, { rolls });
  expect(refusal('B protect cook')).toBe('DT-30');
  play('B protect Medic');
  expect(state.active).toBeNull();
  play('B done', 'R shoot B');
  expect(unit('B').figures).toEqual(['medic', 'officer', 'radioman']);
});

test('DT-22: a sniper picks the casualty, and nobody else can', () => {
  const after = (line) => {
    const { play, unit } = battle({ B: 'allied-snipers A1', R: 'axis-command H1' });
    play(line);
    return unit('R').notes;
  };
  expect(after('B shoot R pick radioman')).toEqual(['no radioman']);
  expect(after('B shoot R')).toEqual(['no officer']);
  expect(battle({ B: 'lothar A1', R: 'axis-command H1' }).refusal('B shoot R pick medic')).toBe('DT-22');
});
