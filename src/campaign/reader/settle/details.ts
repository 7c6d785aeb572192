import { distance, labelAt, within, type Point } from '../../../geometry/index.ts';
import { listWords } from '../../../kernel/index.ts';
import {
  areEnemies,
  hasSteps,
  ORDER_KINDS,
  profileOf,
  type Order,
  type OrderType,
  type Unit,
} from '../../../rulesets/meta-campaign/index.ts';
import type { ParsedStep } from '../grammar/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { sameTile, type Spot } from '../lexicon/places.ts';
import { distinct, fail, referents, warn, type RoughOrder } from './rough-order.ts';
import { offMap } from './path.ts';

/** What a step is aimed at. */
export type StepObject = Pick<ParsedStep, 'sites' | 'things' | 'strangers' | 'mends' | 'treat'>;

/** All that some steps are aimed at, for when they are one order told more than once. */
export function aimOf(steps: readonly ParsedStep[]): StepObject {
  const aim: StepObject = { sites: [], things: [], strangers: [], mends: [], treat: undefined };
  for (const { sites, things, strangers, mends, treat } of steps) {
    aim.sites.push(...sites);
    aim.things.push(...things);
    aim.strangers.push(...strangers);
    aim.mends.push(...mends);
    aim.treat ??= treat;
  }
  return aim;
}

/** Fills in an order's place, its target, and what it builds or mends. */
export const DETAILS: Partial<Record<OrderType, (rough: RoughOrder, aim: StepObject) => void>> = {
  hold: stayPut,
  'dig-in': stayPut,
  bombard: lay,
  'defensive-fire': lay,
  'air-strike': strike,
  construct(rough, aim) {
    const [structure, ...others] = distinct(aim.things.flatMap(({ kind }) => kind ?? []));
    const base = Object.assign(rough.order, { structure, at: siteOf(rough, aim.sites) });
    if (others.length > 0) {
      const readings = [base, ...others.map((kind) => ({ ...base, structure: kind }))];
      fail(rough, 'It names more than one structure, and an Engineer builds one a round.', readings, 'MC-36');
    }
  },
  repair(rough, aim) {
    const target = onlyObject(rough, aim) ?? vehicleAt(rough, aim);
    Object.assign(rough.order, {
      target,
      at: target === undefined ? siteOf(rough, aim.sites) : undefined,
      mend: mendOf(rough, aim),
    });
  },
  'crew-repair'(rough, aim) {
    rough.order.mend = mendOf(rough, aim);
  },
  aid(rough, aim) {
    const others = objectsOf(rough, aim);
    for (const name of aim.strangers) warn(rough, `There is no unit ${quote(name)} to give Aid to.`, 'MC-42');
    Object.assign(rough.order, { others: others.length > 0 ? others : undefined, treat: aim.treat });
    checkReach(rough, aim);
    checkPatients(rough, others);
  },
  resupply(rough, aim) {
    rough.order.target = onlyObject(rough, {
      ...aim,
      things: aim.things.filter((thing) => thing.unit ?? thing.structure),
    });
    checkReach(rough, aim);
  },
  load(rough, aim) {
    carry(rough, aim);
    checkReach(rough, aim);
  },
  unload(rough, aim) {
    carry(rough, aim);
    rough.order.at = siteOf(rough, aim.sites);
  },
  deploy({ order }) {
    const [at, ...path] = order.path ?? [];
    Object.assign(order, { at, path: path.length > 0 ? path : undefined });
  },
};

/** "The tank in C4", if no structure is there to be meant instead. */
function vehicleAt({ known: { view }, unit, grid }: RoughOrder, { sites: [site] }: StepObject): string | undefined {
  const isThere = ({ at }: { at: Point | null }) => sameTile(grid, at, site?.at);
  const [vehicle, other] = Object.values(view.units).filter(
    (each) => each.side === unit.side && each.health > 0 && isThere(each) && profileOf(view, each).class === 'vehicle',
  );
  return other || Object.values(view.structures).some(isThere) ? undefined : vehicle?.id;
}

