import { useMemo } from 'react';
import type { ReadOptions } from '../../campaign/reader/index.ts';
import { intentionsScene } from '../../campaign/report/index.ts';
import { centreOf, distance, samePoint, tileAt, type Point } from '../../geometry/index.ts';
import { LIMITS, type Scene } from '../../kernel/index.ts';
import {
  reviewOrders,
  type Campaign,
  type Order,
  type OrderNote,
  type Review,
} from '../../rulesets/meta-campaign/index.ts';
import type { MapHit } from '../map/map-view.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { FORMS, type Aim } from './blanks.ts';
import {
  draftOf,
  optionsFor,
  ordersFrom,
  retype,
  takesPath,
  type Draft,
  type Manner,
  type OrderOption,
} from './draft.ts';
import { guideMarks } from './guide-marks.ts';
import { readTyped, type Typed } from './typed.ts';

export interface ComposerInput {
  view: Campaign;
  /** The units being ordered. With none, the composer only draws the pending orders. Keep the same array while it is the same. */
  units: readonly string[];
  /** The round's pending orders, and the posts that could not be read, as far as the seat knows them. */
  orders: readonly Order[];
  problems: readonly OrderNote[];
  /** The campaign's own names for fields and places. */
  wording?: Pick<ReadOptions, 'fieldNames' | 'places'>;
  /** Draws only these units' orders and their groups'. */
  alone?: boolean;
  /** Nothing can be sent, so what was not is set aside, lest it be taken for the order that stands. */
  closed?: boolean;
  /** A name under which what was not sent outlasts the screen. */
  keptAs?: string;
}

interface Work {
  /** The round and units that it is for. */
  subject: string;
  /** Null until something is changed. */
  draft: Draft | null;
  aim: Aim | null;
  /** Null while the order is drawn and not typed. */
  text: string | null;
  manner: Manner;
  /** Taps mean the very point, and not its tile's centre. */
  exact: boolean;
}

export interface Composer extends Omit<Work, 'subject' | 'draft' | 'aim'> {
  view: Campaign;
  units: readonly string[];
  options: OrderOption[];
  draft: Draft;
  /** What the next tap on the map fills. */
  aim: Aim;
  /** Whether there is anything that has not been sent. */
  changed: boolean;
  /** Whether orders closed on something that had not been sent. */
  tooLate: boolean;
  /** What would be sent. Empty until the order is whole. */
  proposed: Order[];
  /** Every pending order with the proposed ones in place. */
  review: Review;
  /** The map of intentions, with the selection, its reach and the proposed orders. */
  scene: Scene;
  change: (changes: Draft) => void;
  pick: (type: Order['type']) => void;
  /** Puts a whole order in the form. */
  adopt: (order: Order) => void;
  set: (settings: Partial<Pick<Work, 'text' | 'manner' | 'exact'>>) => void;
  aimAt: (blank: Aim) => void;
  addWaypoints: (points: Point[]) => void;
  tap: (hit: MapHit) => void;
  /** Forgets what was not sent. */
  reset: () => void;
}

const UNTYPED: Typed = { orders: [], problems: [], warnings: [] };

const isChanged = ({ draft, text }: Work) => (text === null ? draft !== null : text.trim() !== '');

