import { counted, listWords } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { specialsOf } from '../report/notes.ts';
import type { CampaignReplay } from '../report/round.ts';
import { deathsIn } from './deaths.ts';
import { freaksIn } from './dice.ts';
import { CONCERNS, matter, type Matter } from './matter.ts';
import { Scrutiny, type Regular } from './scrutiny.ts';
import { setbacksIn } from './setbacks.ts';

/** One missed round is life. This many in a row are worth a word. */
const WEEKS_OF_SILENCE = 2;

export interface Background {
  /** The overrules that no longer fit, with why. */
  stale?: readonly { unit: string; reason: string }[];
  /** Why some of the events' edits could not be made. */
  leftOut?: readonly string[];
  regulars?: readonly Regular[];
}

/** What the GM should look at in a draft, the weightiest first. It is made from the GM's own replay, and is for no other seat. */
export function queueOf(
  replay: CampaignReplay,
  { stale = [], leftOut = [], regulars = [] }: Background = {},
): Matter[] {
  const draft = new Scrutiny(replay, regulars);
  const deaths = deathsIn(draft);
  // A unit that is spared must not come back under another heading.
  const fallen = new Set(deaths.map(({ unit }) => unit));
  const matters = [
    ...deaths,
    ...specialsOf(draft.round).map(({ unit, request, ruling }) =>
      draft.matter('special', unit, `“${request}”`, ruling === null ? undefined : `You ruled: ${ruling}`),
    ),
    ...setbacksIn(draft).filter(({ unit }) => !fallen.has(unit)),
    ...freaksIn(draft, fallen),
    ...[...groupBy(stale, ({ unit }) => unit)].map(([unit, flags]) =>
      draft.matter('stale', unit, [...new Set(flags.map(({ reason }) => reason))].join(' ')),
    ),
    ...[...new Set(leftOut)].map((text) => matter({ concern: 'stale', subject: 'An event', text })),
    ...silencesIn(draft, regulars, fallen),
  ];
  return matters.sort((a, b) => CONCERNS.indexOf(a.concern) - CONCERNS.indexOf(b.concern));
}

/** The players who have sent nothing for this round either, the longest silent first. */
function silencesIn(draft: Scrutiny, regulars: readonly Regular[], fallen: ReadonlySet<string | undefined>): Matter[] {
  return regulars
    .filter(({ silentFor }) => silentFor + 1 >= WEEKS_OF_SILENCE)
    .sort((a, b) => b.silentFor - a.silentFor)
    .flatMap(({ name, units, silentFor }) => {
      const ids = units.map(({ id }) => id).filter((id) => draft.orders.has(id));
      const heard = ids.some((id) => draft.orders.get(id)?.source !== 'silent');
      const waiting = ids.filter((id) => draft.sentNothing(id) && !fallen.has(id));
      const [unit] = waiting;
      if (heard || unit === undefined) return [];
      const text = `Has sent nothing for ${counted(silentFor + 1, 'round')}${waiting.length > 1 ? `, for ${listWords(waiting)}` : ''}.`;
      return { ...draft.matter('silence', unit, text), ...(waiting.length > 1 && { subject: name }) };
    });
}
