import { distance, type Point } from '../../../geometry/index.ts';
import type { Seat, Stream } from '../../../kernel/index.ts';
import type { Command, CommandOf } from '../commands.ts';
import { aimAtUnit, canHit } from '../rules/aiming.ts';
import { cannotHold, cannotInterrupt } from '../rules/initiative.ts';
import { ableFigures, modeForbids } from '../rules/modes.ts';
import { allowance, groundFor, towards } from '../rules/movement.ts';
import { isUnsought } from '../rules/spotting.ts';
import { callOf, placeOf, unitNamed, type Battle, type Figure, type Unit } from '../state.ts';
import { goalOf, whereIs } from './goals.ts';

const ORDERS: Pick<CommandOf<'overwatch'>, 'order' | 'fallback'>[] = [
  { order: 'always' },
  { order: 'ask' },
  { order: 'ask', fallback: 12 },
  { order: 'ask', fallback: 'never' },
  { order: 'never' },
  { order: 12 },
];
/** How far to either side of the straight way a unit considers going, for each inch forward. */
const VEERS = [-0.6, 0.6, -2, 2];
/** The share of a move that the straight way must give, for the others to be only sampled. */
const FAIR_GOING = 0.9;
/** Commands that do little or harm are offered one time in so many, so that a random game is still a fight. */
const NOW_AND_THEN = 6;
const RARELY = 60;
const LEAST_STEP = 0.25;

export function candidates(battle: Battle, side: Seat, random: Stream, standing?: Map<string, number>): Command[] {
  if (battle.ask) {
    const { unit } = battle.ask;
    return [
      { type: 'react', unit, fire: true },
      { type: 'react', unit, fire: false },
    ];
  }
  const { waiting, activation } = callOf(battle);
  const unit = unitNamed(
    battle,
    activation?.unit ?? random.pick(waiting.filter((id) => unitNamed(battle, id).side === side)),
  );
  const commands: Command[] = [{ type: 'done', unit: unit.id }];

  if (!activation?.acted) {
    if (unit.mode !== 'advance') commands.push({ type: 'mode', unit: unit.id, mode: 'advance' });
    if (unit.mode !== 'defence') commands.push({ type: 'mode', unit: unit.id, mode: 'defence' });
  }
  const mayLook = battle.units.some((enemy) => isUnsought(battle, unit, enemy));
  if (mayLook) commands.push({ type: 'spot', unit: unit.id });
  // Looking is free and may change what is best, so moves and shots, which are dear to find, mostly wait for it.
  const able = mayLook && random.below(NOW_AND_THEN) > 0 ? [] : ableFigures(battle, unit);
  if (able.length > 0 && !modeForbids(battle, unit, 'fire')) addFire(commands, battle, unit, able, random);
  if (able.length > 0 && !modeForbids(battle, unit, 'move'))
    addMoves(commands, battle, unit, able, goalOf(battle, unit, standing).at, random);
  if (!activation) addCardPlay(commands, battle, unit);
  if (random.below(NOW_AND_THEN) === 0) commands.push({ type: 'overwatch', unit: unit.id, ...random.pick(ORDERS) });
  if (random.below(RARELY) === 0) commands.push({ type: 'pass-all' });
  return commands;
}

function addCardPlay(commands: Command[], battle: Battle, unit: Unit): void {
  const held = battle.held.find(({ side }) => side === unit.side);
  if (!held && !cannotHold(battle, unit)) commands.push({ type: 'hold', unit: unit.id });
  if (held && !cannotInterrupt(battle, unitNamed(battle, held.unit)))
    commands.push({ type: 'interrupt', unit: held.unit });
}

function addFire(commands: Command[], battle: Battle, unit: Unit, able: readonly Figure[], random: Stream): void {
  for (const enemy of battle.units) {
    if (enemy.side === unit.side || !enemy.spotted) continue;
    if (!canHit(battle, able, enemy)) continue;
    commands.push({ type: 'volley', unit: unit.id, target: enemy.id });
    if (random.below(2) === 0) continue;
    const firer = random.pick(able);
    const start = random.below(enemy.figures.length);
    const shot = aimAtUnit(battle, unit, firer, enemy, start, firer.weapons.at(-1));
    if (shot)
      commands.push({ type: 'fire', unit: unit.id, figure: firer.id, target: shot.target.id, weapon: shot.weapon });
  }
}

function addMoves(
  commands: Command[],
  battle: Battle,
  unit: Unit,
  able: readonly Figure[],
  goal: Point,
  random: Stream,
): void {
  const ground = groundFor(battle, unit);
  const stepOf = (figure: Figure, aim: Point): Point | null => {
    const budget = allowance(battle, unit, figure);
    const to = budget > 0 ? towards(ground, placeOf(figure), aim, budget) : null;
    return to && distance(placeOf(figure), to) >= LEAST_STEP ? to : null;
  };
  const [first] = able;
  if (!first) return;
  const [x, y] = placeOf(first);
  const march = (dx: number, dy: number) => {
    const to = stepOf(first, [x + dx, y + dy]);
    if (to) commands.push({ type: 'march', unit: unit.id, path: [to] });
    return to ? distance(placeOf(first), to) : 0;
  };
  const dx = goal[0] - x;
  const dy = goal[1] - y;
  const goesWell =
    march(dx, dy) >= FAIR_GOING * Math.min(allowance(battle, unit, first), distance(placeOf(first), goal));
  for (const veer of goesWell ? [random.pick(VEERS)] : VEERS) march(dx - veer * dy, dy + veer * dx);
  if (random.below(2) === 0) march(random.below(25) - 12, random.below(25) - 12);
  if (random.below(2) === 0) return;

  const loner = random.pick(able);
  const [leaderX, leaderY] = whereIs(unit);
  const to = stepOf(loner, [leaderX + random.below(5) - 2, leaderY + random.below(5) - 2]);
  if (to) commands.push({ type: 'move', unit: unit.id, figure: loner.id, path: [to] });
}
