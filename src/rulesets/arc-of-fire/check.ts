import { isRefusal, listWords, must, refuse, unknownWord, type Refusal, type Seat } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { checkSeat, checkSideCommand } from '../../skirmish/index.ts';
import type { Command, CommandOf } from './commands.ts';
import { PROTOCOL } from './protocol.ts';
import { armsAgainst, whyNoShot } from './rules/aiming.ts';
import { shotsOf, type FireCommand } from './rules/firing.ts';
import { cannotHold, cannotInterrupt } from './rules/initiative.ts';
import { ableFigures, cannotChangeMode, figureCannot } from './rules/modes.ts';
import { planMoves } from './rules/movement.ts';
import { unsought } from './rules/spotting.ts';
import { activationOf, callOf, figureIn, findFigure, findUnit, isAlive, leaderOf, ownerOf } from './state.ts';
import type { Battle, Unit } from './state.ts';

const unknown = (battle: Battle, id: string) =>
  refuse(
    'AF-34',
    unknownWord(
      'unit or figure',
      id,
      battle.units.map((unit) => unit.id),
    ),
  );

export function check(battle: Battle, seat: Seat, command: Command): Refusal | null {
  const barred = checkSeat(PROTOCOL, battle, seat);
  if (barred) return barred;
  if (!('unit' in command)) return checkSideCommand(PROTOCOL, battle, seat, command);

  const unit = findUnit(battle, command.unit);
  if (!unit) return unknown(battle, command.unit);
  if (unit.side !== seat) return refuse('AF-9', `${unit.id} belongs to ${sideName(battle, unit.side)}.`);
  if ('figure' in command && !findFigure(unit, command.figure)) return unknown(battle, command.figure);
  if (!isAlive(unit)) return refuse('AF-7', `${unit.id} is out of the game.`);
  if (command.type === 'overwatch') {
    const isIdle = command.fallback !== undefined && command.order !== 'ask';
    return isIdle ? refuse('AF-18', 'Only an order to ask has another to fall back on.') : null;
  }
  if (command.type === 'react') {
    return battle.ask?.unit === unit.id ? null : refuse('AF-18', `${unit.id} has not been asked whether it fires.`);
  }
  if (battle.ask) {
    const { unit: asked, figure } = battle.ask;
    return refuse(
      'AF-18',
      `${asked} must first say whether it fires at ${figure}: "${asked} react fire" or "${asked} react pass".`,
    );
  }
  if (command.type === 'interrupt') return cannotInterrupt(battle, unit);
  return notItsCard(battle, unit) ?? checkAction(battle, unit, command);
}

/** Why a unit cannot act now. */
function notItsCard(battle: Battle, unit: Unit): Refusal | null {
  const { card, side, waiting, activation, tried } = callOf(battle);
  if (waiting.includes(unit.id)) {
    if (side !== unit.side)
      return refuse('AF-10', `Both sides are on ${card}, and ${sideName(battle, side ?? '')} goes first.`);
    if (!activation || activation.unit === unit.id) return null;
    return refuse('AF-10', `${activation.unit} shares ${card} and must finish first, with "${activation.unit} done".`);
  }
  const inPlay = `The card in play is ${card}, for ${listWords(waiting)}.`;
  if (battle.stack.some((call) => call.waiting.includes(unit.id))) {
    return refuse('AF-21', `${unit.id} has been interrupted, and carries on afterwards. ${inPlay}`);
  }
  if (unit.skipped) return refuse('AF-17', `${unit.id} gave up its card for opportunity fire. ${inPlay}`);
  const holds = battle.held.some((held) => held.unit === unit.id);
  if (holds && tried.includes(unit.side)) {
    return refuse('AF-21', `${unit.id} failed to interrupt, and must wait for this activation to end. ${inPlay}`);
  }
  return refuse(
    'AF-9',
    `${inPlay} ${unit.id} must ${holds ? `play its held card: "${unit.id} interrupt"` : 'wait for its own'}.`,
  );
}

type Action = CommandOf<'mode' | 'move' | 'march' | 'fire' | 'volley' | 'spot' | 'hold' | 'done'>;

function checkAction(battle: Battle, unit: Unit, command: Action): Refusal | null {
  switch (command.type) {
    case 'mode':
      return cannotChangeMode(battle, unit);
    case 'move':
    case 'march': {
      const moves = planMoves(battle, unit, command);
      return isRefusal(moves) ? moves : null;
    }
    case 'fire':
    case 'volley':
      return checkFire(battle, unit, command);
    case 'spot':
      return checkSpot(battle, unit, command.target);
    case 'hold':
      return cannotHold(battle, unit);
    case 'done':
      return null;
  }
}

function enemyNamed(battle: Battle, unit: Unit, id: string): Unit | Refusal {
  const enemy = ownerOf(battle, id);
  if (!enemy) return unknown(battle, id);
  if (enemy.side === unit.side) return refuse('AF-15', `${id} is not an enemy.`);
  return isAlive(enemy) ? enemy : refuse('AF-7', `${id} is already out of the game.`);
}

function checkFire(battle: Battle, unit: Unit, command: FireCommand): Refusal | null {
  const able = command.type === 'fire' ? [figureIn(unit, command.figure)] : ableFigures(battle, unit);
  const unable = figureCannot(battle, unit, able[0] ?? must(leaderOf(unit)), 'fire');
  if (unable) return unable;
  const enemy = enemyNamed(battle, unit, command.target);
  if (isRefusal(enemy)) return enemy;

  const firer = able.find((figure) => !isRefusal(armsAgainst(battle, figure, enemy, command.weapon)));
  if (firer && !enemy.spotted) return refuse('AF-15', `${enemy.id} must be spotted before anyone fires at it.`);
  if (shotsOf(battle, unit, command).length > 0) return null;
  const target = findFigure(enemy, command.target) ?? must(leaderOf(enemy));
  return whyNoShot(battle, firer ?? must(able[0]), enemy, target, command.weapon);
}

function checkSpot(battle: Battle, unit: Unit, target: string | undefined): Refusal | null {
  if (target === undefined) {
    return unsought(battle, unit).length > 0
      ? null
      : refuse('AF-30', `${unit.id} has no hidden enemy left to look for.`);
  }
  const enemy = enemyNamed(battle, unit, target);
  if (isRefusal(enemy)) return enemy;
  if (enemy.spotted || !activationOf(battle)?.searched.includes(enemy.id)) return null;
  return refuse('AF-15', `${unit.id} has already looked for ${enemy.id} in this activation.`);
}
