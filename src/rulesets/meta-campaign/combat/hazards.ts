import { roundPoint, tileAt, type Point } from '../../../geometry/index.ts';
import { compareIds, must } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import type { Attacked } from '../events.ts';
import { profileOf } from '../profile.ts';
import { readDamage } from '../data/dice-notation.ts';
import { areEnemies, sideOf } from '../sides.ts';
import { kindName, kindOf, radiusOf, structuresThat } from '../structures.ts';
import { isAirborne, isFielded, type Placed } from '../units.ts';
import { tilesOf } from '../zones.ts';
import { lossOf, throwDice, workingOf, type Fire } from './attack.ts';
import { Defences } from './defence.ts';
import { placeAt, spansWithin, standingAt } from '../ground/track.ts';
import { orderOf, type Turn } from '../actions/turn.ts';

/** Attacks that no unit makes: mines, turrets and burning ground (FC-38). Each has dice of its own. */
export function springHazards(turn: Turn): Attacked[] {
  const { state, tracks } = turn;
  const traps = structuresThat(state, (kind) => kind.trap);
  const fires = state.zones?.filter(({ damage }) => damage !== undefined) ?? [];
  if (traps.length + fires.length === 0) return [];
  const defences = new Defences(state);
  const onTheGround = turn.roster().filter((unit): unit is Placed => isFielded(unit) && !isAirborne(unit));
  const preyOf = (side: string | undefined) =>
    onTheGround.filter((unit) =>
      side === undefined ? !sideOf(state, unit.side)?.neutral : areEnemies(state, side, unit.side),
    );

  const strike = (
    name: string,
    who: string,
    { damage = 0, ap = 0 }: { damage?: string | number; ap?: number },
    target: Placed,
    to: Point,
  ) => {
    const dice = readDamage(damage);
    const fire: Omit<Fire, 'weapon' | 'inches'> = {
      dice,
      cap: null,
      modifiers: [],
      factors: [],
      ap,
      apNotes: [],
      assault: false,
      fromTheAir: false,
    };
    const order = orderOf(turn, target);
    const faces = throwDice(turn.dice, dice, who);
    const working = workingOf(state, fire, defences.of(target, order, false), faces, sum(faces));
    const { health } = profileOf(state, target);
    const attack: Attacked = {
      type: 'attacked',
      unit: null,
      target: target.id,
      from: null,
      to,
      manner: 'fire',
      working,
      health,
      weapon: name,
      hazard: true,
      ...lossOf(state, target, working.damage, order),
    };
    turn.emit(attack);
    return attack;
  };

  const sprung = traps.flatMap((structure) => {
    const kind = kindOf(state, structure);
    const trap = must(kind.trap);
    const inches = trap.range ? trap.range * state.board.grid.size : radiusOf(kind);
    const [first] = preyOf(structure.side)
      .flatMap((unit) => {
        const track = must(tracks.get(unit.id));
        const time = spansWithin(standingAt(structure.at), track, inches)[0]?.[0];
        return time === undefined ? [] : [{ unit, time, at: roundPoint(placeAt(track, time)) }];
      })
      .sort((a, b) => a.time - b.time || compareIds(a.unit.id, b.unit.id));
    if (!first) return [];
    const attack = strike(kindName(state, structure), structure.id, trap, first.unit, first.at);
    turn.emit({ type: 'structure-changed', structure: { ...structure, hits: 0 } });
    return [attack];
  });
  const burnt = fires.flatMap((zone) => {
    const tiles = tilesOf(state, zone);
    const caught = preyOf(zone.side).filter(({ at }) => tiles.includes(tileAt(state.board.grid, at)));
    return caught.map((unit) => strike(zone.label, `${zone.label} on ${unit.id}`, zone, unit, unit.at));
  });
  return [...sprung, ...burnt];
}
