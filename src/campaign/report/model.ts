import type { Rule, Seat } from '../../kernel/index.ts';
import type { Ordered, Stage } from '../../rulesets/meta-campaign/index.ts';

/**
 * A round as one seat may know it, in finished sentences. It is plain JSON, and every string in it is plain text
 * that may hold a user's words, so whatever shows it must escape it.
 */
export interface RoundReport {
  title: string;
  /** The round that was resolved. */
  round: number;
  seat: Seat;
  /** Such as "GM's copy". */
  edition: string;
  /** The round in a few sentences. */
  summary: string[];
  sides: SideTally[];
  narration: Narration[];
  /** The objectives, and then the waves, reserves and withdrawals. */
  mission: Note[];
  /** The bloodiest first. */
  engagements: Engagement[];
  /** Every unit in `units` is in exactly one. */
  battlegroups: Battlegroup[];
  /** In order of id. */
  units: UnitAccount[];
  /** The destroyed first. */
  casualties: Note[];
  /** Orders that were refused, or that came to nothing. */
  failures: Note[];
  specials: Special[];
  /** What the GM overruled or changed. */
  overrules: Note[];
  /** Overrules that no longer fit the round. Only the GM's copy has any. */
  stale: Note[];
  /** Bombarded tiles, effects in force, and structures that were built or damaged. */
  ground: Note[];
  /** Every rule that the report cites, in the catalogue's order. */
  rules: Rule[];
  dice: ReportDice & { entered: boolean };
}

export interface ReportDice {
  /** Public since the round's orders opened. */
  hash: string;
  key: string;
  attempt: number;
}

/** A side's figures. For another side, they count only what the seat saw. */
export interface SideTally {
  id: string;
  name: string;
  /** Whether the seat knows all of this side's units. */
  complete: boolean;
  standing: number;
  destroyed: number;
  damaged: number;
  attacks: number;
  /** The attacks that did damage. */
  hits: number;
}

export interface Narration {
  text: string;
  stage?: Stage;
  /** In the GM's copy, the names of the sides that were told, if not all were. */
  toldTo?: string[];
  /** The battlegroups that it was sent to. */
  sentTo?: string[];
  /** In the GM's copy, whether it was posted in a channel of its own. */
  posted?: true;
  /** By its hash. */
  picture?: string;
}

/** Units that fought each other, or side by side. */
export interface Engagement {
  /** The nearest named place, or else the tile. */
  name: string;
  tile: string;
  forces: { side: string; units: string[] }[];
  /** Who fought, and what it cost. */
  summary: string;
  /** What became of each unit that was fired on. */
  outcomes: string[];
}

export interface Battlegroup {
  side: string;
  /** Its own name, or the side's for units that are in none. */
  name: string;
  summary: string;
  units: string[];
}

/** What happened to one unit. */
export interface UnitAccount {
  id: string;
  side: string;
  /** Its type's name, such as "Main Battle Tank". */
  type: string;
  battlegroup?: string;
  player?: string;
  health: { before: number; after: number; full: number; counts: 'FS' | 'Hits' };
  /** Where it ended: "D4", "in orbit", "aboard MULE" or "last seen at D4". */
  place: string;
  /** Null for a unit whose orders the seat does not know. */
  source: Ordered['source'] | null;
  /** Its order, then what followed, in turn. */
  lines: AccountLine[];
  rp?: string;
}

export interface AccountLine {
  kind: 'order' | 'warning' | 'failure' | 'move' | 'attack' | 'under-fire' | 'loss' | 'support' | 'status' | 'gm';
  /** A sentence with the unit left unsaid: "Fired on X1: 1 Hit." */
  text: string;
  /** For a unit under fire, who fired, if it was seen. Its own account has the same arithmetic. */
  attacker?: string;
  /** An attack's arithmetic, on one line. */
  sum?: string;
  /** The same, a step a line. */
  working?: string[];
  rules: string[];
}

/** One entry in a list, headed by the unit, tile or structure that it is about. */
export interface Note {
  subject: string;
  /** Set when the subject is a unit that has an account. */
  unit?: string;
  text: string;
  rules: string[];
}

export interface Special {
  unit: string;
  request: string;
  /** Null while it waits for the GM. */
  ruling: string | null;
}
