import type { Point } from '../../geometry/index.ts';
import type { Order, OrderNote, OrderType, Plan, TemplateField } from '../../rulesets/meta-campaign/index.ts';

/** One message, or the run of them under one header. */
export interface Post {
  text: string;
  /** The line of its file that `text` starts on, from 1. */
  line: number;
  /** The file or channel that it came from. */
  source?: string;
  id?: string;
  author?: string;
  authorId?: string;
  /** What a copied header shows in brackets after the name, which is often a callsign. */
  tag?: string;
  /** As its source wrote it. Posts are read in the order given, never by this. */
  sentAt?: string;
  /** Milliseconds since 1970, where its source says when it was sent and can be read only one way. */
  time?: number;
  pictures?: string[];
  /** Where an export saved its pictures, from the export's own folder. */
  saved?: string[];
  /** The names of attachments that are no pictures, and whose text could not be had. */
  files?: string[];
  /** The message that it answers: its id, or in a copied channel what Discord showed of it. */
  replyTo?: { id?: string; author?: string; text?: string };
}

/** A run of a post's text, and what became of it. A post's runs, joined, are its text. */
export interface Word {
  text: string;
  as: 'order' | 'aside' | 'unread';
}

/** A post that may be an order. It changes nothing, and waits for a person. */
export interface Query {
  /** The unit that it may be for, if one is named or is its author's only one. */
  unit: string | null;
  /** The words in doubt. */
  text: string;
  reason: string;
  readings: Order[];
}

export interface ReadOptions {
  /** A campaign's own names for the template's fields. */
  fieldNames?: Readonly<Record<string, TemplateField>>;
  /** Named places, besides the map's own. */
  places?: readonly { name: string; at: Point }[];
  /** Pending orders, which joins may follow and new posts replace. */
  earlier?: readonly Order[];
  /** Whether a post's author commands a unit. An order that fails this changes nothing. */
  mayOrder?: (post: Post, unit: string) => boolean;
}

export interface Origin {
  line: number;
  post: Post;
}

/** What one post says about one unit, before legality. With neither an order nor a problem, it withdraws the unit's order. */
export interface Statement extends Origin {
  /** Null when it could not be tied to one unit that its author may order. It then changes nothing. */
  unit: string | null;
  order?: Order;
  problem?: OrderNote;
  warnings: OrderNote[];
  /** Where its problem is that the rest is in a picture: as much of the order as the words give. */
  begun?: Order;
  /** Set, with a null `unit`, on the problem of a mark that is surely an order for one of these. */
  suspects?: string[];
  /** Set, with a null `unit`, when the post may be an order. */
  query?: Query;
  /** The whole post, marked; of a file too long to be a message, this statement's own lines. */
  words?: Word[];
  /** What can be settled only once its leader has posted: the unit that it goes `beside`, and the order `type` that it named. */
  company?: { beside?: string; type?: OrderType };
}

/** Null for what no post said: a standing order, or one of `earlier`. */
type MaybeOrigin = Origin | { line: null; post: null };

export type ReadOrder = MaybeOrigin & {
  /** As it was given, which is the form to store. */
  order: Order;
  plan: Plan;
  /** None for what no post said. */
  words: Word[];
};

export type ReadQuery = Query & Origin & { words: Word[] };

export type ReadNote = OrderNote &
  MaybeOrigin & {
    /** Set on a warning that comes from the rules and not from the wording, so that resolving the round finds it again. */
    fromRules?: true;
  };

export interface Reading {
  /** One for each unit with an accepted order, by id. */
  orders: ReadOrder[];
  problems: ReadNote[];
  warnings: ReadNote[];
  queries: ReadQuery[];
  /** The living units with no accepted order, by id. */
  missing: string[];
}
