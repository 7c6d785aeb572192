import { useMemo, useState } from 'react';
import { distance } from '../../geometry/index.ts';
import { SPECTATOR, type Action, type Refusal } from '../../kernel/index.ts';
import type { MapHit } from '../map/map-view.tsx';
import { useTable } from './context.ts';
import {
  isOnMap,
  planOf,
  pointsAt,
  readings,
  whyNot,
  type Footing,
  type PlannedAction,
  type Tap,
  type Values,
} from './plans.ts';
import { actionsOf, nextInHand, tokensOf, unitOf } from './selection.ts';
import { extended, undoneBy, type Trail } from './trail.ts';

/** What a player has said so far of the next command. */
interface Intent {
  /** The action's line, once one has been chosen by name. */
  chosen: string | null;
  given: Values;
  taps: Tap[];
  /** Why the last tap or press came to nothing. */
  refusal: Refusal | null;
}

const NO_INTENT: Intent = { chosen: null, given: {}, taps: [], refusal: null };
/** Inches within which a second tap confirms the first. */
const SAME_PLACE = 0.45;

/** With a mouse a move is seen before the click, and is not missed by a square. */
const canHover = () => matchMedia('(hover: hover)').matches;

export type Hand = ReturnType<typeof useHand>;

/** The unit in a player's hand, and the command being put together for it by taps or in the panel. */
export function useHand() {
  const table = useTable();
  const { ruleset, view, scene, position, play } = table;
  const moment = `${position.revision} ${position.side ?? ''}`;
  const [state, setState] = useState(() => ({ moment, held: nextInHand(table, null), intent: NO_INTENT }));
  const [trail, setTrail] = useState<Trail>({ recent: position.recent, holdings: {} });
  const [pickedAt, setPickedAt] = useState<string | null>(null);
  if (state.moment !== moment) {
    setState({ moment, held: undoneBy(table, trail) ?? nextInHand(table, state.held), intent: NO_INTENT });
    setTrail(extended(trail, state.held, position.recent));
  }
  const { held, intent } = state.moment === moment ? state : { held: null, intent: NO_INTENT };
  const intend = (changes: Partial<Intent>) => setState({ moment, held, intent: { ...NO_INTENT, ...changes } });

  const footing: Footing = useMemo(
    () => ({ ruleset, view, side: position.side ?? SPECTATOR, grid: scene.board.grid }),
    [ruleset, view, position.side, scene],
  );
  const actions = useMemo(() => actionsOf(table, held), [table, held]);
  const { ways, plan } = useMemo(() => {
    const found =
      intent.taps.length > 0 && Object.keys(intent.given).length === 0 ? readings(footing, actions, intent.taps) : [];
    const chosen = actions.find(({ line }) => line === intent.chosen);
    return { ways: found, plan: (chosen ? planOf(footing, chosen, intent.given, intent.taps) : found[0]) ?? null };
  }, [footing, actions, intent]);

  const hold = (id: string | null) => {
    setState({ moment, held: id, intent: NO_INTENT });
    setPickedAt(moment);
  };

  /** A unit comes into the hand whole, and a second tap takes one of its figures. */
  function pickUp(id: string): void {
    const unit = unitOf(table, id);
    const whole = held === null || unitOf(table, held) !== unit || held === id;
    const actsAsOne = tokensOf(table, unit).length > 1 || actionsOf(table, id).length === 0;
    hold(whole && actsAsOne ? unit : id);
  }

  /** A tap as a further step of the chosen action, or in place of its last. */
  function refine({ action, next, blanks }: PlannedAction, tap: Tap): Partial<Intent> | null {
    // What was chosen in the panel, such as a weapon, goes with the order to a new target if it can.
    const inPanel = (name: string) => blanks.some((blank) => blank.name === name && !isOnMap(blank));
    const kept = {
      given: Object.fromEntries(Object.entries(intent.given).filter(([name]) => inPanel(name))),
      taps: [tap],
    };
    const tries = [
      ...(next ? [{ given: intent.given, taps: [...intent.taps, tap] }] : []),
      { given: intent.given, taps: [...intent.taps.slice(0, -1), tap] },
      ...(planOf(footing, action, kept.given, kept.taps)?.line ? [kept] : []),
      { given: {}, taps: [tap] },
    ];
    const fitting = tries.find(({ given, taps }) => planOf(footing, action, given, taps));
    return fitting ? { chosen: action.line, ...fitting } : null;
  }

  /** A square and then an enemy are two steps of one action. A second square is a change of mind. */
  function reread(tap: Tap): Tap[] | undefined {
    const last = intent.taps.at(-1);
    const kept = last && !last.token === !tap.token ? intent.taps.slice(0, -1) : intent.taps;
    return [[...kept, tap], [tap]].find((taps) => readings(footing, actions, taps).length > 0);
  }

  function repeats({ token, point }: Tap): boolean {
    const last = intent.taps.at(-1);
    if (!last || token || last.token) return token !== null && token.id === last?.token?.id;
    return distance(point, last.point) <= SAME_PLACE * footing.grid.size;
  }

  const isEnemy = (id: string) => tokensOf(table, id).some(({ side }) => side !== position.side);

  /** The line that a tap sends at once, if any. */
  function sentBy(tapped: Tap): string | null {
    if (plan) return plan.line && (repeats(tapped) || pointsAt(footing, plan, tapped, isEnemy)) ? plan.line : null;
    // Where there are secrets a move can seldom be undone, so it is always shown first.
    if (tapped.token || position.secrets || !canHover()) return null;
    const meant = readings(footing, actions, [tapped]);
    const onlyMoves = meant.every(
      ({ action, shortened }) => !shortened && action.blanks.every(({ kind }) => kind === 'path'),
    );
    return onlyMoves ? (meant[0]?.line ?? null) : null;
  }

  /** Says whether it sent a command. */
  function tap(hit: MapHit): boolean {
    const token = hit.token?.status === 'destroyed' ? null : hit.token;
    const tapped = { point: hit.point, token };
    const line = sentBy(tapped);
    if (line === null) consider(tapped);
    else play(line);
    return line !== null;
  }

  function consider(tapped: Tap): void {
    const { token } = tapped;
    const refined = plan && intent.chosen !== null && refine(plan, tapped);
    if (refined) return intend(refined);
    if (token && token.side === position.side) return pickUp(token.id);
    const taps = reread(tapped);
    if (taps) return intend({ taps });
    const refusal = position.toAct === position.side ? whyNot(footing, actions, tapped) : null;
    if (refusal) return intend({ refusal });
    if (token) pickUp(token.id);
    else intend({});
  }

  function choose(action: Action): void {
    if (action.unavailable) intend({ refusal: action.unavailable });
    else if (action.blanks.length === 0) play(action.line);
    else intend({ chosen: action.line, taps: ways.some((way) => way.action.line === action.line) ? intent.taps : [] });
  }

  /** Fills a blank of the plan, which empties those after it. */
  function fill(name: string, value: string | undefined): void {
    const entries = Object.entries(plan?.values ?? {});
    const place = entries.findIndex(([blank]) => blank === name);
    const earlier = Object.fromEntries(place < 0 ? entries : entries.slice(0, place));
    intend({ chosen: plan?.action.line, given: value === undefined ? earlier : { ...earlier, [name]: value } });
  }

  return {
    footing,
    held,
    /** The player chose what is held, and did not just find it in hand. */
    picked: pickedAt === moment,
    actions,
    ways,
    plan,
    refusal: intent.refusal,
    hold,
    tap,
    choose,
    fill,
    cancel: () => intend({}),
  };
}
