import { sum } from '../../kernel/lists.ts';
import { describeLoss, placeOf } from '../../rulesets/meta-campaign/index.ts';
import { attackerOf, someOf } from '../report/phrases.ts';
import { freakAgainst } from './dice.ts';
import type { Matter } from './matter.ts';
import type { Scrutiny } from './scrutiny.ts';

/** The players' units that are destroyed. Those that the GM has spared keep their places, as settled. */
export function deathsIn(draft: Scrutiny): Matter[] {
  const { round } = draft;
  return draft.played.flatMap((id) => {
    const cause = causeOf(draft, id);
    const health = round.unit(id)?.health ?? 0;
    const overruled = draft.answer(id, 'outcome');
    if (health > 0 && !(overruled && cause)) return [];
    const answer = health > 0 ? `You spared it, with ${describeLoss(health, round.counts(id))}.` : overruled;
    const text = [`Destroyed ${whereOf(draft, id)}${cause ? ` ${cause}` : ''}.`, freakAgainst(draft, id)?.text];
    return draft.matter(draft.sentNothing(id) ? 'silent-death' : 'death', id, text.filter(Boolean).join(' '), answer);
  });
}

function whereOf({ round, attacksOn }: Scrutiny, id: string): string {
  const unit = round.unit(id);
  const at = (unit && placeOf(round.after, unit)) ?? attacksOn.get(id)?.[0]?.to;
  return at ? `in ${round.labelAt(at)}` : 'in orbit';
}

/** What was enough to destroy a unit, whether or not the GM has let it. */
function causeOf(draft: Scrutiny, id: string): string | undefined {
  const { round, attacksOn } = draft;
  const { health = 0, aboard } = round.first.get(id) ?? {};
  const hits = (attacksOn.get(id) ?? []).filter(({ loss }) => loss > 0);
  const lost = sum(hits.map(({ loss }) => loss));
  const byFire = `by ${someOf([...new Set(hits.map(attackerOf))], 4)}`;
  if (lost >= health) return byFire;

  const carrier = round.all('loaded').findLast(({ unit }) => unit === id)?.transport ?? aboard;
  const gotOff = round.events.findIndex((event) => event.type === 'unloaded' && event.unit === id);
  const wrecked = round.events.findIndex(
    (event) => event.type === 'damaged' && event.unit === carrier && event.health === 0,
  );
  if (wrecked >= 0 && (gotOff < 0 || gotOff > wrecked)) return `with ${carrier ?? ''}, which carried it`;
  if (round.losses.get(id)?.health !== 0) return undefined;
  if (round.all('burned').some(({ unit }) => unit === id)) return 'by a fire on board';
  return lost > 0 ? byFire : 'by a bad landing';
}
