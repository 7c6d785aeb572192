import { isUsable, itemsCalled, sameName, setsUp } from '../../../rulesets/meta-campaign/index.ts';
import { is, type Term } from '../lexicon/terms.ts';
import { clauseEnd, isPunctuation, isVerb } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';

// Equipment, and guns that are set up and packed (FC-23, FC-32). Only campaigns whose orders have steps know these.

/** How an item that a word names stands to the unit. One that is `passive` works without being ordered to. */
function standingOf({ speaker: { known, unit }, profile }: Cursor, name: string): 'usable' | 'passive' | 'lacking' {
  const meant = itemsCalled(known.view, name);
  const carried = profile.items.find(({ item }) => meant.includes(item))?.item;
  if (carried)
    return isUsable(carried) && (!carried.weapon || (carried.uses ?? carried.weapon.ammo) !== undefined)
      ? 'usable'
      : 'passive';
  const noted = meant.length === 0 && unit.equipment?.some((each) => sameName(each, name));
  return noted === true || profile.weapons.some((weapon) => weapon.ammo && sameName(weapon.name ?? '', name))
    ? 'usable'
    : 'lacking';
}

/** It names an item that the unit has, and that does nothing until it is ordered to. */
export const isReady = (cursor: Cursor, { item }: Term): boolean =>
  cursor.stepped && item !== undefined && standingOf(cursor, item) === 'usable';

const USES =
  /^(?:use|pop|throw|toss|lob|chuck|activate|deploy|lay|place|plant|drop|launch|put|set|fire|shoot|send|hit|light|burn|take|inject|trigger|spend|load|engage|attack|punch|kick|release)$/;

/** In "advance D2 + smoke" an item is the next thing done, and no part of the last. */
function isListed(cursor: Cursor): boolean {
  const before = cursor.peek(-1);
  return cursor.step?.verb !== 'use' && (['+', '&'].includes(before.mark) || !!(before.spot ?? before.way));
}

/** "Use smoke at D2", "fire the LAW", "attack with grenades", or in a tracker just "Smoke (0.5)". */
export const item: Production = (cursor) => {
  if (!cursor.stepped) return false;
  const term = cursor.peek();
  const end = clauseEnd(cursor, cursor.at);
  const verbal =
    term.item === undefined &&
    (USES.test(term.lemma ?? '') || term.verbs[0] === 'fire' || (!!term.unknown && cursor.at === cursor.clause.start));
  const isNamed = (word: Term) => word.item !== undefined && (word.kind === undefined || !cursor.can('construct'));
  const index = verbal
    ? cursor.skip(
        cursor.at + 1,
        (word, at) => at < end && !isNamed(word) && !is(word, 'that', 'if', 'not', 'so', 'because', 'for'),
      )
    : cursor.at;
  const named = cursor.term(index);
  if (named.item === undefined || !isNamed(named)) return false;

  // "Drop smoke" is an item of its own, and also a way to say that one uses smoke.
  const names = [named.item, ...named.text.split(' ').slice(1)];
  const name = names.find((each) => standingOf(cursor, each) === 'usable') ?? named.item;
  const standing = standingOf(cursor, name);
  const before = cursor.terms.slice(cursor.at + 1, index);
  const direct =
    before.every((word) => is(word, 'det', 'filler', 'of') || word.value !== undefined) ||
    is(before.findLast((word) => !is(word, 'det')) ?? term, 'with') ||
    before.some(({ lemma }) => lemma === 'use');
  if (!direct || (term.unknown && standing !== 'usable')) return false;
  if (
    !verbal &&
    (standing !== 'usable' ||
      (cursor.step?.verb === 'use' &&
        cursor.clause.link === 'pause' &&
        cursor.step.item !== undefined &&
        sameName(cursor.step.item, named.item)))
  )
    return !isVerb(term) && !term.mend && cursor.aside('own-figures');
  if (
    !verbal &&
    ((cursor.clause.gave && !isListed(cursor)) ||
      (cursor.role === 'sentence' && is(cursor.peek(-1), 'det')) ||
      /\b(?:left|remain\w*|unused|saved|kept|spare)\b/i.test(cursor.text(cursor.clause.start, end)))
  )
    return cursor.aside('own-figures');
  if (standing === 'passive' || (standing === 'lacking' && (named.mend ?? isVerb(named))))
    return term.verbs[0] !== 'fire' && cursor.aside('own-figures', index + 1);

  const things = before.filter((word) => cursor.isFoe(word));
  cursor.open('use', {
    text: term.text,
    proper: true,
    item: name,
    things,
    request: term.verbs[0] === 'fire' ? term.text : undefined,
  });
  return cursor.take('detail', index + 1);
};

/** A gun's "set up" and "deploy" are one action. Anyone else's take their sense from their object. */
export const setUp: Production = (cursor) => {
  const term = cursor.peek();
  if (
    !cursor.stepped ||
    !setsUp(cursor.profile) ||
    !/^(?:set|setup|deploy|emplace)/i.test(term.text) ||
    !isVerb(term) ||
    term.verbs[0] === 'land' ||
    term.verbs[0] === 'move'
  )
    return false;
  const { deployed = false } = cursor.speaker.unit;
  const packed = cursor.parse.steps.some(({ verb }) => verb === 'pack-up');
  const said = cursor.terms
    .slice(cursor.clause.start, cursor.at)
    .some((word) => /^(?:already|still|remain|stay)/i.test(word.text) || is(word, 'be'));
  if (
    (said && term.form !== 's' && (deployed || term.form !== 'ing')) ||
    (deployed && !packed && is(term, 'past', 'none') && /ed$/i.test(term.text))
  )
    return cursor.aside('own-figures');
  const object = cursor.skip(
    cursor.at + 1,
    (word) =>
      (is(word, 'det', 'filler') && !is(word, 'at', 'to') && !isVerb(word)) ||
      word.item !== undefined ||
      word.type === cursor.speaker.unit.type,
  );
  if (
    cursor.term(object).kind !== undefined ||
    (is(cursor.term(object), 'to') && cursor.term(object + 1).spot && !isPunctuation(cursor.term(object)))
  )
    return false;
  cursor.open('set-up', { text: term.text, proper: true });
  return cursor.take('verb', object);
};
