import { compareIds, type Refusal, type Table } from '../../../kernel/index.ts';
import { leaveTheAir, takeToTheAir } from '../actions/aerospace.ts';
import { giveAid } from '../actions/aid.ts';
import { fight } from '../combat/combat.ts';
import { dig, leaveFoxholes } from '../actions/digging.ts';
import { bombard, funnel } from '../actions/guns.ts';
import { heal } from '../actions/heal.ts';
import { tendOrbitals } from '../actions/orbitals.ts';
import { rearm, takeSupplyDrops } from '../actions/reloading.ts';
import { hasSteps } from '../data/editions.ts';
import type { ResolveCommand, Stage } from '../commands.ts';
import { construct } from '../actions/construct.ts';
import { tryEdit } from '../edits.ts';
import { effectsOn } from '../effects.ts';
import type { Ordered } from '../events.ts';
import { fireSupport } from '../actions/fire-support.ts';
import { lookAround } from '../knowledge/intel.ts';
import { haveTheLastWord } from './last-word.ts';
import { moveAll, placesOf, watchMovement } from './movement.ts';
import type { Order, OrderNote, Plan } from '../order.ts';
import { backOff, push } from '../actions/pushing.ts';
import { repair } from '../actions/repair.ts';
import { reviewOrders } from '../review/review.ts';
import { settle } from './standing.ts';
import type { Unit } from '../state.ts';
import { resupply } from '../actions/supply.ts';
import { load, unload } from '../actions/transport.ts';
import { noteOverrule, type Turn } from '../actions/turn.ts';
import type { CampaignTypes } from '../types.ts';
import { unitsOf } from '../units.ts';
import { isInPlay } from '../mission/away.ts';
import { judgeObjectives } from '../mission/objectives.ts';
import { sendWaves } from '../mission/waves.ts';

/** One round, in the order of MC-3 and MC-4. Every step goes by unit id, so the order of the orders cannot matter. */
export function resolveRound(table: Table<CampaignTypes>, command: ResolveCommand): void {
  const { state, dice } = table;
  const { round } = state;
  let roster: Unit[] | undefined;
  const turn: Turn = {
    state,
    dice,
    emit(event) {
      table.emit(event);
      if (event.type === 'unit-placed' || event.type === 'unit-removed') roster = undefined;
    },
    roster: () => (roster ??= unitsOf(state)),
    plans: new Map(),
    tracks: new Map(),
    watches: new Map(),
    covered: new Map(),
    shelled: new Set(),
    bombings: new Set(),
    dislodged: new Set(),
    progress: new Map(),
    starts: new Map(),
    manners: new Map(),
    busy: new Set(),
    closed: new Set(),
    overrules: new Map(Object.entries(command.overrules ?? {}).sort(([a], [b]) => compareIds(a, b))),
    spared: new Set(),
    errata: command.errata !== undefined,
  };
  const look = () => lookAround(state, round).forEach((news) => turn.emit(news));

  if (interrupt(turn, command, 'start')) look();
  const stillFollowing = issueOrders(turn, command);
  takeToTheAir(turn);
  moveAll(turn);
  funnel(turn);
  leaveFoxholes(turn);
  const marched = placesOf(turn);
  interrupt(turn, command, 'after-movement');
  watchMovement(turn, marched);

  fireSupport(turn);
  bombard(turn);
  const attacks = fight(turn);
  push(turn, attacks);
  backOff(turn);
  interrupt(turn, command, 'after-combat');

  leaveTheAir(turn);
  for (const work of [giveAid, heal, repair, construct, dig, takeSupplyDrops, resupply, rearm, unload, load])
    work(turn);
  tendOrbitals(turn, attacks);
  settle(turn, stillFollowing);
  haveTheLastWord(turn);
  interrupt(turn, command, 'end');
  turn.emit({ type: 'round-ended', round });
  look();
  for (const news of judgeObjectives(state)) turn.emit(news);
  if (sendWaves(state, false, (event) => turn.emit(event))) look();
}