/** The one place that the order names, besides its path. */
function siteOf(rough: RoughOrder, spots: readonly Spot[]): Point | undefined {
  const { grid } = rough;
  const outside = spots.find(({ at }) => !at);
  if (outside) rough.faults.push(offMap(grid, outside));
  const [first, ...rest] = spots.flatMap(({ at }) => (at ? [at] : []));
  const others = rest.filter((at) => !sameTile(grid, at, first)).slice(0, 5);
  if (first && others.length > 0) {
    const places = [first, ...others];
    const readings = places.map((at) => ({ ...rough.order, at }));
    fail(
      rough,
      `It names ${listWords(places.map((at) => labelAt(grid, at)))}, and the order takes one place.`,
      readings,
    );
  }
  return first;
}

function stayPut(rough: RoughOrder, { sites }: StepObject): void {
  const { unit, order, grid, here, parse } = rough;
  const at = siteOf(rough, sites);
  if (!at || order.path || !here || sameTile(grid, at, here) || sameTile(grid, at, parse.stated?.at)) return;
  const reason = `${unit.id} is not in ${labelAt(grid, at)}, and cannot move under this order.`;
  fail(rough, reason, [{ unit: unit.id, type: 'advance', path: [at] }, order]);
}

/** Work that names only a place, out of reach, may have been meant as a move there. */
function checkReach(rough: RoughOrder, aim: StepObject): void {
  const { order, here, known, unit, grid } = rough;
  const { reach } = known.view.data.rules;
  const end = order.path?.at(-1) ?? here;
  const at = aim.sites[0]?.at;
  if (!at || !end || objectsOf(rough, aim).length > 0 || within(distance(end, at), reach)) return;
  const reason = `${labelAt(grid, at)} is more than ${reach} inches from where ${unit.id} ends its move.`;
  fail(rough, reason, [{ ...order, path: [at] }, order], order.type === 'aid' ? 'MC-42' : 'MC-43');
}

/** A patient may yet come to the medic, but not from further than it could go. */
function checkPatients(rough: RoughOrder, ids: readonly string[]): void {
  const { order, here, known, unit, parse } = rough;
  const { view } = known;
  const { reach, maneuverInchesPerSpeed } = view.data.rules;
  const end = order.path?.at(-1) ?? here;
  if (!end || hasSteps(view) || parse.steps.some(({ verb }) => verb === 'join')) return;
  const isFar = (patient: Unit) =>
    !!patient.at && !within(distance(end, patient.at), reach + profileOf(view, patient).speed * maneuverInchesPerSpeed);
  const far = ids.filter((id) => view.units[id] && isFar(view.units[id]));
  if (far.length > 0)
    warn(rough, `${listWords(far)} cannot come within ${reach} inches of where ${unit.id} ends its move.`, 'MC-42');
}

function lay(rough: RoughOrder, { sites, things }: StepObject): void {
  const { order, grid } = rough;
  const named = things.flatMap((thing) => referents(rough, thing));
  order.at = siteOf(rough, sites.length > 0 ? sites : named.map(({ id, at }) => ({ text: id, at, whole: false })));
  if (sites.length === 0 && order.at)
    warn(
      rough,
      `Guns fire on a tile, not a target: this falls on ${labelAt(grid, order.at)}, whoever is there.`,
      'MC-34',
    );
}

