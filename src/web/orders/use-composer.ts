import { useMemo } from 'react';
import type { ReadOptions, Word } from '../../campaign/reader/index.ts';
import { intentionsScene } from '../../campaign/report/index.ts';
import { bearing, centreOf, distance, tileAt, type Compass, type Point } from '../../geometry/index.ts';
import { must, type Scene } from '../../kernel/index.ts';
import {
  hasSteps,
  reviewOrders,
  type Campaign,
  type Order,
  type OrderNote,
  type Review,
  type Step,
  type StepOffer,
} from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../../server/api/index.ts';
import type { MapHit } from '../map/map-view.tsx';
import { useTabState } from '../ui/use-tab-state.ts';
import { amended, rolePlayOf } from './amending.ts';
import {
  draftOf,
  extended,
  filled,
  finishedPart,
  ordersFrom,
  retype,
  whereIs,
  withTyped,
  type Draft,
  type Manner,
  type PlaceBlank,
  type Unadded,
} from './draft.ts';
import { guideMarks } from './guide-marks.ts';
import { aimOf, offersTaken, optionsFor, takesPath, type Aim, type OrderOption, type Values } from './options.ts';
import { isMove } from './steps.ts';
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
  /** The step that is open, whose parts a tap or a typed place fills. */
  step: number | null;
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
  /** The option that is picked, and the offer that each step takes up. */
  option: OrderOption | undefined;
  taken: (StepOffer | undefined)[];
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
  /** Fills parts of a step, or with none named, of the order itself. */
  fill: (step: number | null, values: Values) => void;
  face: (facing: Compass | undefined) => void;
  add: (step: Step) => void;
  /** Puts other steps in the order, and opens one of them or none. */
  arrange: (steps: Step[], open: number | null) => void;
  open: (step: number | null) => void;
  /** Puts a whole order in the form. */
  adopt: (order: Order) => void;
  set: (settings: Partial<Pick<Work, 'text' | 'unadded' | 'manner' | 'exact'>>) => void;
  aimAt: (blank: Aim, step?: number | null) => void;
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
    step: null,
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
  const { draft: edited, manner, text, unadded, exact, step } = work;

  const options = useMemo(() => optionsFor(view, units), [view, units]);
  const given = useMemo(() => {
    const sent = new Map(orders.map((order) => [order.unit, order]));
    const before = (unit: string): Draft => {
      const [order, row] = [sent.get(unit), rows?.get(unit)];
      if (order && units.length === 1) return draftOf(view, order);
      return { rp: order ? order.rp : row && rolePlayOf(view, row, wording) };
    };
    return new Map(units.map((unit) => [unit, before(unit)]));
  }, [view, units, orders, rows, wording]);
  const sent = units.length === 1 ? given.get(units[0] ?? '') : undefined;
  const draft = edited ?? sent ?? UNDRAWN;
  const setting = useMemo(() => ({ view, options, step }), [view, options, step]);
  const { whole, misplaced } = useMemo(() => withTyped(setting, draft, unadded), [setting, draft, unadded]);
  const option = options.find(({ kind }) => kind === draft.type);
  const taken = useMemo(() => offersTaken(view, units, draft.steps ?? []), [view, units, draft]);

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
    const unfinished = changed && text === null && proposed.length === 0;
    const drawn = unfinished ? ordersFrom(view, units, finishedPart(view, units, whole), manner) : proposed;
    const unread = [...problems.filter(stays), ...typed.problems];
    return withNotes(
      reviewOrders(view, [...orders.filter(stays), ...drawn], { problems: unread }),
      unread,
      typed.warnings,
    );
  }, [view, units, orders, problems, changed, proposed, typed, text, whole, manner]);

  // An open step has the taps until it is filled in, and a primary action, which seldom leads on to a move, for good.
  const [opened, asked] = step === null ? [] : [draft.steps?.[step], taken[step]];
  const wanted = aimOf(asked);
  const pending = wanted && (asked?.primary === true || !(opened as Values)[wanted]) ? wanted : undefined;
  const aim = work.aim ?? pending ?? aimOf(option) ?? 'path';
  const aimed = (work.aim ?? pending) ? step : null;

  const intentions = useMemo(() => {
    const drawn = alone ? concerning(review, units) : review;
    return intentionsScene(view, drawn.plans, drawn.problems);
  }, [view, review, units, alone]);
  const scene = useMemo(() => {
    const part = (asked ?? option)?.parts.find(({ field }) => field === 'at');
    const reach = part && 'reach' in part && (asked ?? !takesPath(option)) ? part.reach : undefined;
    const from =
      draft.steps
        ?.slice(0, step ?? 0)
        .findLast(isMove)
        ?.path?.at(-1) ??
      whereIs(view, units[0] ?? '') ??
      undefined;
    // With steps, a Hold becomes an Advance at a tap, so its reach is shown too.
    const idle = !option || (hasSteps(view) && option.kind === 'hold');
    const moving = idle ? 'advance' : option.kind !== 'join' && takesPath(option) ? option.kind : undefined;
    const guides = guideMarks(view, units, review.plans, {
      moving,
      aiming: reach === undefined ? undefined : { reach, from },
    });
    return { ...intentions, marks: [...guides, ...intentions.marks] };
  }, [intentions, view, units, review, option, asked, draft, step]);

  const set = (changes: Partial<Work>) => setWork({ ...work, ...changes });
  const change = (changes: Draft) => set({ draft: { ...draft, ...changes } });
  /** What is typed belongs to the step that is open, so it is taken in before another is. */
  const turnTo = (open: number | null, next: Draft, more?: Partial<Work>) =>
    set({
      draft: next,
      step: open,
      aim: null,
      unadded: misplaced ? { path: unadded.path ?? '' } : NOTHING_TYPED,
      ...more,
    });
  const begin = (from: Draft): Draft => ({ ...from, type: from.type ?? 'hold' });
  const face = (facing: Compass | undefined) => set({ draft: begin({ ...draft, facing }), aim: null });

  const plot = (place: Point) => {
    // The first tap on an order that was sent starts its route afresh, or with steps its last move.
    const last = draft.steps === sent?.steps ? (draft.steps?.findLastIndex(isMove) ?? -1) : -1;
    const path = draft.path === sent?.path ? undefined : draft.path;
    if (last >= 0) {
      turnTo(last, { ...draft, steps: draft.steps?.with(last, { action: 'move', path: [place] }) });
      return;
    }
    const next = extended(setting, { ...draft, path }, [place]);
    if (hasSteps(view))
      set({ draft: next, aim: null, step: isMove(opened) ? step : null, unadded: { path: unadded.path ?? '' } });
    else set({ draft: next, aim: 'path' });
  };

  const tap = ({ point, token }: MapHit) => {
    if (units.length === 0 || text !== null) return;
    const place = exact ? point : centreOf(view.board.grid, tileAt(view.board.grid, point));
    const named = token?.id ?? scene.fixtures.find(({ at, size }) => distance(at, point) <= size)?.id;
    const itself = units.length === 1 && token?.id === units[0];
    const underway =
      draft.path !== sent?.path ? !!draft.path?.length : draft.steps !== sent?.steps && draft.steps?.some(isMove);
    const put = (values: Values) => set({ draft: filled(draft, aimed, values), ...(hasSteps(view) && { aim: null }) });
    if (aim === 'path' && (underway === true || !itself)) plot(place);
    else if (aim === 'at') put({ at: place });
    else if (aim === 'with' && token) put({ with: token.id });
    else if (aim === 'target' && named) put({ target: named });
    else if (aim === 'facing') {
      const end = review.plans.find(({ unit }) => unit === units[0])?.route.at(-1) ?? whereIs(view, units[0] ?? '');
      face((end && bearing(end, token?.at ?? point)) ?? draft.facing);
    }
  };

  return {
    ...{ view, units, options, draft, aim, text, exact, manner, changed, proposed, review, scene, change, set, tap },
    ...{ option, taken, step, face, unadded, misplaced, tooLate, words: typed.words },
    fill: (index, values) => set({ draft: filled(draft, index, values) }),
    add: (added) => turnTo(whole.steps?.length ?? 0, begin({ ...whole, steps: [...(whole.steps ?? []), added] })),
    arrange: (steps, open) =>
      set({ draft: { ...draft, steps }, step: open, aim: null, unadded: { path: unadded.path ?? '' } }),
    open: (open) => turnTo(open, whole),
    aimAt: (blank, index = null) =>
      hasSteps(view) && index !== step ? turnTo(index, whole, { aim: blank }) : set({ draft, aim: blank }),
    addTyped: (blank) =>
      set({
        draft: withTyped(setting, draft, { [blank]: unadded[blank] }).whole,
        unadded: { ...unadded, [blank]: '' },
        ...(blank === 'path' &&
          (hasSteps(view) ? { aim: null, step: isMove(opened) || unadded.at ? step : null } : { aim: blank })),
      }),
    pick: (picked) => {
      const next = must(options.find(({ kind }) => kind === picked));
      const from = step === null ? draft : withTyped(setting, draft, { at: unadded.at }).whole;
      turnTo(null, retype(from, next), { unadded: takesPath(next) ? { path: unadded.path ?? '' } : NOTHING_TYPED });
    },
    adopt: (order) => {
      // A suggestion is about the deed, so the facing, the group's name and the role-play that were given stay.
      const { facing, group, rp } = proposed[0] ?? draft;
      turnTo(null, { facing, group, rp, ...draftOf(view, order) }, { text: null, unadded: NOTHING_TYPED });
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