/** The state of an order in the making, shared by the map that draws it and the `OrderComposer` that spells it out. */
export function useComposer(input: ComposerInput): Composer {
  const { view, units, orders, problems, wording, alone = false, closed = false, keptAs } = input;
  const subject = [view.round, ...units].join('\n');
  const fresh: Work = { subject, draft: null, aim: null, text: null, manner: 'group', exact: false };
  const [kept, setWork] = useTabState<Work>(keptAs);
  if (kept && kept.subject !== subject) setWork(null);
  const begun = kept?.subject === subject ? kept : fresh;
  const work = closed ? fresh : begun;
  const { draft: edited, manner, text, exact } = work;

  const typed = useMemo(
    () => (text?.trim() ? readTyped(view, units, text, { ...wording, earlier: orders }) : UNTYPED),
    [view, units, text, orders, wording],
  );
  const proposed = useMemo(
    () => (text === null ? ordersFrom(view, units, edited ?? {}, manner) : typed.orders),
    [view, units, edited, manner, text, typed],
  );
  const changed = isChanged(work);
  const review = useMemo(() => {
    const stays = ({ unit }: { unit: string | null }) => !changed || unit === null || !units.includes(unit);
    const unread = [...problems.filter(stays), ...typed.problems];
    return withNotes(
      reviewOrders(view, [...orders.filter(stays), ...proposed], { problems: unread }),
      unread,
      typed.warnings,
    );
  }, [view, units, orders, problems, changed, proposed, typed]);

  const options = useMemo(() => optionsFor(view, units), [view, units]);
  const sent = units.length === 1 ? orders.find(({ unit }) => unit === units[0]) : undefined;
  const draft = edited ?? (sent ? draftOf(sent) : {});
  const aim = work.aim ?? (draft.type && FORMS[draft.type].aim) ?? 'path';

  const intentions = useMemo(() => {
    const drawn = alone ? concerning(review, units) : review;
    return intentionsScene(view, drawn.plans, drawn.problems);
  }, [view, review, units, alone]);
  const { type } = draft;

  const scene = useMemo(
    () => ({ ...intentions, marks: [...guideMarks(view, units, review.plans, type), ...intentions.marks] }),
    [intentions, view, units, review, type],
  );

  const set = (changes: Partial<Work>) => setWork({ ...work, ...changes });
  const change = (changes: Draft) => set({ draft: { ...draft, ...changes } });

  const extend = (before: readonly Point[], points: readonly Point[]) => {
    const moving = type && takesPath(type) ? draft : retype(draft, firstMove(options));
    const last = before.at(-1);
    const path = [...before, ...points.filter((point) => !last || !samePoint(last, point))].slice(0, LIMITS.waypoints);
    set({ draft: { ...moving, path }, aim: 'path' });
  };

  const tap = ({ point, token }: MapHit) => {
    if (units.length === 0 || text !== null) return;
    const place = exact ? point : centreOf(view.board.grid, tileAt(view.board.grid, point));
    const named = token?.id ?? scene.fixtures.find(({ at, size }) => distance(at, point) <= size)?.id;
    // The first tap on an order that was sent starts its route afresh.
    const plotted = draft.path === sent?.path ? [] : (draft.path ?? []);
    const itself = units.length === 1 && token?.id === units[0];
    if (aim === 'path' && (plotted.length > 0 || !itself)) extend(plotted, [place]);
    else if (aim === 'at') change({ at: place });
    else if (aim === 'with' && token) change({ with: token.id });
    else if (aim === 'target' && named) change({ target: named });
  };

  return {
    ...{ view, units, options, draft, aim, text, exact, manner, changed, proposed, review, scene, change, set, tap },
    tooLate: closed && isChanged(begun),
    aimAt: (blank) => set({ draft, aim: blank }),
    addWaypoints: (points) => extend(draft.path ?? [], points),
    pick: (picked) => set({ draft: retype(draft, picked), aim: null }),
    adopt: (order) => {
      // A suggestion is about the deed, so the facing and the role-play that were given stay.
      const { facing, rp } = proposed[0] ?? draft;
      set({ draft: { facing, rp, ...draftOf(order) }, aim: null, text: null });
    },
    reset: () => setWork(null),
  };
}

/** The order that a tap on the map means when none has been picked. */
function firstMove(options: readonly OrderOption[]): Order['type'] {
  const open = options.filter(({ type, refusal }) => !refusal && takesPath(type)).map(({ type }) => type);
  return (['advance', 'take-off', 'deploy'] as const).find((type) => open.includes(type)) ?? 'advance';
}

/** A review with what reading the posts found, each note once. */
function withNotes(review: Review, problems: readonly OrderNote[], warnings: readonly OrderNote[]): Review {
  const once = (notes: OrderNote[]) => [
    ...new Map(notes.map((note) => [[note.unit, note.reason].join(), note])).values(),
  ];
  return {
    ...review,
    problems: once([...review.problems, ...problems]),
    warnings: once([...review.warnings, ...warnings]),
  };
}

function concerning({ plans, problems }: Review, units: readonly string[]) {
  const own = ({ unit }: { unit: string | null }) => unit !== null && units.includes(unit);
  const groups = new Set(plans.filter(own).flatMap(({ group }) => group ?? []));
  return { plans: plans.filter((plan) => own(plan) || groups.has(plan.group ?? '')), problems: problems.filter(own) };
}
