import { labelAt, labelOf } from '../../../geometry/index.ts';
import { counted, listWords, lookUp, sameJson, type LogLine } from '../../../kernel/index.ts';
import { capitalised, sideName, signed, someOf } from '../../../kernel/phrases.ts';
import type { CampaignEvent } from '../events.ts';
import { AWAY_WORDS } from '../mission/away.ts';
import { briefingNews } from '../mission/display.ts';
import { STANCE_KINDS } from '../mission/stance.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Effect, Unit } from '../state.ts';
import { unitNamed } from '../units.ts';
import { describeLoss, describeOrder } from './describe.ts';

/** What the GM changed, in words. */

type Facet = (unit: Unit, view: Campaign) => string;

const whereabouts: Facet = ({ at, aboard, away }, { board }) => {
  if (at) return `in ${labelAt(board.grid, at)}`;
  return away ? AWAY_WORDS[away] : aboard === undefined ? 'in orbit' : `aboard ${aboard}`;
};

/** Where a change is worth telling with what it was before. */
const MEASURES = {
  id: ({ id }) => `called ${id}`,
  type: (unit, view) => profileOf(view, unit).name,
  side: ({ side }, view) => `with ${sideName(view, side)}`,
  health: (unit, view) => `at ${describeLoss(unit.health, profileOf(view, unit).health)}`,
  at: whereabouts,
  aboard: whereabouts,
  away: whereabouts,
  layer: ({ layer }) => (layer === 'orbit' ? 'in orbit' : (layer ?? 'on the ground')),
  facing: ({ facing }) => `facing ${facing ?? 'any way'}`,
  supply: ({ supply }) => `with ${supply} Supply`,
  battlegroup: ({ battlegroup }) => `in ${battlegroup ?? 'no battlegroup'}`,
  player: ({ player }) => `played by ${player ?? 'nobody'}`,
  equipment: ({ equipment = [] }) => `carrying ${listWords(equipment) || 'nothing'}`,
  upgrades: ({ upgrades }, { data }) =>
    `with ${listWords(upgrades.map((id) => lookUp(data.upgrades, id)?.name ?? id)) || 'no upgrades'}`,
  broken: ({ broken }) => `with ${listWords(broken) || 'nothing'} broken`,
  burnt: ({ burnt = 0 }) => `with ${burnt} fuel used`,
  fires: ({ fires = 0 }) => `with ${counted(fires, 'fire')} on board`,
} satisfies Partial<Record<keyof Unit, Facet>>;

/** Every other field, so that a new one does not compile until it has words. */
const STATES: Record<Exclude<keyof Unit, keyof typeof MEASURES>, Facet> = {
  ready: ({ ready }) => (ready ? 'with items cooling down' : 'with every item ready'),
  active: ({ active = {} }) => `with ${listWords(Object.keys(active)) || 'no item'} in effect`,
  stance: ({ stance }) => (stance ? `in the stance ${STANCE_KINDS[stance.type].name}` : 'with no stance'),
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

const FACETS: Record<keyof Unit, Facet> = { ...MEASURES, ...STATES };
const FIELDS = Object.keys(FACETS) as (keyof Unit)[];

/** Some of a unit's fields as they stand: "at 2 FS", "in D4", "dug in". */
export function describeFields(view: Campaign, unit: Unit, fields: readonly string[]): string[] {
  return [...new Set(fields.flatMap((field) => lookUp(FACETS, field)?.(unit, view) ?? []))];
}

/** Each way in which a unit now differs: "at 2 FS (was at 6 FS)", "dug in". */
export function changesTo(view: Campaign, before: Unit, after: Unit): string[] {
  const changes = FIELDS.filter((field) => !sameJson(before[field], after[field])).map((field) => {
    const [now, was] = [FACETS[field](after, view), lookUp<Facet>(MEASURES, field)?.(before, view)];
    if (was === now) return field === 'at' ? `elsewhere ${now}` : now;
    return was === undefined ? now : `${now} (was ${was})`;
  });
  return [...new Set(changes)];
}

/** What became of a unit: "now dug in", "went into reserve from A8". It is empty if nothing did. */
export function describeChange(view: Campaign, before: Unit, after: Unit): string {
  const { away, at, aboard, layer } = after;
  const leaves = away !== undefined && away !== before.away;
  const changes = listWords(changesTo(view, leaves ? { ...before, away, at, aboard, layer } : before, after));
  if (!leaves) return changes && `now ${changes}`;
  const from = before.at ? ` from ${labelAt(view.board.grid, before.at)}` : '';
  return `${away === 'reserve' ? 'went into reserve' : 'withdrew'}${from}${changes && `, and is now ${changes}`}`;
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
  if (event.type === 'briefing-changed')
    return { text: briefingNews(view.briefing ?? event.was, event.text), rules: ['MC-63'] };
  if (event.type !== 'unit-placed' || event.added || event.cause) return undefined;
  const before = unitNamed(view, event.unit.id);
  if (!before) return undefined;
  const change = describeChange(view, before, event.unit);
  const text = change ? `edits ${before.id}: ${change}` : `leaves ${before.id} as it is`;
  return { unit: before.id, text: `The GM ${text}.`, rules: ['MC-63'] };
}