/** Plays the GM's interludes for a stage and then any ambush, and says whether there were interludes. */
function interrupt(turn: Turn, { interludes = [] }: ResolveCommand, stage: Stage): boolean {
  const due = interludes.filter((interlude) => interlude.stage === stage);
  for (const { edits = [], text = '', ...story } of due) {
    const words = text || story.picture ? [{ type: 'narrate' as const, text, ...story }] : [];
    for (const edit of [...words, ...edits]) {
      const refusal = tryEdit(turn, edit);
      // An empty audience is the GM alone.
      if (refusal)
        turn.emit({ type: 'narrated', text: `An edit was left out. ${refusal.reason}`, stage, audience: [] });
    }
  }
  // After the edits, since one of them may have laid an ambush.
  if (stage !== 'start') sendWaves(turn.state, true, (event) => turn.emit(event));
  return due.length > 0;
}

/** Gives every living unit a plan. Returns those whose "stay with the group" outlasts a round in which the leader gave no order. */
function issueOrders(turn: Turn, command: ResolveCommand): Set<string> {
  const { state, overrules } = turn;
  const replaced = (unit: string | null) => overrules.get(unit ?? '')?.order !== undefined;
  const kept = <Note extends Pick<OrderNote, 'unit'>>(notes: readonly Note[] = []) =>
    notes.filter(({ unit }) => !replaced(unit));
  const imposed = [...overrules].flatMap(([unit, { order }]): Order[] => (order ? [{ ...order, unit }] : []));
  const orders = [...kept(command.orders), ...imposed];
  const review = reviewOrders(state, orders, { problems: command.problems });

  const plans = new Map(review.plans.map((plan) => [plan.unit, plan]));
  const problems = byUnit([...review.problems, ...kept(command.problems)]);
  const warnings = byUnit([...review.warnings, ...kept(command.warnings)]);
  const posted = new Set([...orders, ...(command.problems ?? [])].map(({ unit }) => unit));
  const stillFollowing = new Set<string>();

  for (const unit of turn.roster()) {
    if (!isInPlay(state, unit)) continue;
    const accepted = plans.get(unit.id);
    const problem = accepted ? undefined : problems.get(unit.id)?.[0];
    const plan = accepted ?? holding(unit, hasSteps(state));
    const source = accepted ? (accepted.carried ? 'carried' : 'ordered') : problem ? 'problem' : 'silent';
    const event: Ordered = { type: 'ordered', unit: unit.id, source, plan };
    if (problem) event.problem = problem;
    if (accepted && warnings.has(unit.id)) event.warnings = warnings.get(unit.id);
    const effects = effectsOnReach(turn, unit);
    if (effects.length > 0) event.effects = effects;
    if (!accepted && !posted.has(unit.id) && unit.standing?.type === 'join') stillFollowing.add(unit.id);
    turn.plans.set(unit.id, plan);
    if (plan.steps)
      turn.progress.set(unit.id, { steps: plan.steps, next: 0, at: unit.at, ends: new Map(), spent: 0, done: [] });
    if (plan.steps && unit.at) turn.starts.set(unit.id, unit.at);
    turn.emit(event);
  }
  for (const { unit } of imposed) {
    const stale = plans.has(unit) ? undefined : (problems.get(unit)?.[0]?.reason ?? `${unit} cannot be ordered.`);
    noteOverrule(turn, unit, 'order', stale);
  }
  return stillFollowing;
}

/** Each unit's notes once, in an order that does not depend on the order that they came in. */
function byUnit(notes: readonly OrderNote[]): Map<string | null, Refusal[]> {
  const lists = new Map<string | null, Refusal[]>();
  for (const { unit, rule, reason } of notes.toSorted((a, b) => compareIds(a.reason, b.reason))) {
    const list = lists.get(unit) ?? [];
    if (list.at(-1)?.reason !== reason) lists.set(unit, [...list, { rule, reason }]);
  }
  return lists;
}

/** A unit with no legal order holds, and if it was digging in, digs on (MC-5). */
function holding({ id: unit, at, dugIn }: Unit, stepped: boolean): Plan {
  const type = dugIn && !stepped ? 'dig-in' : 'hold';
  return {
    unit,
    type,
    order: { unit, type },
    route: at ? [at] : [],
    beyond: [],
    budget: 0,
    tile: null,
    ...(stepped && { steps: [] }),
  };
}

function effectsOnReach({ state }: Turn, unit: Unit): NonNullable<Ordered['effects']> {
  if (state.effects.length === 0) return [];
  return (['speed', 'range', 'sight', 'supportRange'] as const).flatMap((stat) =>
    effectsOn(state, unit, stat).map((effect) => ({ ...effect, label: `${effect.label} (${stat})` })),
  );
}
