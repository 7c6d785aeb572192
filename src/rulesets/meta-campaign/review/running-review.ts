import { compareIds } from '../../../kernel/index.ts';
import type { Campaign } from '../state.ts';
import { unitsOf } from '../units.ts';
import type { Order, OrderNote, Review } from '../order.ts';
import { reviewAmong, settingsOf } from './review.ts';
import { Ties } from './ties.ts';

type Note = Pick<OrderNote, 'unit'>;

/** Orders and unread posts to try, once those of some units are withdrawn. */
export interface Amendment {
  withdrawn: readonly string[];
  orders: readonly Order[];
  problems: readonly Note[];
}

/**
 * Reviews a round's orders once, and then gives what `reviewOrders` would with any amendment, judging again only the orders that
 * are tied to it. The plans of the rest are the same objects each time. The position must not change meanwhile.
 */
export function runningReview(
  campaign: Campaign,
  orders: readonly Order[],
  problems: readonly Note[],
): (amendment: Amendment) => Review {
  const settings = settingsOf(campaign);
  const whole = reviewAmong(campaign, settings, () => true, orders, problems);
  const units = unitsOf(campaign);
  let ties: Ties | undefined;

  return (amendment) => {
    const unread = amendment.problems.flatMap(({ unit }) => unit ?? []);
    const changes = [...amendment.orders, ...[...amendment.withdrawn, ...unread].map(hold)];
    if (changes.length === 0) return whole;
    // A standing order comes back into force when a later one is withdrawn.
    ties ??= new Ties(campaign, [...orders, ...units.map(({ id, standing }) => standing ?? hold(id))]);
    const isTied = ties.to(changes);
    const withdrawn = new Set<string | null>(amendment.withdrawn);
    const stays = ({ unit }: Note) => unit !== null && isTied(unit) && !withdrawn.has(unit);
    const part = reviewAmong(
      campaign,
      settings,
      isTied,
      [...orders.filter(stays), ...amendment.orders],
      [...problems.filter(stays), ...amendment.problems],
    );
    const merged = <Item extends Note>(before: Item[], after: Item[]) =>
      [...before.filter(({ unit }) => !isTied(unit ?? '')), ...after].sort((a, b) =>
        compareIds(a.unit ?? '', b.unit ?? ''),
      );
    return {
      plans: merged(whole.plans, part.plans),
      problems: merged(whole.problems, part.problems),
      warnings: merged(whole.warnings, part.warnings),
      missing: [...whole.missing.filter((unit) => !isTied(unit)), ...part.missing].sort(compareIds),
    };
  };
}

const hold = (unit: string): Order => ({ unit, type: 'hold' });
