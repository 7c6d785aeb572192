import { distance, labelAt, within, type Point } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { areEnemies, ORDER_KINDS, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import { distinct, fail, referents, warn, type Draft } from './draft.ts';
import { quote } from './markup.ts';
import { offMap } from './path.ts';
import { sameTile, type Spot } from './spots.ts';

/** Fills in what an order is aimed at: its place, its target, what it builds or mends. */
export const DETAILS: Partial<Record<OrderType, (draft: Draft) => void>> = {
  hold: stayPut,
  'dig-in': stayPut,
  bombard: aim,
  'defensive-fire': aim,
  'air-strike': strike,
  construct(draft) {
    const [structure, ...others] = distinct(draft.intent.kinds);
    const base = Object.assign(draft.order, { structure, at: siteOf(draft) });
    if (others.length > 0) {
      const readings = [base, ...others.map((kind) => ({ ...base, structure: kind }))];
      fail(draft, 'It names more than one structure, and an Engineer builds one a round.', readings, 'MC-36');
    }
  },
  repair(draft) {
    const target = onlyObject(draft);
    Object.assign(draft.order, { target, at: target === undefined ? siteOf(draft) : undefined, mend: mendOf(draft) });
  },
  'crew-repair'(draft) {
    draft.order.mend = mendOf(draft);
  },
  aid(draft) {
    const { intent, order } = draft;
    const others = objectsOf(draft);
    for (const name of intent.strangers) warn(draft, `There is no unit ${quote(name)} to give Aid to.`, 'MC-42');
    Object.assign(order, { others: others.length > 0 ? others : undefined, treat: intent.treat });
    checkReach(draft);
  },
  resupply(draft) {
    draft.order.target = onlyObject(draft);
    checkReach(draft);
  },
  load(draft) {
    carry(draft);
    checkReach(draft);
  },
  unload(draft) {
    carry(draft);
    draft.order.at = siteOf(draft);
  },
  deploy({ order }) {
    const [at, ...path] = order.path ?? [];
    Object.assign(order, { at, path: path.length > 0 ? path : undefined });
  },
};

const gridOf = ({ known }: Draft) => known.view.board.grid;

/** The one place that the order names, besides its path. */
function siteOf(draft: Draft, spots: readonly Spot[] = draft.intent.sites): Point | undefined {
  const grid = gridOf(draft);
  const outside = spots.find(({ at }) => !at);
  if (outside) draft.faults.push(offMap(grid, outside));
  const [first, ...rest] = spots.flatMap(({ at }) => (at ? [at] : []));
  const others = rest.filter((at) => !sameTile(grid, at, first));
  if (first && others.length > 0) {
    const places = [first, ...others];
    const readings = places.map((at) => ({ ...draft.order, at }));
    fail(
      draft,
      `It names ${listWords(places.map((at) => labelAt(grid, at)))}, and the order takes one place.`,
      readings,
    );
  }
  return first;
}

function stayPut(draft: Draft): void {
  const at = siteOf(draft);
  if (!at || draft.order.path || sameTile(gridOf(draft), at, draft.here)) return;
  const { unit, order } = draft;
  const reason = `${unit.id} is not in ${labelAt(gridOf(draft), at)}, and cannot move under this order.`;
  fail(draft, reason, [{ unit: unit.id, type: 'advance', path: [at] }, order]);
}

/** Work that names only a place, out of reach, may have been meant as a move there. */
function checkReach(draft: Draft): void {
  const { intent, order, here, known, unit } = draft;
  const { reach } = known.view.data.rules;
  const end = order.path?.at(-1) ?? here;
  const at = intent.sites[0]?.at;
  if (!at || !end || intent.objects.length > 0 || within(distance(end, at), reach)) return;
  const reason = `${labelAt(gridOf(draft), at)} is more than ${reach} inches from where ${unit.id} ends its move.`;
  fail(draft, reason, [{ ...order, path: [at] }, order], order.type === 'aid' ? 'MC-42' : 'MC-43');
}

function aim(draft: Draft): void {
  const { intent, order } = draft;
  const places = [...intent.sites, ...intent.targets.flatMap((token) => (token.is === 'place' ? [token.spot] : []))];
  const named = intent.targets.flatMap((token) => referents(draft, token));
  const spots = places.length > 0 ? places : named.map(({ id, at }) => ({ text: id, at, whole: false }));
  order.at = siteOf(draft, spots);
  if (places.length === 0 && order.at) {
    warn(
      draft,
      `Guns fire on a tile, not a target: this falls on ${labelAt(gridOf(draft), order.at)}, whoever is there.`,
      'MC-34',
    );
  }
}

function strike(draft: Draft): void {
  const { intent, order, known, unit } = draft;
  const spots = [...intent.sites, ...intent.targets.flatMap((token) => (token.is === 'place' ? [token.spot] : []))];
  intent.objects.push(...intent.targets.filter(({ is }) => is !== 'place'));
  if (intent.objects.length === 0) intent.objects.push(...intent.goals.filter(({ is }) => is === 'unit'));
  const end = order.path?.at(-1);
  const unnamed = intent.objects.length + intent.strangers.length === 0;
  if (unnamed && spots.length === 0 && end) spots.push({ text: labelAt(gridOf(draft), end), at: end, whole: true });
  const [spot] = spots;
  const hostile = Object.values(known.view.units).filter(
    ({ side, health }) => health > 0 && areEnemies(known.view, unit.side, side),
  );
  // "The enemy tank" is a name, if only one is seen.
  const [quarry, ...alike] = hostile.filter(
    ({ type, at }) => intent.quarries.includes(type) && (!spot || sameTile(gridOf(draft), at, spot.at)),
  );
  if (unnamed && quarry && alike.length === 0 && spots.length < 2) order.target = quarry.id;
  else if (intent.objects.length > 0 || !spot) order.target = onlyObject(draft, spot?.at);
  else if (!spot.at) fail(draft, `There is no target ${spot.text} in sight.`, [], 'MC-34');
  else {
    const there = [...hostile, ...Object.values(known.view.structures)].filter(({ at }) =>
      sameTile(gridOf(draft), at, spot.at),
    );
    const [only] = there;
    const [landmark, ...rivals] = there.filter((each) => 'kind' in each);
    // A named place, unlike a tile, stands for the structure on it.
    if (landmark && rivals.length === 0 && !spot.whole && spots.length === 1) order.target = landmark.id;
    else if (only && there.length === 1 && spots.length === 1) {
      order.target = only.id;
      warn(
        draft,
        `An Air Strike names a target, not a tile: ${only.id} is the only one seen in ${spot.text}.`,
        'MC-33',
      );
    } else {
      const readings = there.map(({ id }) => ({ ...order, target: id }));
      fail(draft, `An Air Strike names one target, and ${spot.text} is a tile.`, readings, 'MC-33');
    }
  }
}

function objectsOf(draft: Draft, near?: Point | null): string[] {
  const { objects } = draft.intent;
  // In "the bridge B1", the id says which.
  const exact = objects.filter(({ is }) => is !== 'kind');
  const found = (exact.length > 0 ? exact : objects).flatMap((token) => referents(draft, token));
  const placed = found.filter(({ at }) => sameTile(gridOf(draft), at, near ?? draft.intent.sites[0]?.at));
  return distinct((exact.length === 0 && placed.length > 0 ? placed : found).map(({ id }) => id));
}

function onlyObject(draft: Draft, near?: Point | null): string | undefined {
  const { order, intent } = draft;
  const ids = objectsOf(draft, near);
  if (ids.length > 1) {
    const readings = ids.slice(0, 6).map((target) => ({ ...order, target }));
    fail(draft, `It could be for ${listWords(ids.slice(0, 6), 'or')}, and the order takes one.`, readings);
  }
  const unknown = intent.strangers[0] ?? intent.objects[0]?.text;
  if (ids.length === 0 && unknown !== undefined) refuseStranger(draft, unknown);
  return ids[0];
}

function refuseStranger(draft: Draft, name: string): void {
  const { type } = draft.order;
  fail(
    draft,
    `There is no ${quote(name)} in sight.`,
    [],
    type === 'air-strike' ? 'MC-34' : ORDER_KINDS[type === 'join' ? 'aid' : type].rule,
  );
}

function carry(draft: Draft): void {
  const ids = objectsOf(draft);
  const unknown = draft.intent.strangers[0] ?? draft.intent.sites.find(({ at }) => !at)?.text;
  if (unknown !== undefined) refuseStranger(draft, unknown);
  Object.assign(draft.order, ids.length > 1 ? { others: ids } : { target: ids[0] });
}

function mendOf(draft: Draft): Draft['order']['mend'] {
  const mends = distinct(draft.intent.mends);
  const [mend, ...others] =
    mends.length > 1 && !mends.includes('hits') ? mends.filter((each) => each !== 'subsystem') : mends;
  if (others.length > 0) fail(draft, `It mends ${listWords(mends)}, and one repair mends one thing.`, [], 'MC-38');
  return mend;
}
