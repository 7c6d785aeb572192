import { expect } from 'vitest';
import { copy, isSkirmish, sameJson, Stream } from '../../src/kernel/index.ts';
import { expectSame } from './offers.ts';

/** Two games that differ only in a secret give the seat the same of everything. Says whether there was a secret to try. */
export function checkTwin(ruleset, driver, state, seat, random) {
  const twin = driver.twin?.(copy(state), seat, random);
  if (!twin || sameJson(twin, state)) return false;
  const [ours, theirs] = [state, twin].map((truth) => output(ruleset, ruleset.view(truth, seat), seat));
  for (const part of Object.keys(ours)) expectSame(theirs[part], ours[part], `the ${part} of ${seat} in a twin game`);
  return true;
}

function output(ruleset, view, seat) {
  const units = ruleset.units(view);
  const prompt = ruleset.prompt(view, seat);
  const own = units.find(({ side, health }) => side === seat && health > 0);
  const odds = own && units.slice(-8).map(({ id }) => ruleset.odds(view, { attacker: own.id, target: id }));
  const shown = { view, units, prompt, odds, scene: ruleset.scene(view) };
  if (!isSkirmish(ruleset) || prompt.toAct !== seat) return shown;
  const candidates = ruleset.candidates(view, seat, new Stream('twin'));
  const refusals = candidates.map((command) => ruleset.check(view, seat, command));
  return { ...shown, candidates, refusals, guess: ruleset.imagine(view, seat, new Stream('twin')) };
}

/** Nothing that `apply` goes on to change may belong to an event, or the record would be rewritten by later play. */
export class EventLedger {
  #entries = [];

  add(events) {
    for (const event of events) this.#entries.push({ event, text: JSON.stringify(event) });
  }

  expectUntouched() {
    const changed = this.#entries.find(({ event, text }) => JSON.stringify(event) !== text);
    expect(changed && JSON.stringify(changed.event), 'an event stays as it was recorded').toBe(changed?.text);
  }
}

/** Points are never changed in place, so they may be shared. Any other object or list may not. */
export function checkSharing(state, events) {
  const inState = objectsIn(state, new Set());
  for (const event of events) {
    const shared = [...objectsIn(event, new Set())].find((part) => inState.has(part));
    expect(shared, `a "${event.type}" event shares nothing with the state`).toBeUndefined();
  }
}

const isPoint = (value) => Array.isArray(value) && value.length === 2 && value.every((n) => typeof n === 'number');

function objectsIn(value, found) {
  if (typeof value !== 'object' || value === null || isPoint(value)) return found;
  found.add(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}
