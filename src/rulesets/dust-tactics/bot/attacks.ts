import { isRefusal, must } from '../../../kernel/index.ts';
import { volleysOf } from '../check.ts';
import type { AttackCommand } from '../commands.ts';
import { blowsBack, diceOf, isClose, retriesOf } from '../rules/attack.ts';
import { coverFrom, layersFrom } from '../rules/cover.ts';
import type { Volley } from '../rules/targeting.ts';
import { rangeOver } from '../rules/terrain.ts';
import { healthOf, leaderOf, unitOf } from '../rules/units.ts';
import type { Battle, Unit } from '../state.ts';
import { meanOfDie, worthOfDamage } from './firepower.ts';
import type { Piece, BotSurvey } from './survey.ts';

/** What spending a limited shot costs a bot, in points. */
const LIMITED_SHOT = 0.8;
const MANNERS = 3;

/** A number for each usual kind of attack: its manner, with all that bears or a salvo of two. Null for any other. */
function kindOf({ fighter }: Piece, { type, aims }: AttackCommand): number | null {
  const aim = aims[0];
  if (!aim || aims.length > 1) return null;
  const manner = type === 'shoot' ? 0 : type === 'sustain' ? 1 : 2;
  if (aim.weapon === undefined && aim.shots === undefined) return manner;
  return aim.weapon !== undefined && aim.weapon === fighter.artillery && aim.shots === 2 ? MANNERS + manner : null;
}

/** Beyond close combat, a usual attack is worth the same whenever two fighters meet at one range and in one cover. */
export function worthOfAttack(survey: BotSurvey, actor: Piece, command: AttackCommand): number {
  const { battle } = survey;
  const firer = command.type === 'strike' ? survey.pieceOf(unitOf(battle, command.gun)) : actor;
  const { unit } = firer;
  const kind = kindOf(firer, command);
  if (kind === null || firer.fighter.wayward || unit.boosts || unit.hero !== undefined) {
    return worthOfVolleys(battle, actor.unit, command);
  }
  const enemy = survey.pieceOf(leaderOf(battle, unitOf(battle, must(command.aims[0]).target)));
  const { tile } = enemy.unit;
  const range = rangeOver(enemy.column - firer.column, enemy.row - firer.row);
  if (range < 2 || !survey.sees(actor, actor.unit.tile, tile)) return worthOfVolleys(battle, actor.unit, command);
  const duel = survey.duel(firer, enemy);
  const layers = enemy.fighter.covered ? layersFrom(battle, unit, unit.tile, tile) : 0;
  const slot = duel.slotOf(range, layers, survey.ground.roofed[tile] !== 0, kind);
  return (duel.attacks[slot] ||= worthOfVolleys(battle, actor.unit, command));
}

function worthOfVolleys(battle: Battle, unit: Unit, command: AttackCommand): number {
  const volleys = volleysOf(battle, unit, command);
  if (isRefusal(volleys)) return 0;
  const attacker = command.type === 'strike' ? unitOf(battle, command.gun) : unit;
  let worth = 0;
  const weighed: Unit[] = [];
  for (const { target } of volleys) {
    if (weighed.includes(target)) continue;
    weighed.push(target);
    let mean = 0;
    let close = false;
    for (const volley of volleys) {
      if (volley.target !== target) continue;
      mean += meanOf(battle, volley, retriesOf(battle, volley.firer, command.type));
      if (volley.weapon.shots !== null) worth -= volley.shots * LIMITED_SHOT;
      close ||= isClose(volley);
    }
    worth += (target.side === unit.side ? -1 : 1) * worthOfDamage(battle, target, mean);
    const surviving = 1 - mean / healthOf(battle, target);
    if (!close || surviving <= 0) continue;
    for (const blow of blowsBack(battle, target, attacker)) {
      worth -= worthOfDamage(battle, attacker, meanOf(battle, blow, 0) * surviving);
    }
  }
  return worth;
}

function meanOf(battle: Battle, volley: Volley, retries: number): number {
  const { firer, weapon, target } = volley;
  const cover = coverFrom(battle, firer, weapon, target);
  return diceOf(battle, volley) * meanOfDie(battle, firer, weapon, target, cover, retries);
}
