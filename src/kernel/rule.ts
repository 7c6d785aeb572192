/** Where a rule or a number comes from. */
export const BASES = {
  source: "Stated in the game's own text.",
  published: "From the game's publisher, author or players; seen only in excerpts.",
  ruling: 'Our reading, where the text is silent or has two meanings.',
  house: 'Our own number or rule, so that the game is playable. It is not official.',
} as const;
export type Basis = keyof typeof BASES;

export interface Rule {
  id: string;
  basis: Basis;
  /** A few words to head it, such as "Dig In". */
  title: string;
  text: string;
}

/** Why a command is not allowed, in a sentence that a player understands. */
export interface Refusal {
  rule: string;
  reason: string;
}

export function refuse(rule: string, reason: string): Refusal {
  return { rule, reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'rule' in value && 'reason' in value;
}
