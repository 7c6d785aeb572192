import {
  centreOf,
  compassVector,
  distance,
  labelAt,
  shift,
  tileAt,
  within,
  type Point,
} from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { inchesOf, statOf } from '../effects.ts';
import { Watch } from '../knowledge/sight.ts';
import type { StepObjection, StepVetting } from '../orders/vetting.ts';
import { enemyNamed } from '../orders/check-target.ts';
import { quarryOf } from '../orders/plan.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { areFriends } from '../sides.ts';
import type { Campaign, Structure, Unit } from '../state.ts';
import { structureNamed, structuresThat } from '../structures.ts';
import { isAirborne, isFielded, unitNamed } from '../units.ts';
import { tilesAround } from '../zones.ts';
import { bombStructure } from './aerospace.ts';
import { shove } from './pushing.ts';
import { Going } from '../ground/going.ts';
import { endingAt, isStill } from '../ground/track.ts';
import { fail, note, stepsDone, watchOf, type Turn } from './turn.ts';

/** A gun's primary actions: Bombardment (FC-24) and Funnel (FC-25). */

const gunsReach = (campaign: Campaign, gun: Unit, from: Point, to: Point) =>
  within(distance(from, to), inchesOf(campaign, gun, 'supportRange'));

/** The bridge that a bombardment falls on: the one that it names, or one in the tile that is not its own side's (FC-35). */
function bridgeUnder(campaign: Campaign, gun: Unit, at: Point, named: string | undefined): Structure | undefined {
  const { grid } = campaign.board;
  return structuresThat(campaign, (kind) => kind.bridge).find(
    ({ id, at: where, side }) =>
      tileAt(grid, where) === tileAt(grid, at) &&
      (id === named || side === undefined || !areFriends(campaign, side, gun.side)),
  );
}

export function checkBombard({ view, sees, unit, step, from, warn }: StepVetting): StepObjection | null {
  const { grid } = view.board;
  const place = step.at ?? quarryOf(view, step)?.at;
  if (!place || !from)
    return { rule: 'FC-24', reason: `Bombard needs a tile to fire on, and ${unit.id} gave none that its side knows.` };
  step.at = centreOf(grid, tileAt(grid, place));
  if (!structureNamed(view, step.target)) delete step.target;
  const label = labelAt(grid, step.at);
  if (!gunsReach(view, unit, from, step.at)) {
    const tiles = Math.ceil((distance(from, step.at) / grid.size) * 10) / 10;
    return {
      rule: 'FC-24',
      reason: `${label} is ${tiles} tiles from ${unit.id}, whose guns reach ${statOf(view, unit, 'supportRange')}.`,
    };
  }
  if (mechanismsOf(view).lineOfFire && !sees(unit.side, step.at)) {
    warn('FC-19', `Nobody now sees ${label}, and ${unit.id} fires only if a friendly unit comes to see it.`);
  }
  const bridge = bridgeUnder(view, unit, step.at, step.target);
  if (bridge && bridge.id !== step.target) warn('FC-35', `${unit.id}'s shells may bring down the bridge in ${label}.`);
  return null;
}

export function checkFunnel({ view, unit, step, from, warn }: StepVetting): StepObjection | null {
  if (step.target === undefined) return { rule: 'FC-25', reason: `${unit.id} did not say which enemy to Funnel.` };
  const enemy = enemyNamed(view, unit, step.target, 'FC-25');
  if ('reason' in enemy) return enemy;
  if (isAirborne(enemy)) return { rule: 'FC-25', reason: `${enemy.id} is in the air, and cannot be funnelled.` };
  if (!step.direction) {
    const instead = (['N', 'E', 'S', 'W'] as const).map((direction) => [{ ...step, direction }]);
    return { rule: 'FC-25', reason: `${unit.id} did not say which way to Funnel ${enemy.id}.`, instead };
  }
  if (from && !gunsReach(view, unit, from, enemy.at))
    warn('FC-25', `${enemy.id} is beyond ${unit.id}'s guns, unless it comes nearer.`);
  return null;
}

function payForFire(turn: Turn, gun: Unit): void {
  note(turn, gun, { supply: Math.max(0, gun.supply - mechanismsOf(turn.state).gunSupply) });
}

/** Shifts are made before anyone looks, so that each side sees the unit where it has been driven to. */
export function funnel(turn: Turn): void {
  const { state, tracks } = turn;
  const shifted = new Set<string>();
  for (const { unit: gun, details, from, step } of stepsDone(turn, 'funnel')) {
    const { target: id = '' } = details;
    const [target, track] = [unitNamed(state, id), tracks.get(id)];
    const seen = isFielded(target) && new Watch(state, gun.side, tracks).momentSeen(target, 1, () => []) !== null;
    // Whatever else is true of a unit that nobody sees must not show in the reason.
    if (!seen || !track) fail(turn, gun, 'FC-19', `${gun.id} did not Funnel ${id}: nobody saw where it ended.`);
    else if (isStill(track)) fail(turn, gun, 'FC-25', `${gun.id} did not Funnel ${id}: it was not moving.`);
    else if (!gunsReach(state, gun, from, target.at))
      fail(turn, gun, 'FC-25', `${gun.id} did not Funnel ${id}: it ended out of range.`);
    else if (shifted.has(id)) fail(turn, gun, 'FC-25', `${gun.id} did not Funnel ${id}: another gun already had.`);
    else {
      const direction = must(step?.direction);
      const by = shift([0, 0], compassVector(direction), mechanismsOf(state).funnelShift * state.board.grid.size);
      const to = shove(state, new Going(state), target, by);
      shifted.add(id);
      tracks.set(id, endingAt(track, to));
      turn.emit({ type: 'funnelled', unit: gun.id, target: id, direction, from: target.at, to });
      payForFire(turn, gun);
    }
  }
}

/** Shelled ground loses Defence, and the rest regains it, in time for this round's fighting (FC-24, FC-35). */
export function bombard(turn: Turn): void {
  const { state } = turn;
  const { grid } = state.board;
  const { bombardRadius, bombardRecovery, lineOfFire } = mechanismsOf(state);
  const shelled = new Set<string>();
  for (const { unit: gun, details, from } of stepsDone(turn, 'bombard')) {
    const { id: unit, side: by } = gun;
    const at = must(details.at);
    const label = labelAt(grid, at);
    if (!gunsReach(state, gun, from, at))
      fail(turn, gun, 'FC-24', `${unit} did not Bombard ${label}: it was out of range.`);
    else if (lineOfFire && !watchOf(turn, by).seesPlace(at))
      fail(turn, gun, 'FC-19', `${unit} did not Bombard ${label}: no friendly unit saw it.`);
    else {
      for (const [index, tile] of tilesAround(grid, at, bombardRadius).entries()) {
        const before = state.bombarded.find((known) => known.tile === tile && known.by === by)?.loss ?? 0;
        const loss = before + state.data.rules.bombardLoss;
        turn.emit(
          index === 0 ? { type: 'bombarded', unit, by, tile, loss } : { type: 'bombardment-changed', by, tile, loss },
        );
        turn.shelled.add(tile);
        shelled.add(`${by} ${tile}`);
      }
      payForFire(turn, gun);
      const bridge = bridgeUnder(state, gun, at, details.target);
      if (bridge) bombStructure(turn, gun, bridge);
    }
  }
  for (const { tile, by, loss } of bombardRecovery > 0 ? [...state.bombarded] : []) {
    if (!shelled.has(`${by} ${tile}`))
      turn.emit({ type: 'bombardment-changed', tile, by, loss: Math.max(0, loss - bombardRecovery) });
  }
}
