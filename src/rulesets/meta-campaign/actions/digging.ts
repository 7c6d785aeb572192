import { distance, within, type Point } from '../../../geometry/index.ts';
import { matchWord } from '../../../kernel/index.ts';
import type { StepObjection, StepVetting } from '../orders/vetting.ts';
import { profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { areEnemies, areFriends } from '../sides.ts';
import type { Campaign, Structure, Unit } from '../state.ts';
import { fullHits, kindName, kindOf, radiusOf, structuresThat } from '../structures.ts';
import { isAirborne, isFielded, unitNamed } from '../units.ts';
import { isStill, pathOf } from '../ground/track.ts';
import { fail, inReach, reaches, stepsDone, unitFinder, type Turn } from './turn.ts';

/** Staying dug in (FC-18), trenches (FC-22), and digging a gun in (FC-23). */

const isIn = (campaign: Campaign, structure: Structure, at: Point) =>
  within(distance(structure.at, at), radiusOf(kindOf(campaign, structure)));

/** A unit is no longer dug in once it moves, unless it keeps to trenches, or once an enemy is in its trench. */
export function leaveFoxholes(turn: Turn): void {
  const { state, tracks } = turn;
  if (!mechanismsOf(state).digInLasts) return;
  const trenches = structuresThat(state, (kind) => kind.trench);
  const unitsNear = unitFinder(state);
  for (const unit of turn.roster().filter(isFielded)) {
    const track = tracks.get(unit.id);
    if (!unit.dugIn) continue;
    const left =
      track &&
      !isStill(track) &&
      !samplesOf(pathOf(track)).every((at) => trenches.some((trench) => isIn(state, trench, at)));
    const stormed = trenches.some(
      (trench) =>
        isIn(state, trench, unit.at) &&
        unitsNear(trench.at, radiusOf(kindOf(state, trench))).some(
          (other) => !isAirborne(other) && areEnemies(state, unit.side, other.side),
        ),
    );
    if (left || stormed) turn.emit({ type: 'dug-in', unit: unit.id, dugIn: false, ...(!left && { stormed: true }) });
  }
}

/** A path's corners and the middle of each leg. */
function samplesOf(path: readonly Point[]): Point[] {
  return path.flatMap((at, index) => {
    const next = path[index + 1];
    return next ? [at, [(at[0] + next[0]) / 2, (at[1] + next[1]) / 2] as const] : [at];
  });
}

/** The nearest standing structure in reach that can be made into a kind. */
function footingFor(campaign: Campaign, kind: string, at: Point): Structure | undefined {
  const { madeFrom } = kindOf(campaign, { kind });
  return structuresThat(campaign, () => true)
    .filter((structure) => structure.kind === madeFrom && inReach(campaign, structure.at, at))
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

export function checkEntrench({ view, unit, step, from, warn }: StepVetting): StepObjection | null {
  const kinds = Object.keys(view.data.structureKinds).filter((kind) => kindOf(view, { kind }).madeFrom);
  const kind = matchWord(step.structure ?? '', kinds) ?? kinds[0];
  const place = step.at ?? from;
  if (kind === undefined || !place)
    return { rule: 'FC-22', reason: 'Nothing can be made into a trench in this campaign.' };
  step.structure = kind;
  if (!footingFor(view, kind, place)) {
    const needed = kindOf(view, { kind }).madeFrom ?? '';
    warn(
      'FC-22',
      `${unit.id} has no ${needed} in reach to make a ${kindName(view, { kind })} of, unless some are built this round.`,
    );
  }
  return null;
}

export function checkEmplace({ view, unit, step }: StepVetting): StepObjection | null {
  const gun = unitNamed(view, step.target);
  if (gun?.health && areFriends(view, unit.side, gun.side) && profileOf(view, gun).role === 'artillery') return null;
  const reason =
    step.target === undefined
      ? `${unit.id} did not say which gun to dig in.`
      : `${unit.id}'s side has no gun called ${step.target}.`;
  return { rule: 'FC-23', reason };
}

/** Both come after building, so that sandbags put up in a round can be a trench by its end. */
export function dig(turn: Turn): void {
  const { state } = turn;
  for (const { unit, details, from } of stepsDone(turn, 'entrench')) {
    const { structure: kind = '', at = from } = details;
    const footing = footingFor(state, kind, at);
    if (footing && inReach(state, footing.at, from)) entrench(turn, unit, footing, kind);
    else
      fail(
        turn,
        unit,
        'FC-22',
        `${unit.id} made no ${kindName(state, { kind })}: there was nothing in reach to make it of.`,
      );
  }
  for (const task of stepsDone(turn, 'emplace')) {
    const { unit, details } = task;
    const gun = unitNamed(state, details.target);
    if (isFielded(gun) && gun.deployed && reaches(turn, task, gun))
      turn.emit({ type: 'dug-in', unit: gun.id, dugIn: true, by: unit.id });
    else
      fail(turn, unit, 'FC-23', `${unit.id} did not dig ${details.target ?? ''} in: it was not set up within reach.`);
  }
}

function entrench(turn: Turn, unit: Unit, footing: Structure, kind: string): void {
  turn.emit({ type: 'built', unit: unit.id, structure: footing.id, kind, at: footing.at, cost: 0 });
  turn.emit({
    type: 'structure-changed',
    structure: { ...footing, kind, hits: fullHits(kindOf(turn.state, { kind })) },
  });
}
