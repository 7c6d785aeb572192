import { describeLoss, type CampaignEvent, type EventOf } from '../../rulesets/meta-campaign/index.ts';
import { sentence } from './phrases.ts';
import type { Round } from './round.ts';

/** What the GM did to a unit, in its account and in the list of changes alike. */

const beside = ({ events }: Round, event: CampaignEvent, step: 1 | -1) => events[events.indexOf(event) + step];

/** An overruled outcome is carried out as an edit, which need not be told twice. */
export function isAnOutcome(round: Round, edit: EventOf<'unit-placed'>): boolean {
  const next = beside(round, edit, 1);
  return next?.type === 'overruled' && next.unit === edit.unit.id && next.what === 'outcome';
}

export function editText(round: Round, edit: EventOf<'unit-placed'>): string {
  const { at } = edit.unit;
  if (edit.added) return `The GM added it${at ? `, at ${round.labelAt(at)}` : ''}.`;
  const [change] = round.changesBy(edit);
  return change ? `The GM changed it: ${change}.` : 'The GM changed it.';
}

export function overruleText(round: Round, event: EventOf<'overruled'>): string {
  const { what, text } = event;
  const deed = event.spared
    ? 'It was spared by the GM'
    : what === 'ruling'
      ? 'The GM ruled'
      : `The GM overruled its ${what}${what === 'outcome' ? ending(round, event) : ''}`;
  return text === undefined ? `${deed}.` : `${deed}: ${sentence(text)}`;
}

/** What an outcome changed at the close. One that only held its losses back changed nothing there. */
function ending(round: Round, event: EventOf<'overruled'>): string {
  const edit = beside(round, event, -1);
  const [change] = edit?.type === 'unit-placed' && edit.unit.id === event.unit ? round.changesBy(edit) : [];
  if (change) return `, so it ${change.replace(/^now /, 'is now ')}`;
  const health = round.unit(event.unit)?.health;
  return health ? `, leaving it ${describeLoss(health, round.counts(event.unit))}` : '';
}
