import { must, type Seat, type Stream } from '../../../kernel/index.ts';
import type { DustCommand, UnitCommand } from '../commands.ts';
import { reachOf } from '../rules/movement.ts';
import type { Battle } from '../state.ts';
import { patienceOf, worthOfAction, worthOfMove } from './appraisal.ts';
import { actionsFor, MOST_MOVERS, unitsInHand } from './candidates.ts';
import { Outlook } from './outlook.ts';
import { surveyOf } from './surveys.ts';

/** The best of the same candidates, found without making a command of every square. */
export function favourite(battle: Battle, side: Seat, random: Stream): DustCommand {
  if (battle.choosing) return { type: 'first', side };
  const survey = surveyOf(battle, side);
  let best: UnitCommand | undefined;
  let most = -Infinity;
  let movers = 0;
  for (const unit of unitsInHand(battle, side, random)) {
    const piece = survey.pieceOf(unit);
    const moves = movers++ < MOST_MOVERS;
    const commands = actionsFor(survey, piece);
    if (moves) commands.push({ type: 'done', unit: unit.id });
    else if (commands.length === 0) continue;
    const outlook = new Outlook(survey, piece);
    const patience = patienceOf(outlook);
    for (const to of moves ? reachOf(battle, unit) : []) {
      const worth = worthOfMove(outlook, to) - patience;
      if (worth <= most) continue;
      best = { type: 'move', unit: unit.id, to };
      most = worth;
    }
    for (const command of commands) {
      const worth = worthOfAction(outlook, command) - patience;
      if (worth <= most) continue;
      best = command;
      most = worth;
    }
  }
  return must(best, 'a command');
}
