import type { Grid } from '../../../geometry/index.ts';
import { sameTile, type Spot } from '../lexicon/places.ts';
import {
  isAimed,
  isPace,
  isStrike,
  isWork,
  legsOf,
  matters,
  spotsOf,
  stays,
  travels,
  type Parse,
  type ParsedStep,
} from './tree.ts';

/** An order with a correction made to it. What the correction does not speak of stands. */
export function amend(grid: Grid, old: Parse, patch: Parse): Parse {
  const said = patch.steps.filter(matters);
  const kept = old.steps.filter((step) => step.legs.length > 0 || !isDropped(step, patch));
  const steps = said.length === 0 ? kept : (swapped(grid, { ...old, steps: kept }, patch) ?? amended(kept, said));
  const changed = said.length > 0;
  return {
    ...patch,
    steps,
    facings: patch.facings.length > 0 ? patch.facings : old.facings,
    flags: new Set([...old.flags, ...patch.flags]),
    group: patch.group ?? old.group,
    stated: old.stated,
    doubts: changed ? patch.doubts : [...old.doubts, ...patch.doubts],
    unread: changed ? patch.unread : [...old.unread, ...patch.unread],
    opening: old.opening,
    claims: [...old.claims, ...patch.claims],
  };
}

/** "No landing" takes a step away, and "just fly to D4" takes all the others. */
const isDropped = ({ verb }: ParsedStep, { denied, flags }: Parse) =>
  (isWork(verb) || ['land', 'dig-in', 'set-up', 'pack-up', 'bombard'].includes(verb)) &&
  (denied.includes(verb) ||
    (flags.has('alone') && verb !== 'set-up') ||
    (verb === 'unload' && denied.includes('land')));

/** "Change D6 to C7" and "C7, not D6" put one tile in the place of another, wherever it stands. */
function swapped(grid: Grid, old: Parse, patch: Parse): ParsedStep[] | null {
  if (patch.steps.some(({ verb, proper }) => proper && verb !== 'fire')) return null;
  const spots = spotsOf(patch);
  const [first] = legsOf(patch);
  const leaves = spots.length === 2 && (first?.lead === 'onward' || first?.lead === 'from');
  const from = leaves
    ? spots[0]
    : spots.length === 1
      ? patch.denied.find((each) => typeof each !== 'string')
      : undefined;
  const to = spots.at(-1);
  const isOld = (spot: Spot) => spot.text === from?.text || sameTile(grid, spot.at, from?.at);
  const held = old.steps.some(
    ({ legs, sites }) =>
      sites.some(isOld) ||
      legs.some((leg) => 'at' in leg.to && isOld(leg.to) && leg.lead !== 'onward' && leg.lead !== 'from'),
  );
  if (!to || !held) return null;
  return old.steps.map((step) => ({
    ...step,
    legs: step.legs.map((leg) => ('at' in leg.to && isOld(leg.to) ? { ...leg, to } : leg)),
    sites: step.sites.map((spot) => (isOld(spot) ? to : spot)),
  }));
}

const unmoved = (step: ParsedStep): ParsedStep => ({
  ...step,
  legs: [],
  headings: [],
  far: undefined,
  unplaced: false,
  ...(travels(step.verb) && { things: [], sites: [] }),
});

function amended(old: readonly ParsedStep[], said: readonly ParsedStep[]): ParsedStep[] {
  const named = said.filter(({ verb }) => verb !== 'move' && verb !== 'fire');
  const legs = legsOf({ steps: [...said] });
  const route = said.map((step): ParsedStep => ({ ...step, role: step.role === 'sentence' ? 'movement' : step.role }));
  const stationary = ({ verb }: ParsedStep) => stays(verb) || verb === 'bombard' || verb === 'defensive-fire';

  if (named.length === 0) {
    const things = said.flatMap((step) => step.things);
    const sites = [...said.flatMap((step) => step.sites), ...legs.flatMap(({ to }) => ('at' in to ? [to] : []))];
    const goes = said.some(({ verb, text }) => verb === 'move' && text !== '' && !/^(?:shift|walk)/i.test(text));
    const moved = legsOf({ steps: [...old] }).length > 0;
    const aimed = old.findLast(
      (step) =>
        (isStrike(step.verb) && step.proper) ||
        step.verb === 'bombard' ||
        (isWork(step.verb) && (things.length > 0 || (!moved && isAimed(step) && step.sites.length > 0))),
    );
    if (aimed && !goes) {
      const kept = aimed.verb === 'construct' && things.length === 0 ? aimed.things : things;
      return old.map((step) => (step === aimed ? { ...step, sites, things: kept, strangers: [] } : step));
    }
    if (legs.length + things.length === 0 && said.every(({ headings }) => headings.length === 0) && moved)
      return [...old.filter(({ verb }) => !isPace(verb)), ...said];
    const rest = old.filter((step) => !stationary(step) && step.verb !== 'move' && step.verb !== 'join');
    return [...route, ...rest.map((step) => ({ ...unmoved(step), ...(isWork(step.verb) && { sites: [] }) }))];
  }
  const keepsRoute =
    legs.length === 0 &&
    named.every(({ verb }) => isPace(verb) || verb === 'charge' || (isWork(verb) && verb !== 'crew-repair'));
  const kept = keepsRoute
    ? old.filter((step) => step.legs.length > 0).map((step): ParsedStep => ({ ...step, verb: 'move', proper: false }))
    : [];
  // Another target for the same action leaves the steps that lead up to it.
  const redone =
    named.length === 1 && legs.length === 0
      ? old.findLast(({ verb }) => verb === named[0]?.verb && (isStrike(verb) || isWork(verb)))
      : undefined;
  return redone ? old.flatMap((step) => (step === redone ? said : step)) : [...kept, ...said];
}
