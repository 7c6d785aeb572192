import { labelAt, labelOf } from '../../../geometry/index.ts';
import { listWords, lookUp, sameJson, type LogLine } from '../../../kernel/index.ts';
import { capitalised, sideName, signed, someOf } from '../../../kernel/phrases.ts';
import type { CampaignEvent } from '../events.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Effect, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import { describeLoss, describeOrder } from './describe.ts';

/** What the GM changed, in words. */

type Facet = (unit: Unit, view: Campaign) => string;

const whereabouts: Facet = ({ at, aboard }, { board }) =>
  at ? `in ${labelAt(board.grid, at)}` : aboard === undefined ? 'in orbit' : `aboard ${aboard}`;

/** Where a change is worth telling with what it was before. */
const MEASURES: Partial<Record<keyof Unit, Facet>> = {
  type: (unit, view) => profileOf(view, unit).name,
  side: ({ side }, view) => `with ${sideName(view, side)}`,
  health: (unit, view) => `at ${describeLoss(unit.health, profileOf(view, unit).health)}`,
  at: whereabouts,
  aboard: whereabouts,
  layer: ({ layer }) => (layer === 'orbit' ? 'in orbit' : (layer ?? 'on the ground')),
  facing: ({ facing }) => `facing ${facing ?? 'any way'}`,
  supply: ({ supply }) => `with ${supply} Supply`,
  battlegroup: ({ battlegroup }) => `in ${battlegroup ?? 'no battlegroup'}`,
  player: ({ player }) => `played by ${player ?? 'nobody'}`,
  equipment: ({ equipment = [] }) => `carrying ${listWords(equipment) || 'nothing'}`,
  upgrades: ({ upgrades }, { data }) =>
    `with ${listWords(upgrades.map((id) => lookUp(data.upgrades, id)?.name ?? id)) || 'no upgrades'}`,
  broken: ({ broken }) => `with ${listWords(broken) || 'nothing'} broken`,
};

const STATES: Partial<Record<keyof Unit, Facet>> = {
  dugIn: ({ dugIn }) => (dugIn ? 'dug in' : 'no longer dug in'),
  deployed: ({ deployed }) => (deployed ? 'set up' : 'packed up'),
  armed: ({ armed }) => (armed ? 'armed' : 'unarmed'),
  ill: ({ ill }) => (ill ? 'ill' : 'no longer ill'),
  visibility: ({ visibility }) => visibility ?? 'left to sight',
  spent: ({ spent }) => (spent ? 'with other ammunition' : 'with its ammunition and items refilled'),
  brawl: ({ brawl }) => (brawl ? `in a brawl with ${listWords(brawl)}` : 'out of its brawl'),
  standing: ({ standing }, view) =>
    standing ? `with the standing order ${describeOrder(view, standing)}` : 'with no standing order',
};

const stateOf = (view: Campaign, unit: Unit, field: keyof Unit) =>
  (MEASURES[field] ?? STATES[field])?.(unit, view) ?? `with "${field}" changed`;

/** Some of a unit's fields as they stand: "at 2 FS", "in D4", "dug in". */
export function describeFields(view: Campaign, unit: Unit, fields: readonly string[]): string[] {
  return [...new Set(fields.map((field) => stateOf(view, unit, field as keyof Unit)))];
}

/** Each way in which a unit now differs: "at 2 FS (was at 6 FS)", "dug in". */
export function changesTo(view: Campaign, before: Unit, after: Unit): string[] {
  const fields = new Set(Object.keys({ ...MEASURES, ...STATES, ...before, ...after }) as (keyof Unit)[]);
  const changes = [...fields]
    .filter((field) => !sameJson(before[field], after[field]))
    .map((field) => {
      const [now, was] = [stateOf(view, after, field), MEASURES[field]?.(before, view)];
      if (was === now) return field === 'at' ? `elsewhere ${now}` : now;
      return was === undefined ? now : `${now} (was ${was})`;
    });
  return [...new Set(changes)];
}

/** "−1 Sight for Raiders in C3 and C4". */
export function describeEffect(view: Campaign, { stat, change, side, units, tiles }: Effect): string {
  const number = stat === 'ap' ? 'AP' : stat === 'supportRange' ? 'support range' : capitalised(stat);
  const named = side === undefined ? undefined : sideName(view, side);
  const who = units
    ? someOf(units)
    : ((named === side && side ? capitalised(side) : named) ?? (tiles ? 'any unit' : 'everyone'));
  const where = tiles ? ` in ${someOf(tiles.map((tile) => labelOf(view.board.grid, tile)))}` : '';
  return `${signed(change)} ${number} for ${who}${where}`;
}

const isTable = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Each figure of the rules that differs, by the names that lead to it: "Infantry speed to 2 (was 1)". */
export function figuresChanged(before: unknown, after: unknown, names: readonly string[] = []): string[] {
  if (sameJson(before, after)) return [];
  const name = names.slice(1).join(' ') || names.join('');
  if (isTable(before) && isTable(after) && !Array.isArray(after)) {
    const own = typeof after.name === 'string' && names.length > 0 ? names.with(-1, after.name) : names;
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      figuresChanged(before[key], after[key], [
        ...own,
        key === 'fs' || key === 'ap'
          ? key.toUpperCase()
          : key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`),
      ]),
    );
  }
  if (isTable(before) || isTable(after))
    return [`${name} ${before === undefined ? 'added' : after === undefined ? 'removed' : 'changed'}`];
  const figure = (value: unknown) => (value === undefined ? 'none' : JSON.stringify(value));
  return [`${name} to ${figure(after)} (was ${figure(before)})`];
}

/** The log line of an event that replaces something, given the view just before it. */
export function narrateChange(event: CampaignEvent, view: Campaign): LogLine | undefined {
  if (event.type === 'rules-changed') {
    const figures = figuresChanged(view.data, event.data);
    return figures.length > 0
      ? { text: `The GM changes the rules: ${someOf(figures, 6)}.`, rules: ['MC-54'] }
      : undefined;
  }
  if (event.type !== 'unit-placed' || event.added || event.cause) return undefined;
  const before = unitNamed(view, event.unit.id);
  if (!before) return undefined;
  const changes = changesTo(view, before, event.unit);
  const text = changes.length > 0 ? `edits ${before.id}: now ${listWords(changes)}` : `leaves ${before.id} as it is`;
  return { unit: before.id, text: `The GM ${text}.`, rules: ['MC-63'] };
}
