import { groupBy, sum } from '../../../kernel/lists.ts';
import type { Attacked } from '../events.ts';
import { SUBSYSTEMS, type Subsystem } from '../order.ts';
import type { Unit } from '../state.ts';
import { manifests } from '../units.ts';
import { sparedOf } from './sparing.ts';
import { appearingAt } from '../ground/track.ts';
import type { Turn } from './turn.ts';

/** Takes off every loss at once. */
export function removeCasualties(turn: Turn, attacks: readonly Attacked[]): void {
  const suffered = groupBy(
    attacks.filter(({ loss }) => loss > 0),
    ({ target }) => target,
  );
  if (suffered.size === 0) return;
  const aboard = manifests(turn.state, turn.roster());
  for (const unit of turn.roster()) {
    const hits = suffered.get(unit.id);
    if (!hits || unit.health === 0) continue;
    const broke = hits.flatMap((hit) => hit.broke?.subsystem ?? []);
    inflict(turn, unit, sum(hits.map(({ loss }) => loss)), broke, aboard);
  }
}

/** Passengers share their transport's fate (MC-43), and the GM may have spared either (MC-75). */
export function inflict(
  turn: Turn,
  unit: Unit,
  loss: number,
  broke: readonly Subsystem[] = [],
  aboard = manifests(turn.state, turn.roster()),
): void {
  const spared = sparedOf(turn, unit);
  if (spared > 0 && loss >= unit.health) turn.spared.add(unit.id);
  const lost = Math.min(Math.max(0, unit.health - spared), loss);
  const broken = SUBSYSTEMS.filter((part) => unit.broken.includes(part) || broke.includes(part));
  if (spared > 0 && lost === 0 && broken.length === unit.broken.length) return;
  turn.emit({ type: 'damaged', unit: unit.id, lost, health: unit.health - lost, broken });
  for (const passenger of unit.health === 0 ? (aboard.get(unit.id) ?? []) : []) {
    if (unit.at && sparedOf(turn, passenger) > 0) {
      turn.emit({ type: 'unloaded', unit: passenger.id, transport: unit.id, at: unit.at, paradrop: false });
      turn.tracks.set(passenger.id, appearingAt(unit.at));
      inflict(turn, passenger, passenger.health, [], aboard);
    } else {
      turn.emit({ type: 'damaged', unit: passenger.id, lost: passenger.health, health: 0, broken: [], with: unit.id });
    }
  }
}