function strike(rough: RoughOrder, aim: StepObject): void {
  const { order, known, unit, grid } = rough;
  const isHostile = (side: string) => areEnemies(known.view, unit.side, side);
  const things = aim.things.filter((thing) =>
    thing.unit ? isHostile(thing.unit.side) || aim.things.length === 1 : (thing.structure ?? thing.kind),
  );
  const end = order.path?.at(-1);
  const unnamed = things.length + aim.strangers.length === 0;
  const spots =
    unnamed && aim.sites.length === 0 && end ? [{ text: labelAt(grid, end), at: end, whole: true }] : aim.sites;
  const [spot] = spots;
  const hostile = Object.values(known.view.units).filter(({ side, health }) => health > 0 && isHostile(side));
  // "The enemy tank" is a name, if only one is seen.
  const [quarry, ...alike] = hostile.filter(
    ({ type, at }) => aim.things.some((thing) => thing.type === type) && (!spot || sameTile(grid, at, spot.at)),
  );
  if (unnamed && quarry && alike.length === 0 && spots.length < 2) order.target = quarry.id;
  else if (!unnamed || !spot) order.target = onlyObject(rough, { ...aim, things });
  else if (!spot.at) fail(rough, `There is no target ${spot.text} in sight.`, [], 'MC-34');
  else {
    const there = [...hostile, ...Object.values(known.view.structures)].filter(({ at }) => sameTile(grid, at, spot.at));
    const [only] = there;
    if (only && there.length === 1 && spots.length === 1) {
      order.target = only.id;
      // A named place, unlike a tile, stands for the structure on it.
      if (spot.whole || !('kind' in only))
        warn(
          rough,
          `An Air Strike names a target, not a tile: ${only.id} is the only one seen in ${spot.text}.`,
          'MC-33',
        );
    } else {
      const readings = there.map(({ id }) => ({ ...order, target: id }));
      fail(rough, `An Air Strike names one target, and ${spot.text} is a tile.`, readings, 'MC-33');
    }
  }
}

export function objectsOf(rough: RoughOrder, { things, sites }: StepObject): string[] {
  // In "the bridge B1", the id says which.
  const exact = things.filter((thing) => thing.unit ?? thing.structure);
  const found = (exact.length > 0 ? exact : things).flatMap((thing) => referents(rough, thing));
  const placed = found.filter(({ at }) => sameTile(rough.grid, at, sites[0]?.at));
  return distinct((exact.length === 0 && placed.length > 0 ? placed : found).map(({ id }) => id)).slice(0, 50);
}

function onlyObject(rough: RoughOrder, aim: StepObject): string | undefined {
  const ids = objectsOf(rough, aim);
  if (ids.length > 1) {
    const readings = ids.slice(0, 6).map((target) => ({ ...rough.order, target }));
    fail(rough, `It could be for ${listWords(ids.slice(0, 6), 'or')}, and the order takes one.`, readings);
  }
  const unknown = aim.strangers[0] ?? aim.things.find(({ kind }) => kind)?.text;
  if (unknown !== undefined && (ids.length === 0 || aim.strangers.length > 0)) refuseStranger(rough, unknown);
  return ids[0];
}

function refuseStranger(rough: RoughOrder, name: string): void {
  const { type } = rough.order;
  const rule = type === 'air-strike' ? 'MC-34' : ORDER_KINDS[type === 'join' ? 'aid' : type].rule;
  fail(rough, `There is no ${quote(name)} in sight.`, [], rule);
}

function carry(rough: RoughOrder, aim: StepObject): void {
  const ids = objectsOf(rough, { ...aim, things: aim.things.filter(({ unit }) => unit) });
  const unknown = aim.strangers[0] ?? aim.sites.find(({ at }) => !at)?.text;
  if (unknown !== undefined) refuseStranger(rough, unknown);
  Object.assign(rough.order, ids.length > 1 ? { others: ids } : { target: ids[0] });
}

function mendOf(rough: RoughOrder, aim: StepObject): Order['mend'] {
  const mends = distinct(aim.mends);
  const [mend, ...others] =
    mends.length > 1 && !mends.includes('hits') ? mends.filter((each) => each !== 'subsystem') : mends;
  if (others.length > 0) fail(rough, `It mends ${listWords(mends)}, and one repair mends one thing.`, [], 'MC-38');
  return mend;
}
