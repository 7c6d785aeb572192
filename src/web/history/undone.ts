import { positionThings, kindIn, thingName } from '../../campaign/revisions.ts';
import { sameJson } from '../../kernel/index.ts';
import { capitalised } from '../../kernel/phrases.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';

const isPlain = (value: unknown) => typeof value !== 'object';
const shown = (value: unknown) =>
  value === true ? 'on' : value === false ? 'off' : JSON.stringify(value ?? 'none').replaceAll('"', '');

/** The changes to the rules and the counters since a round was published. The GM does not think of these as part of a round. */
export function settingsUndone(published: Campaign, now: Campaign): string[] {
  const [before, after] = [positionThings(published), positionThings(now)];
  const figures = [...new Set([...before.keys(), ...after.keys()])].filter(
    (id) => kindIn(id) === 'rule' && !id.endsWith('/published') && !sameJson(before.get(id), after.get(id)),
  );
  const lines = figures.map((id) => {
    const [was, is] = [before.get(id), after.get(id)];
    const values = isPlain(was) && isPlain(is) ? `from ${shown(is)} to ${shown(was)}` : 'to what it was';
    return `${capitalised(thingName(id))} goes back ${values}.`;
  });
  if (!sameJson(published.colours, now.colours)) lines.push('The battlegroups’ colours go back to what they were.');
  if (!sameJson(published.art, now.art)) lines.push('The token art goes back to what it was.');
  return lines;
}
