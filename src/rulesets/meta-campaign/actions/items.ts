import { centreOf, distance, labelAt, tileAt, within, type Point } from '../../../geometry/index.ts';
import { copy, lookUp } from '../../../kernel/index.ts';
import { statOf } from '../effects.ts';
import { isForAnAttack, isUsable, itemsCalled, sameName, spentOf, usesLeft, type NamedItem } from '../equipment.ts';
import type { StepObjection, StepVetting } from '../orders/vetting.ts';
import type { Step } from '../step.ts';
import { profileOf } from '../profile.ts';
import type { Campaign, Unit } from '../state.ts';
import { fullHits, kindOf, newStructureId } from '../structures.ts';
import { fail, note, type Turn } from './turn.ts';

/** Using an item, or a weapon with limited ammunition, as a step (FC-32, FC-38). */

const no = (reason: string, instead: Step[][] = [[]]): StepObjection => ({ rule: 'FC-32', reason, instead });

/** Inches from its user at which an item can be put. Null if it goes nowhere. */
export function throwOf(campaign: Campaign, unit: Unit, { area, reveal, place }: NamedItem): number | null {
  const { size } = campaign.board.grid;
  if (area) return area.range * size;
  if (reveal) return (reveal.range ?? statOf(campaign, unit, 'sight') + 1) * size;
  return place === undefined ? null : campaign.data.rules.reach;
}

/** A thrown thing fills a tile, so it is enough to reach any part of the tile, which is taken as half a tile from its centre. */
function canPut(campaign: Campaign, unit: Unit, item: NamedItem, from: Point, at: Point): boolean {
  const margin = item.place === undefined ? campaign.board.grid.size / 2 : 0;
  return within(distance(from, at), (throwOf(campaign, unit, item) ?? Infinity) + margin);
}

export function checkUse({ view, unit, step, from }: StepVetting): StepObjection | null {
  const { id } = unit;
  const { item: typed } = step;
  const { items, weapons } = profileOf(view, unit);
  if (typed === undefined) {
    const usable = items.filter(({ item }) => isUsable(item));
    return no(
      `${id} did not say what to use.`,
      usable.map(({ item }) => [{ ...step, item: item.name }]),
    );
  }
  const known = itemsCalled(view, typed);
  const fitting = items.filter(({ item }) => known.includes(item));
  const carried = fitting.find((each) => usesLeft(unit, each) > 0) ?? fitting[0];
  const weapon = weapons.find(({ name = '', item }) => !item && sameName(name, typed));
  if (!carried && weapon?.name !== undefined) {
    step.item = weapon.name;
    return spentOf(unit, weapon.name) < (weapon.ammo ?? Infinity)
      ? null
      : no(`${id}'s ${weapon.name} is out of ammunition.`);
  }
  if (!carried) {
    if (known[0]) return no(`${id} has no ${known.length > 1 ? typed : known[0].name}.`);
    const where = step.at ? ` at ${labelAt(view.board.grid, step.at)}` : '';
    delete step.item;
    Object.assign(step, { action: 'special', text: `Use ${typed}${step.target ? ` on ${step.target}` : ''}${where}` });
    return null;
  }

  const { item } = carried;
  const ready = lookUp(unit.ready ?? {}, item.name) ?? 0;
  step.item = item.name;
  if (!isUsable(item)) return no(`${id}'s ${item.name} works by being carried, and needs no action.`);
  if (usesLeft(unit, carried) === 0) return no(`${id} has no ${item.name} left.`);
  if (ready > view.round) return no(`${id}'s ${item.name} is not ready until round ${ready}.`);
  if (item.weapon?.when === 'set-up' && !unit.deployed) {
    return no(`${id} must Set Up before it fires its ${item.name}.`, [[{ action: 'set-up' }, step]]);
  }
  if (throwOf(view, unit, item) !== null) {
    step.at ??= view.units[step.target ?? '']?.at ?? undefined;
    if (!from) return no(`${id} is off the map, so it cannot use its ${item.name}.`);
    if (!step.at && item.reveal) return no(`${id} did not say where to use its ${item.name}.`);
    if (step.at && !canPut(view, unit, item, from, step.at)) {
      return no(`${labelAt(view.board.grid, step.at)} is beyond the reach of ${id}'s ${item.name}.`);
    }
  }
  Object.assign(unit, afterUsing(view, unit, item.name, item));
  return null;
}

/** A unit's counts once it has used an item, or fired a weapon of that name. */
export function afterUsing(
  { round }: Campaign,
  unit: Unit,
  name: string,
  item?: NamedItem,
): Pick<Unit, 'spent' | 'ready' | 'active'> {
  const limited = !item || (item.uses ?? item.weapon?.ammo) !== undefined;
  return copy({
    spent: limited ? { ...unit.spent, [name]: spentOf(unit, name) + 1 } : undefined,
    ready: item?.cooldown ? { ...unit.ready, [name]: round + item.cooldown + 1 } : undefined,
    active: item?.timed?.rounds ? { ...unit.active, [name]: round + item.timed.rounds - 1 } : undefined,
  });
}

/** What is for an attack is spent only if one is made. Says whether the step stands. */
export function useItem(turn: Turn, unit: Unit, step: Step, from: Point | null): boolean {
  const { state } = turn;
  const { grid } = state.board;
  const item = profileOf(state, unit).items.find((carried) => carried.item.name === step.item)?.item;
  if (!item || isForAnAttack(item)) return true;
  const { name: label, area, reveal, place: kind } = item;
  const at = throwOf(state, unit, item) === null ? null : (step.at ?? from);
  if (at && from && !canPut(state, unit, item, from, at)) {
    fail(turn, unit, 'FC-2', `${unit.id} did not use its ${label}: ${labelAt(grid, at)} was out of reach.`);
    return false;
  }
  turn.emit({ type: 'used', unit: unit.id, item: label, at });
  note(turn, unit, afterUsing(state, unit, label, item));
  if (!at) return true;

  const { side } = unit;
  const centre = centreOf(grid, tileAt(grid, at));
  if (area) {
    const { radius = 0, rounds, blocksSight, damage, ap } = area;
    const zone = { label, at: centre, radius, until: state.round + rounds - 1, blocksSight, damage, ap };
    // Whose smoke it is would tell of a unit unseen, and so would the name of the item.
    turn.emit({
      type: 'zone-added',
      zone: copy(damage === undefined ? { ...zone, label: 'Smoke' } : { ...zone, side }),
    });
  }
  if (reveal) {
    const { sight: radius = statOf(state, unit, 'sight'), rounds } = reveal;
    turn.emit({
      type: 'zone-added',
      zone: { label, at: centre, radius, until: state.round + rounds - 1, side, watches: true },
    });
  }
  if (kind !== undefined) {
    const [id, hits] = [newStructureId(state, kind, at), fullHits(kindOf(state, { kind }))];
    turn.emit({ type: 'structure-changed', structure: { id, kind, at, side, hits, supply: 0, hidden: true } });
  }
  return true;
}
