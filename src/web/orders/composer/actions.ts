import { bearing, centreOf, distance, tileAt, type Compass, type Point } from '../../../geometry/index.ts';
import { must, type Scene } from '../../../kernel/index.ts';
import { hasSteps, type Order, type Step } from '../../../rulesets/meta-campaign/index.ts';
import type { MapHit } from '../../map/map-view.tsx';
import {
  unsentOf,
  extended,
  filled,
  retype,
  whereIs,
  withTyped,
  type UnsentOrder,
  type PlaceBlank,
} from '../unsent.ts';
import { aimOf, takesPath, type TapField, type Values } from '../options.ts';
import { isMove } from '../steps.ts';
import type { Proposal } from './proposal.ts';
import { NOTHING_TYPED, type ComposerInput, type Work } from './work.ts';

export interface ComposerActions {
  /** What the next tap on the map fills. */
  aim: TapField;
  change: (changes: UnsentOrder) => void;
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
  aimAt: (blank: TapField, step?: number | null) => void;
  addTyped: (blank: PlaceBlank) => void;
  tap: (hit: MapHit) => void;
}

/** What the form and the map can do to an order in the making. */
export function actionsOn(
  { view, units }: ComposerInput,
  work: Work,
  setWork: (work: Work) => void,
  proposal: Proposal,
  scene: Scene,
): ComposerActions {
  const { text, unadded, exact, step } = work;
  const { options, option, taken, sent, unsent, setting, whole, misplaced, proposed, review } = proposal;

  // An open step has the taps until it is filled in, and a primary action, which seldom leads on to a move, for good.
  const [opened, asked] = step === null ? [] : [unsent.steps?.[step], taken[step]];
  const wanted = aimOf(asked);
  const pending = wanted && (asked?.primary === true || !(opened as Values)[wanted]) ? wanted : undefined;
  const aim = work.aim ?? pending ?? aimOf(option) ?? 'path';
  const aimed = (work.aim ?? pending) ? step : null;

  const set = (changes: Partial<Work>) => setWork({ ...work, ...changes });
  const change = (changes: UnsentOrder) => set({ unsent: { ...unsent, ...changes } });
  /** What is typed belongs to the step that is open, so it is taken in before another is. */
  const turnTo = (open: number | null, next: UnsentOrder, more?: Partial<Work>) =>
    set({
      unsent: next,
      step: open,
      aim: null,
      unadded: misplaced ? { path: unadded.path ?? '' } : NOTHING_TYPED,
      ...more,
    });
  const begin = (from: UnsentOrder): UnsentOrder => ({ ...from, type: from.type ?? 'hold' });
  const face = (facing: Compass | undefined) => set({ unsent: begin({ ...unsent, facing }), aim: null });

  const plot = (place: Point) => {
    // The first tap on an order that was sent starts its route afresh, or with steps its last move.
    const last = unsent.steps === sent?.steps ? (unsent.steps?.findLastIndex(isMove) ?? -1) : -1;
    const path = unsent.path === sent?.path ? undefined : unsent.path;
    if (last >= 0) {
      turnTo(last, { ...unsent, steps: unsent.steps?.with(last, { action: 'move', path: [place] }) });
      return;
    }
    const next = extended(setting, { ...unsent, path }, [place]);
    if (hasSteps(view))
      set({ unsent: next, aim: null, step: isMove(opened) ? step : null, unadded: { path: unadded.path ?? '' } });
    else set({ unsent: next, aim: 'path' });
  };

  const tap = ({ point, token }: MapHit) => {
    if (units.length === 0 || text !== null) return;
    const place = exact ? point : centreOf(view.board.grid, tileAt(view.board.grid, point));
    const named = token?.id ?? scene.fixtures.find(({ at, size }) => distance(at, point) <= size)?.id;
    const itself = units.length === 1 && token?.id === units[0];
    const underway =
      unsent.path !== sent?.path ? !!unsent.path?.length : unsent.steps !== sent?.steps && unsent.steps?.some(isMove);
    const put = (values: Values) =>
      set({ unsent: filled(unsent, aimed, values), ...(hasSteps(view) && { aim: null }) });
    if (aim === 'path' && (underway === true || !itself)) plot(place);
    else if (aim === 'at') put({ at: place });
    else if (aim === 'with' && token) put({ with: token.id });
    else if (aim === 'target' && named) put({ target: named });
    else if (aim === 'facing') {
      const end = review.plans.find(({ unit }) => unit === units[0])?.route.at(-1) ?? whereIs(view, units[0] ?? '');
      face((end && bearing(end, token?.at ?? point)) ?? unsent.facing);
    }
  };

  return {
    ...{ aim, change, set, face, tap },
    fill: (index, values) => set({ unsent: filled(unsent, index, values) }),
    add: (added) => turnTo(whole.steps?.length ?? 0, begin({ ...whole, steps: [...(whole.steps ?? []), added] })),
    arrange: (steps, open) =>
      set({ unsent: { ...unsent, steps }, step: open, aim: null, unadded: { path: unadded.path ?? '' } }),
    open: (open) => turnTo(open, whole),
    aimAt: (blank, index = null) =>
      hasSteps(view) && index !== step ? turnTo(index, whole, { aim: blank }) : set({ unsent, aim: blank }),
    addTyped: (blank) =>
      set({
        unsent: withTyped(setting, unsent, { [blank]: unadded[blank] }).whole,
        unadded: { ...unadded, [blank]: '' },
        ...(blank === 'path' &&
          (hasSteps(view) ? { aim: null, step: isMove(opened) || unadded.at ? step : null } : { aim: blank })),
      }),
    pick: (picked) => {
      const next = must(options.find(({ kind }) => kind === picked));
      const from = step === null ? unsent : withTyped(setting, unsent, { at: unadded.at }).whole;
      turnTo(null, retype(from, next), { unadded: takesPath(next) ? { path: unadded.path ?? '' } : NOTHING_TYPED });
    },
    adopt: (order) => {
      // A suggestion is about the deed, so the facing, the group's name and the role-play that were given stay.
      const { facing, group, rp } = proposed[0] ?? unsent;
      turnTo(null, { facing, group, rp, ...unsentOf(view, order) }, { text: null, unadded: NOTHING_TYPED });
    },
  };
}
