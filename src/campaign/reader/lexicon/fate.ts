/** What a word gives an order. */
export type Slot = 'unit' | 'verb' | 'place' | 'party' | 'detail' | 'facing' | 'group' | 'request' | 'link';

/** Every reason for which words may be passed over without a note. The list is closed: what fits none of them is unread. */
export const ASIDE_RULES = {
  markup: 'Punctuation, formatting, emoji and links.',
  'struck-out': 'What its author struck out, or corrected.',
  'field-name': "A form's own labels and hints.",
  comment: 'A comment in a file of short notation.',
  greeting: 'Greetings, thanks and apologies.',
  'role-play': 'The RP field, quoted speech and stage directions.',
  manner: 'Words that change nothing: "carefully", "straight ahead", "this round".',
  scenery: 'The ground passed on the way, and bearings from a place already given.',
  reason: 'Why: "to support ALPHA", "because it is open".',
  'own-figures': "The unit's type, position, strength, cargo and equipment.",
  'speed-sums': 'What each step costs.',
  shooting: 'What a unit does anyway: shooting, watching, waiting.',
  'ruled-out': 'What the unit will not do.',
  'later-round': 'Plans for another round.',
  'earlier-round': 'What has already happened.',
  question: 'A question.',
  others: 'What other units do, or should.',
  example: 'An example, a suggestion or a quotation.',
  'our-own': "Sandtable's own reports and answers, pasted back.",
  talk: 'Remarks that name no place to go and nothing to do.',
} as const;
export type AsideRule = keyof typeof ASIDE_RULES;

export type Fate = { as: 'order'; slot: Slot } | { as: 'aside'; rule: AsideRule } | { as: 'unread' };

export const UNREAD: Fate = { as: 'unread' };
