import type { Attacked } from '../events.ts';
import { hasTag, profileOf } from '../profile.ts';
import { isAirborne, unitNamed } from '../units.ts';
import { inflict } from './casualties.ts';
import { note, type Turn } from './turn.ts';

/** An orbital's fires and fuel, as the round ends (FC-31). A fire costs nothing in the round that starts it. */
export function tendOrbitals(turn: Turn, attacks: readonly Attacked[]): void {
  const { state } = turn;
  for (const [id, { done }] of turn.progress) {
    const unit = unitNamed(state, id);
    const ship = unitNamed(state, unit?.aboard) ?? unit;
    if (!unit?.health || !ship?.fires || !done.some(({ step }) => step.action === 'fight-fire')) continue;
    turn.emit({ type: 'fire-fought', unit: id, orbital: ship.id });
    note(turn, ship, { fires: ship.fires - 1 });
  }

  for (const ship of turn.roster().filter((unit) => unit.health > 0 && hasTag(state, unit, 'orbital'))) {
    const { id, fires = 0, burnt = 0 } = ship;
    if (fires > 0) {
      turn.emit({ type: 'burned', unit: id, fires });
      inflict(turn, ship, fires);
    }
    if (ship.health === 0) continue;
    const started = attacks.filter(({ target, ignited }) => target === id && ignited).length;
    if (started > 0) note(turn, ship, { fires: fires + started });

    const { fuel } = profileOf(state, ship);
    if (fuel > 0 && isAirborne(ship)) {
      note(turn, ship, { burnt: burnt + 1 });
      if (burnt + 1 >= fuel) turn.emit({ type: 'flew', unit: id, layer: 'orbit', at: null, outOfFuel: true });
    } else if (burnt > 0 && ship.layer === 'orbit' && !turn.tracks.has(id)) note(turn, ship, { burnt: 0 });
  }
}
