import { compareIds } from '../../kernel/index.ts';
import { asksTheGm, describeLoss, type CampaignEvent, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { isDamaged, isDestroyed } from './accounts.ts';
import { editText, isAnOutcome, overruleText } from './gm-lines.ts';
import type { Note, Special, UnitAccount } from './model.ts';
import { healthText, sentence, someOf } from './phrases.ts';
import type { Round } from './round.ts';

const about = (unit: string, text: string, rules: string[] = []): Note => ({ subject: unit, unit, text, rules });

export function casualtiesOf(round: Round, accounts: readonly UnitAccount[]): Note[] {
  const note = (account: UnitAccount) => {
    const { id, type, side, health, place } = account;
    const loss = describeLoss(Math.max(round.losses.get(id)?.lost ?? 0, health.before - health.after), health.counts);
    const fate = isDestroyed(account) ? 'destroyed' : `lost ${loss}, now ${healthText(account)}`;
    return about(id, `${type}, ${round.sideName(side)}, ${place}: ${fate}.`);
  };
  const inTurn = (units: UnitAccount[]) => units.sort((a, b) => compareIds(a.side, b.side)).map(note);
  return [...inTurn(accounts.filter(isDestroyed)), ...inTurn(accounts.filter(isDamaged))];
}

export function failuresOf(accounts: readonly UnitAccount[], strays: readonly OrderNote[]): Note[] {
  return [
    ...accounts.flatMap(({ id, lines }) =>
      lines.filter(({ kind }) => kind === 'failure').map(({ text, rules }) => about(id, text, rules)),
    ),
    ...strays.map(({ reason, rule }) => ({ subject: 'No unit', text: sentence(reason), rules: [rule] })),
  ];
}

export function specialsOf(round: Round): Special[] {
  const rulings = round.all('overruled').filter(({ what, stale }) => what === 'ruling' && stale === undefined);
  const answers = new Map(rulings.map(({ unit, text }) => [unit, text ?? '']));
  return round
    .all('ordered')
    .filter(({ plan }) => asksTheGm(plan.order))
    .map(({ unit, plan }) => ({ unit, request: plan.order.text ?? '', ruling: answers.get(unit) ?? null }));
}

/** The GM's overrules and edits. A ruling on a special order is told with that order instead. */
export function overrulesOf(round: Round, specials: readonly Special[]): Note[] {
  const asked = new Set(specials.map(({ unit }) => unit));
  return round.events.flatMap((event) => {
    if (event.type !== 'overruled') return editNotes(round, event);
    const toldElsewhere = event.stale !== undefined || (event.what === 'ruling' && asked.has(event.unit));
    return toldElsewhere ? [] : [about(event.unit, overruleText(round, event))];
  });
}

function editNotes(round: Round, event: CampaignEvent): Note[] {
  const note = (subject: string, text: string) => [{ subject, text, rules: [] }];
  switch (event.type) {
    case 'unit-placed':
      return event.cause !== undefined || isAnOutcome(round, event) ? [] : note(event.unit.id, editText(round, event));
    case 'unit-removed':
      return note(event.unit, 'The GM took it off the map.');
    case 'structure-removed':
      return note(round.nameOf(event.structure), 'The GM took it off the map.');
    case 'effect-lifted':
      return note(event.label, 'The GM lifted this effect.');
    case 'rules-changed':
      return note('Rules', `The GM changed ${someOf(round.changesBy(event), 6) || 'nothing'}.`);
    default:
      return [];
  }
}

export function staleOf(round: Round): Note[] {
  return round
    .all('overruled')
    .flatMap(({ unit, what, stale }) =>
      stale === undefined
        ? []
        : [about(unit, `The overrule of its ${what} does not fit this round. ${sentence(stale)}`)],
    );
}
