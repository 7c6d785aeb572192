import type { Edit, Review } from '../../rulesets/meta-campaign/index.ts';
import type { Draft } from '../../server/api/index.ts';
import type { Queue } from './queue/use-queue.ts';

export type DeskStep = 'orders' | 'draft' | 'publish';
export type Aspect = 'attack' | 'order' | 'outcome' | 'ruling';

/** What each step of the GM's round works with. */
export interface Desk {
  draft: Draft;
  /** The round's orders as they now stand. */
  review: Review;
  /** Why some of the events' edits could not be made. */
  leftOut: string[];
  queue: Queue;
  /** Shows one unit's round on the map, by itself. */
  show: (unit: string) => void;
  go: (step: DeskStep) => void;
  /** Resolves the round, and shows the draft. */
  resolve: () => void;
  resolving: boolean;
  overrule: (unit: string, aspect?: Aspect) => void;
  /** Opens one of the draft's events by its id or, with null, a new one, which may start with an edit. */
  openEvent: (id: string | null, edit?: Edit) => void;
}
