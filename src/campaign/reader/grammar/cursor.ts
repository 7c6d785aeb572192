import type { Grid, Point } from '../../../geometry/index.ts';
import {
  areEnemies,
  hasSteps,
  placeOf,
  profileOf,
  type OrderType,
  type Profile,
  type Unit,
} from '../../../rulesets/meta-campaign/index.ts';
import type { Knowledge } from '../lexicon/context.ts';
import type { AsideRule, Slot } from '../lexicon/fate.ts';
import { textOf } from '../lexicon/lexemes.ts';
import { END, is, lexemesOf, type Term } from '../lexicon/terms.ts';
import type { Verb } from '../lexicon/verbs.ts';
import type { WordClass } from '../lexicon/vocabulary.ts';
import { emptyParse, newStep, type Parse, type WordPosition, type ParsedStep } from './tree.ts';

/** The unit that some words are read for. */
export interface Speaker {
  unit: Unit;
  known: Knowledge;
  /** It is on one of the game's own forms (FC-33), where a compass point after a tile is a facing. */
  official?: boolean;
}

/** How a clause is joined to the one before. */
export type Link = 'start' | 'pause' | 'and' | 'then' | 'stop';

export interface Clause {
  start: number;
  link: Link;
  /** It gave the order something. */
  gave: boolean;
  unread: number[];
  hedge?: Term;
  /** A cost that came before its step: "0.5 to unload". */
  cost?: number;
  /** In "load BRAVO after driving to D4", the index of the first step that is told late and done early. */
  earlier?: number;
}

export function newClause(start: number, link: Link, cost?: number): Clause {
  return { start, link, gave: false, unread: [], hedge: undefined, cost, earlier: undefined };
}

/** A place in a passage, and the parse so far. A term is passed only by claiming it, or by leaving it unread. */
export class Cursor {
  readonly terms: readonly Term[];
  readonly role: WordPosition;
  readonly speaker: Speaker;
  readonly profile: Profile;
  readonly grid: Grid;
  readonly here: Point | null;
  /** The campaign's orders are lists of steps (FC-2), with actions that others lack. */
  readonly stepped: boolean;
  at = 0;
  parse: Parse = emptyParse();
  clause = newClause(0, 'start');
  /** The step that places and names now go to. */
  step: ParsedStep | null = null;
  /** A condition that waits to see whether it governs an order. */
  condition: string | null = null;

  /** It is past an "or" or a "no wait", where a bare name stands in for one before. */
  forked = false;

  /** How many steps came before this sentence, and whether they made an order. */
  sentence = 0;
  ordered = false;

  /** What has been worked out of its clauses, by question and then by index. */
  readonly answers: unknown[][] = [];

  constructor(terms: readonly Term[], role: WordPosition, speaker: Speaker) {
    const { view } = speaker.known;
    this.terms = terms;
    this.role = role;
    this.speaker = speaker;
    this.profile = profileOf(view, speaker.unit);
    this.grid = view.board.grid;
    this.here = placeOf(view, speaker.unit);
    this.stepped = hasSteps(view);
  }

  get done(): boolean {
    return this.at >= this.terms.length;
  }

  term(index: number): Term {
    // A negative index would be looked up as a name, which is slow.
    return (index < 0 ? END : this.terms[index]) ?? END;
  }

  peek(ahead = 0): Term {
    return this.term(this.at + ahead);
  }

  is(...classes: WordClass[]): boolean {
    return is(this.peek(), ...classes);
  }

  /** The first index from `from` whose term fails a test. */
  skip(from: number, test: (term: Term, index: number) => boolean): number {
    let index = from;
    while (index < this.terms.length && test(this.term(index), index)) index++;
    return index;
  }

  text(from: number, to: number): string {
    return textOf(lexemesOf(this.terms.slice(from, to)));
  }

  /** Claims the terms up to `to` for the order. */
  take(slot: Slot, to = this.at + 1): true {
    if (slot !== 'link' && slot !== 'unit') this.clause.gave = true;
    for (; this.at < to; this.at++) {
      // The "ruined" of "the ruined bridge" describes, and gives nothing.
      const describes = !!this.peek().unknown && this.at + 1 < to && slot !== 'request' && slot !== 'group';
      this.parse.claims.push([this.peek(), describes ? { as: 'aside', rule: 'scenery' } : { as: 'order', slot }]);
    }
    return true;
  }

  /** Claims the terms up to `to` for an aside. */
  aside(rule: AsideRule, to = this.at + 1): true {
    for (; this.at < to; this.at++) if (!this.peek().mark) this.parse.claims.push([this.peek(), { as: 'aside', rule }]);
    return true;
  }

  leaveUnread(): void {
    this.clause.unread.push(this.at++);
  }

  /** Starts a step. It claims nothing. */
  open(verb: Verb, rest?: Partial<Omit<ParsedStep, 'later'>>): ParsedStep {
    const listed = this.role === 'tracker' && this.clause.link !== 'start';
    this.step = newStep(verb, this.role, rest);
    this.step.later = this.clause.link === 'then' || listed;
    this.step.cost = this.clause.cost;
    this.clause.cost = undefined;
    this.parse.steps.push(this.step);
    return this.step;
  }

  can(type: OrderType): boolean {
    return this.profile.orders.includes(type);
  }

  /** Whether a verb is work that this unit can do for a friend. */
  canServe(verb: Verb | undefined): verb is 'aid' | 'repair' | 'resupply' {
    return (verb === 'aid' || verb === 'repair' || verb === 'resupply') && this.can(verb);
  }

  isSelf({ unit }: Term): boolean {
    return unit?.id === this.speaker.unit.id;
  }

  isFoe({ unit }: Term): boolean {
    return !!unit && areEnemies(this.speaker.known.view, this.speaker.unit.side, unit.side);
  }

  isFriend(term: Term): boolean {
    return !!term.unit && !this.isSelf(term) && !this.isFoe(term);
  }
}

/** A rule of the grammar. It claims some terms at the cursor and gives true, or touches nothing and gives false. */
export type Production = (cursor: Cursor) => boolean;
