import { placeOf } from '../../../rulesets/meta-campaign/index.ts';
import { isVerb } from '../grammar/clause.ts';
import { amend, combine, isAimed, legsOf, matters, parseTerms, type Parse, type Speaker } from '../grammar/index.ts';
import { quote, setAside, textOf } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { is, termsOf } from '../lexicon/terms.ts';
import type { FieldStretch } from './fields.ts';
import type { FormReading } from './form-entries.ts';

/** A line that the form has no name for may go on with the order, correct it, or be talk. */
export function readLoose({ name, label, value }: FieldStretch, reading: FormReading, speaker: Speaker): void {
  const { known, unit } = speaker;
  const lexemes = [...name, ...value];
  const terms = termsOf(lexemes, known);
  const whole = parseTerms(terms, 'sentence', speaker);
  const isClean = (parse: Parse) =>
    parse.unread.length === 0 &&
    !parse.opening &&
    parse.doubts.length === 0 &&
    parse.asides.every((rule) => rule === 'ruled-out');
  const gives = (parse: Parse) =>
    parse.steps.some((step) => step.proper || step.legs.length > 0) ||
    parse.facings.length > 0 ||
    parse.flags.has('defensive');
  const corrects = terms.slice(0, 3).some((term) => is(term, 'correction', 'change') && !is(term, 'chat'));
  if (corrects && whole.unread.length === 0 && whole.steps.some(matters)) {
    reading.parse = amend(known.view.board.grid, reading.parse, whole);
    return;
  }

  const inner = label === '' ? whole : parseTerms(termsOf(value, known), 'sentence', speaker);
  const answered = value.length === 1 && /^(?:yes|yep|y)$/.test(value[0]?.key ?? '') && !/^dug/.test(label);
  const named =
    label !== '' &&
    isClean(whole) &&
    whole.steps.some(
      (step) => (step.proper && (answered || isAimed(step))) || (step.legs.length > 0 && step.text !== ''),
    );
  // Below a whole order, a whole sentence explains it.
  const explains = label === '' && terms.length > 7 && reading.parse.steps.some(matters);
  const ordered =
    !explains &&
    isClean(inner) &&
    gives(inner) &&
    (label === '' || inner.steps.some(({ proper }) => proper) || inner.flags.has('defensive'));
  const still = label === '' && isClean(whole) && whole.steps.length > 0 && reading.parse.steps.length === 0;
  if (named || ordered || still) {
    const parse = named ? whole : inner;
    const adds = label === '' && legsOf(parse).length > 0 ? 'sentence' : 'action';
    for (const step of parse.steps)
      step.role = legsOf(reading.parse).length === 0 && step.legs.length > 0 ? 'sentence' : adds;
    setAside(name, 'field-name');
    reading.parse = combine(reading.parse, parse);
    const garbled =
      termsOf(name, known).some(({ unknown }) => unknown) &&
      /\b(?:order|type|action|movement|coords|tracker)\b/.test(label);
    if (garbled)
      reading.cautions.push(`The field ${quote(textOf(name))} is not known, and was read as part of the order.`);
    return;
  }

  // What may be an order, and is not followed, is never passed over in silence.
  const here = placeOf(known.view, unit);
  const elsewhere = terms.some(
    ({ spot, unit: named }) => spot && !named && !sameTile(known.view.board.grid, spot.at, here),
  );
  const garbled = /\b(?:order|action|movement|tracker|coords)\b/.test(label) && value.length > 0;
  const suspect =
    label === ''
      ? !whole.opening &&
        !(explains && !elsewhere) &&
        whole.steps.some(matters) &&
        (elsewhere || terms.some(({ proper }) => proper)) &&
        whole.asides.length === 0
      : garbled || (elsewhere && legsOf(reading.parse).length === 0);
  if (suspect) reading.parse.unread.push({ text: textOf(lexemes), own: false });
  else
    setAside(
      lexemes,
      label === '' && !terms.some((term) => is(term, 'figure') && !isVerb(term)) ? 'talk' : 'own-figures',
    );
}
