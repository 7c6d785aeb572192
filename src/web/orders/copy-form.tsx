import { writeForm } from '../../campaign/reader/index.ts';
import { hasSteps, type Campaign, type Order } from '../../rulesets/meta-campaign/index.ts';
import { CopyButton } from '../ui/copy-button.tsx';

/** Copies orders as the game's own form (FC-33), to post in the channel. */
export function CopyForm({ view, orders }: { view: Campaign; orders: readonly Order[] }) {
  if (orders.length === 0 || !hasSteps(view)) return null;
  return (
    <CopyButton text={orders.map((order) => writeForm(view, order)).join('\n\n')}>
      Copy as {orders.length === 1 ? 'a form' : 'forms'} to post
    </CopyButton>
  );
}
