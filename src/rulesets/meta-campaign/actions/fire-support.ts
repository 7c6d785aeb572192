import { centreOf, distance, labelOf, tileAt, within } from '../../../geometry/index.ts';
import { inchesOf, statOf } from '../effects.ts';
import { ORDER_KINDS } from '../order.ts';
import { carryingOut, type Turn } from './turn.ts';
import { object, type Objection, type Vetting } from '../orders/vetting.ts';

/** Bombard and Defensive Fire name a tile whose centre is within the gun's support range (MC-30). */
export function checkFireSupport({ view, unit, order }: Vetting): Objection | null {
  const { grid } = view.board;
  const { name, rule } = ORDER_KINDS[order.type];
  if (!order.at || !unit.at) return object(rule, `${name} needs a tile to fire on, and ${unit.id} gave none.`);
  const tile = tileAt(grid, order.at);
  order.at = centreOf(grid, tile);
  const inches = distance(unit.at, order.at);
  if (within(inches, inchesOf(view, unit, 'supportRange'))) return null;
  const tiles = Math.ceil((inches / grid.size) * 10) / 10;
  const reach = statOf(view, unit, 'supportRange');
  return object('MC-30', `${labelOf(grid, tile)} is ${tiles} tiles from ${unit.id}, whose guns reach ${reach}.`);
}

/** The guns fire after movement and before targets are chosen, so what they do counts in this round's fighting (MC-4). */
export function fireSupport(turn: Turn): void {
  const { state } = turn;
  for (const [gun, { type, order }] of carryingOut(turn, 'bombard', 'defensive-fire')) {
    const tile = tileAt(state.board.grid, order.at ?? gun.at);
    if (type === 'bombard') {
      const before = state.bombarded.find((known) => known.tile === tile && known.by === gun.side)?.loss ?? 0;
      turn.shelled.add(tile);
      turn.emit({ type: 'bombarded', unit: gun.id, by: gun.side, tile, loss: before + state.data.rules.bombardLoss });
    } else {
      turn.covered.set(tile, [...(turn.covered.get(tile) ?? []), gun.side]);
      turn.emit({ type: 'covered', unit: gun.id, tile });
    }
  }
}
