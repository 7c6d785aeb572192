import { useMemo } from 'react';
import type { ReadOptions, Word } from '../../campaign/reader/index.ts';
import { intentionsScene } from '../../campaign/report/index.ts';
import { centreOf, distance, tileAt } from '../../geometry/index.ts';
import type { Scene } from '../../kernel/index.ts';
import {
  reviewOrders,
  type Campaign,
  type Order,
  type OrderNote,
  type Review,
} from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';
import type { MapHit } from '../map/map-view.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { amended, rolePlayOf } from './amending.ts';
import { FORMS, type Aim } from './blanks.ts';
import {
  draftOf,
  extended,
  optionsFor,
  ordersFrom,
  retype,
  takesPath,
  withTyped,
  type Draft,
  type Manner,
  type OrderOption,
  type PlaceBlank,
  type Unadded,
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
  /** The rows behind those, whose role-play an amendment keeps. */
  rows?: ReadonlyMap<string, OrderRow>;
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
  /** Places that are typed into a blank and not yet added. They count all the same. */
  unadded: Unadded;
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
  /** What is typed into a blank and is no place, which keeps the order from being sent. */
  misplaced: string | undefined;
  /** The typed order, marked. */
  words: Word[] | undefined;
  /** Every pending order with the proposed ones in place. */
  review: Review;
  /** The map of intentions, with the selection, its reach and the proposed orders. */
  scene: Scene;
  change: (changes: Draft) => void;
  pick: (type: Order['type']) => void;
  /** Puts a whole order in the form. */
  adopt: (order: Order) => void;
  set: (settings: Partial<Pick<Work, 'text' | 'unadded' | 'manner' | 'exact'>>) => void;
  aimAt: (blank: Aim) => void;
  addTyped: (blank: PlaceBlank) => void;
  tap: (hit: MapHit) => void;
  /** Forgets what was not sent. */
  reset: () => void;
}

const UNTYPED: Typed = { orders: [], problems: [], warnings: [] };

const UNDRAWN: Draft = {};
const NOTHING_TYPED: Work['unadded'] = {};

const isChanged = ({ draft, text, unadded }: Work) =>
  text === null ? draft !== null || Object.values(unadded).some((place) => place.trim()) : text.trim() !== '';

/** The state of an order in the making, shared by the map that draws it and the `OrderComposer` that spells it out. */
export function useComposer(input: ComposerInput): Composer {
  const { view, units, orders, problems, rows, wording, alone = false, closed = false, keptAs } = input;
  const subject = [view.round, ...units].join('\n');
  const fresh: Work = {
    subject,
    draft: null,
    aim: null,
    text: null,
    unadded: NOTHING_TYPED,
    manner: 'group',
    exact: false,
  };
  const [kept, setWork] = useTabState<Work>(keptAs);
  if (kept && kept.subject !== subject) setWork(null);
  const begun = kept?.subject === subject ? { ...fresh, ...kept } : fresh;
  const work = closed ? fresh : begun;
  const changed = isChanged(work);
  const tooLate = closed && isChanged(begun);
  const { draft: edited, manner, text, unadded, exact } = work;

  const options = useMemo(() => optionsFor(view, units), [view, units]);
  const given = useMemo(() => {
    const sent = new Map(orders.map((order) => [order.unit, order]));
    const before = (unit: string): Draft => {
      const [order, row] = [sent.get(unit), rows?.get(unit)];
      return order ? draftOf(order) : { rp: row && rolePlayOf(view, row, wording) };
    };
    return new Map(units.map((unit) => [unit, before(unit)]));
  }, [view, units, orders, rows, wording]);
  const sent = units.length === 1 ? given.get(units[0] ?? '') : undefined;
  const draft = edited ?? sent ?? UNDRAWN;
  const { whole, misplaced } = useMemo(() => withTyped(view, draft, unadded, options), [view, draft, unadded, options]);

  const typed = useMemo(
    () => (text?.trim() ? readTyped(view, units, text, { ...wording, earlier: orders }) : UNTYPED),
    [view, units, text, orders, wording],
  );
  const proposed = useMemo(() => {
    // One unit's form shows what it had, so a blank there was meant. Among many, each keeps its own role-play.
    const before = (unit: string) => (sent ? draft : { rp: given.get(unit)?.rp });
    const fresh = text === null ? ordersFrom(view, units, changed ? whole : UNDRAWN, manner) : typed.orders;
    return fresh.map((order) => amended(order, before(order.unit)));
  }, [view, units, given, sent, draft, whole, changed, manner, text, typed]);
  const review = useMemo(() => {
    const stays = ({ unit }: { unit: string | null }) => !changed || unit === null || !units.includes(unit);
    const unread = [...problems.filter(stays), ...typed.problems];
    return withNotes(
      reviewOrders(view, [...orders.filter(stays), ...proposed], { problems: unread }),
      unread,
      typed.warnings,
    );
  }, [view, units, orders, problems, changed, proposed, typed]);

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

  const tap = ({ point, token }: MapHit) => {
    if (units.length === 0 || text !== null) return;
    const place = exact ? point : centreOf(view.board.grid, tileAt(view.board.grid, point));
    const named = token?.id ?? scene.fixtures.find(({ at, size }) => distance(at, point) <= size)?.id;
    // The first tap on an order that was sent starts its route afresh.
    const plotted = draft.path === sent?.path ? [] : (draft.path ?? []);
    const itself = units.length === 1 && token?.id === units[0];
    if (aim === 'path' && (plotted.length > 0 || !itself))
      set({ draft: extended({ ...draft, path: plotted }, [place], options), aim });
    else if (aim === 'at') change({ at: place });
    else if (aim === 'with' && token) change({ with: token.id });
    else if (aim === 'target' && named) change({ target: named });
  };

  return {
    ...{ view, units, options, draft, aim, text, exact, manner, changed, proposed, review, scene, change, set, tap },
    ...{ unadded, misplaced, tooLate, words: typed.words },
    aimAt: (blank) => set({ draft, aim: blank }),
    addTyped: (blank) =>
      set({
        draft: withTyped(view, draft, { [blank]: unadded[blank] }, options).whole,
        unadded: { ...unadded, [blank]: '' },
        ...(blank === 'path' && { aim: blank }),
      }),
    pick: (picked) =>
      set({
        draft: retype(draft, picked),
        aim: null,
        unadded: takesPath(picked) ? { path: unadded.path ?? '' } : NOTHING_TYPED,
      }),
    adopt: (order) => {
      // A suggestion is about the deed, so the facing, the group's name and the role-play that were given stay.
      const { facing, group, rp } = proposed[0] ?? draft;
      set({ draft: { facing, group, rp, ...draftOf(order) }, aim: null, text: null, unadded: NOTHING_TYPED });
    },
    reset: () => setWork(null),
  };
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
