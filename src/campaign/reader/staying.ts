import type { Point } from '../../geometry/index.ts';
import { ORDER_KINDS, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import { fail, referents, typed, type Draft } from './draft.ts';
import { hasSubstance, type Flag } from './intent.ts';
import { stepFrom } from './spots.ts';

const CONTENT_TO_STAY: Flag[] = ['blank', 'fires', 'attacks', 'routine'];

/** An order with no path must say so. It is never only what is left when the words are not understood. */
export function checkStaying(draft: Draft, named: OrderType | undefined, pictured: boolean): void {
  const { flags } = draft.intent;
  const moves = named && ORDER_KINDS[named].moves;
  const silent = named === undefined && !flags.has('stays');
  const lost =
    !flags.has('stays') && (flags.has('lost') ? moves !== 'no' || flags.has('moves') : silent && flags.has('moves'));
  // A bomber flies to its target and a passenger goes with its transport, whatever their Movement says.
  const isCarried = named === 'air-strike' || (draft.unit.aboard !== undefined && !flags.has('picture'));
  if (isCarried && silent && flags.has('lost')) return;
  const wantsPath = moves === 'must' || (lost && !isCarried);

  if (flags.has('picture') ? wantsPath || silent : pictured && (wantsPath || (silent && flags.size === 0))) {
    fail(draft, 'The order is in a picture, which a person must enter.', [], 'MC-50');
  } else if (flags.has('same') && silent) repeat(draft);
  else if (!flags.has('stays') && (flags.has('follows') || flags.has('together')) && (silent || wantsPath)) {
    fail(draft, 'It does not say which unit or group to go with.', [], 'MC-15');
  } else if (wantsPath) {
    const readings = guessedPaths(draft).map((path) =>
      typed(draft, moves === 'must' && named ? named : 'advance', { path }),
    );
    const reason =
      draft.intent.headings.length > 0 ? 'It says which way to go, but not how far.' : 'It names no tile to move to.';
    fail(draft, reason, [...readings, typed(draft, 'hold')]);
  } else if (silent) checkSilence(draft);
}

function repeat(draft: Draft): void {
  const { unit, order } = draft;
  if (unit.standing) Object.assign(order, unit.standing, { unit: unit.id });
  else if (unit.dugIn) order.type = 'dig-in';
  else fail(draft, 'It asks for the same again, and there is no standing order to repeat.', [order]);
}

/** One tile in each direction named, in turn, and wherever its targets are. */
function guessedPaths(draft: Draft): Point[][] {
  const { intent, here, known } = draft;
  const { grid } = known.view.board;
  const steps: Point[] = [];
  for (const way of intent.headings) {
    const from = steps.at(-1) ?? here;
    const to = from && stepFrom(grid, from, { text: '', way, length: 1, measure: 'tiles' }).at;
    if (to) steps.push(to);
  }
  const aims = intent.targets.flatMap((token): { at: Point | null }[] =>
    token.is === 'place' ? [token.spot] : referents(draft, token),
  );
  return [steps, ...aims.map(({ at }) => (at ? [at] : []))].filter((path) => path.length > 0);
}

/** It names no order, and does not say that it stays. */
function checkSilence(draft: Draft): void {
  const { intent, order } = draft;
  const { flags } = intent;
  const path = intent.targets
    .flatMap((token) => (token.is === 'place' && token.spot.at ? [token.spot.at] : []))
    .slice(0, 1);
  const said = hasSubstance(intent) || intent.facings.length > 0 || CONTENT_TO_STAY.some((flag) => flags.has(flag));
  if (flags.has('attacks') && path.length > 0) {
    const readings = [typed(draft, 'assault', { path }), typed(draft, 'advance', { path }), order];
    fail(draft, 'An attack on a tile may be Assault, Advance or fire from here: say which.', readings);
  } else if (!said || flags.has('elsewhen') || intent.denied.length > 0 || intent.goals.length > 0) {
    fail(draft, 'It gives no order for this round.', [order]);
  }
}
