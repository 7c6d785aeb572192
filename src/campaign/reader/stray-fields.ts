import { ORDER_KINDS, placeOf, profileOf } from '../../rulesets/meta-campaign/index.ts';
import type { Speaker } from './clause.ts';
import type { Entry } from './fields.ts';
import { valuesOf, type Form } from './forms.ts';
import { readWords } from './grammar.ts';
import { hasSubstance, isUnderstood, type Intent } from './intent.ts';
import { quote } from './markup.ts';
import { sameTile } from './spots.ts';
import { mentionsOrder, tokensOf } from './talk.ts';
import { isOneOf } from './tokens.ts';
import { VOCABULARY } from './vocabulary.ts';

// Orders that are written outside a template's Movement and Action.

/** A line under a name that we do not know, or under none, counts if every word of it is an order's. */
export function readStray({ label, value }: Entry, form: Form, speaker: Speaker, reasons: string[]): Intent | false {
  // As in "Assault: D3". In "Dug in: yes" and "Load: 10 supply" the name is no verb.
  if (VOCABULARY.named(label)[0]?.is === 'order') {
    const aimed = tokensOf(value, speaker.known).some((token) => isOneOf(token, 'place', 'step', 'unit', 'kind'));
    const ticked = /^dig/i.test(label) && /^yes\b/i.test(value);
    return (aimed || ticked) && readWords(`${label} ${value}`, 'action', speaker);
  }
  const intent = readWords(value, 'movement', speaker);
  const moved = valuesOf(form, 'movement').length > 0;
  const complete = form.sentence !== undefined || (moved && valuesOf(form, 'action').length > 0);
  const [only, ...others] = intent.legs;
  const bare = !!only && others.length === 0 && only.lead === null && intent.types.length === 0 && 'at' in only.to;
  const here = placeOf(speaker.known.view, speaker.unit);
  if (complete || (bare && 'at' in only.to && (moved || sameTile(speaker.known.view.board.grid, only.to.at, here))))
    return false;
  if (isUnderstood(intent) && (hasSubstance(intent) || intent.targets.length > 0)) {
    intent.flags.delete('lost');
    if (moved || intent.types.length > 0) intent.flags.delete('stays');
    return intent;
  }
  if (label !== '' && hasSubstance(intent) && mentionsOrder(value, speaker.known)) {
    reasons.push(`${quote(label)} is not a field that is known here, so it was passed over.`);
  }
  return false;
}

/** Where a form names no order type, one under "Type", "Speed" or "Notes" may have been meant as the order. */
export function misplacedTypes({ entries }: Form, intent: Intent, { unit, known }: Speaker): string[] {
  if (intent.types.length > 0 || intent.leaders.length > 0) return [];
  const { orders } = profileOf(known.view, unit);
  return entries.flatMap(({ field, label, value }) => {
    if (field !== null && field !== 'type' && field !== 'note' && !/^speed$/i.test(label)) return [];
    const tokens = tokensOf(value, known);
    const plain = tokens.every((token) => isOneOf(token, 'order', 'filler', 'article', 'period', 'comma'));
    const type = tokens.find((token) => token.is === 'order')?.type;
    if (!plain || !type || !['assault', 'maneuver', ...orders].includes(type)) return [];
    return `${quote(value)} is not in the Movement or the Action, so the order is not ${ORDER_KINDS[type].name}.`;
  });
}

/** Where a form has no Movement, a tile under some other name may have been meant as one. */
export function misplacedTiles(form: Form, intent: Intent, { unit, known }: Speaker): string[] {
  if (hasSubstance(intent) || valuesOf(form, 'movement').length > 0 || form.fits.length > 1) return [];
  const location = form.entries.find(({ field }) => field === 'location');
  return form.entries.flatMap((entry) => {
    if (entry === location || (entry.field !== 'location' && entry.field !== 'other')) return [];
    const [place, ...rest] = /^(?:last|prev|old|prior|enemy)/i.test(entry.label) ? [] : tokensOf(entry.value, known);
    if (place?.is !== 'place' || !place.spot.at || rest.length > 0) return [];
    if (sameTile(known.view.board.grid, place.spot.at, placeOf(known.view, unit))) return [];
    return `${place.text} is not in a Movement, so ${unit.id} does not go there.`;
  });
}
