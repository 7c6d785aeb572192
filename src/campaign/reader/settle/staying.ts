import type { Point } from '../../../geometry/index.ts';
import { ORDER_KINDS, type OrderType } from '../../../rulesets/meta-campaign/index.ts';
import { stepFrom } from '../lexicon/places.ts';
import { fail, referents, typed, type RoughOrder } from './rough-order.ts';
import { saysItStays } from './route.ts';

/** An order with no path must say so. It is never only what is left when the words are not understood. */
export function checkStaying(
  rough: RoughOrder,
  named: OrderType | undefined,
  { still, pictured }: { still: boolean; pictured: boolean },
): void {
  const { parse, unit } = rough;
  const { flags, steps } = parse;
  const moves = named && ORDER_KINDS[named].moves;
  const stays = still || saysItStays(rough);
  const silent = named === undefined && !stays;
  const going = steps.filter(({ verb }) => verb === 'move' || verb === 'take' || verb === 'stealth');
  const measured = going.some(
    ({ headings, far, legs, text }) => ((headings.length > 0 && text !== '') || far !== undefined) && legs.length === 0,
  );
  const lost = going.length > 0 && (!stays || (still && measured)) && named !== 'orbit' && named !== 'take-off';
  // A bomber flies to its target and a passenger goes with its transport, whatever their Movement says.
  const isCarried = named === 'air-strike' || (unit.aboard !== undefined && !flags.has('picture'));
  if (isCarried && silent && going.length > 0) return;
  const wantsPath = moves === 'must' || (lost && !isCarried);

  if (flags.has('picture') ? wantsPath || silent : pictured && (wantsPath || (silent && steps.length === 0))) {
    fail(rough, 'The order is in a picture, which a person must enter.', [], 'MC-50');
  } else if (flags.has('same') && named === undefined && !still) repeat(rough);
  else if (
    !stays &&
    (flags.has('together') || steps.some(({ verb }) => verb === 'join')) &&
    (silent || wantsPath) &&
    !isCarried
  ) {
    fail(rough, 'It does not say which unit or group to go with.', [], 'MC-15');
  } else if (wantsPath) {
    const type = moves === 'must' && named ? named : 'advance';
    const readings = guessedPaths(rough).map((path) => typed(rough, type, { path }));
    const headed = steps.some(({ headings }) => headings.length > 0);
    const reason = still
      ? 'It moves, but ends where it starts.'
      : headed
        ? 'It says which way to go, but not how far.'
        : 'It names no tile to move to.';
    fail(rough, reason, [...readings, typed(rough, 'hold')]);
  } else if (silent) checkSilence(rough);
}

function repeat(rough: RoughOrder): void {
  const { unit, order } = rough;
  if (unit.standing) Object.assign(order, unit.standing, { unit: unit.id });
  else if (unit.dugIn) order.type = 'dig-in';
  else fail(rough, 'It asks for the same again, and there is no standing order to repeat.', [order]);
}

/** One tile in each direction named, in turn, and wherever its targets are. */
function guessedPaths(rough: RoughOrder): Point[][] {
  const { parse, here, grid } = rough;
  const walked: Point[] = [];
  for (const way of parse.steps.flatMap(({ headings }) => headings).slice(0, 12)) {
    const from = walked.at(-1) ?? here;
    const to = from && stepFrom(grid, from, { text: '', way, length: 1, measure: 'tiles' }).at;
    if (to) walked.push(to);
  }
  const shots = parse.steps.filter(({ verb }) => verb === 'fire');
  const aims = shots.flatMap(({ sites, things }) => [...sites, ...things.flatMap((thing) => referents(rough, thing))]);
  return [walked, ...aims.map(({ at }) => (at ? [at] : []))].filter((path) => path.length > 0);
}

/** It names no order, and does not say that it stays. */
function checkSilence(rough: RoughOrder): void {
  const { parse, order } = rough;
  const attack = parse.steps.find(
    ({ verb, text, sites, unplaced }) => verb === 'fire' && /^at/i.test(text) && (sites.length > 0 || unplaced),
  );
  const said = parse.steps.length > 0 || parse.facings.length > 0 || parse.flags.has('blank');
  if (attack) {
    const path = attack.sites.flatMap(({ at }) => (at ? [at] : [])).slice(0, 1);
    const moves = path.length > 0 ? [typed(rough, 'assault', { path }), typed(rough, 'advance', { path })] : [];
    fail(rough, 'An attack on a place may be Assault, Advance or fire from here: say which.', [...moves, order]);
  } else if (!said || (parse.steps.length === 0 && parse.asides.includes('later-round'))) {
    fail(rough, 'It gives no order for this round.', [order]);
  }
}
