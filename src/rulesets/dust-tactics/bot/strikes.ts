import type { Tile } from '../../../geometry/index.ts';
import { layersFrom } from '../rules/cover.ts';
import { canUseSkill } from '../rules/skills.ts';
import { rangeOver } from '../rules/terrain.ts';
import type { Call, Piece, BotSurvey } from './survey.ts';

const NO_CALLS: readonly Call[] = [];

/** The strikes that a friend could call, if it saw their targets. */
export function callsFor(survey: BotSurvey, { unit, fighter }: Piece): readonly Call[] {
  if (!fighter.observes) return NO_CALLS;
  const calls = (survey.calls ??= findCalls(survey));
  if (calls.length === 0 || !canUseSkill(survey.battle, unit, 'artillery-strike')) return NO_CALLS;
  return fighter.isGun ? calls.filter(({ gun }) => gun !== unit) : calls;
}

export function bestStrike(survey: BotSurvey, observer: Piece, from: Tile): number {
  let best = 0;
  for (const { target, worth } of callsFor(survey, observer)) {
    if (worth > best && survey.sees(observer, from, target.tile)) best = worth;
  }
  return best;
}

function findCalls(survey: BotSurvey): Call[] {
  const { battle, ground } = survey;
  const calls: Call[] = [];
  for (const piece of survey.friends) {
    const gun = piece.unit;
    if (!piece.fighter.isGun || gun.activated) continue;
    for (const enemy of survey.enemies) {
      const target = enemy.unit;
      const range = rangeOver(enemy.column - piece.column, enemy.row - piece.row);
      const roofed = ground.roofed[target.tile] !== 0;
      const layers = roofed ? layersFrom(battle, gun, gun.tile, target.tile) : 0;
      const worth = survey.duel(piece, enemy).worth(battle, gun, target, range, layers, roofed, true);
      if (worth > 0 && !survey.sees(piece, gun.tile, target.tile)) calls.push({ gun, target, worth });
    }
  }
  return calls;
}
