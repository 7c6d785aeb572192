import type { Action, Prompt, Seat } from '../kernel/index.ts';
import { reasonInWords, sideName } from '../kernel/phrases.ts';
import { writeSideCommand } from './notation.ts';
import { whole } from './offers.ts';
import { checkSideCommand, type Contest, type Protocol, type SideCommand } from './sides.ts';

/** What is wanted of the side to act. */
export interface Demand extends Pick<Prompt, 'lapse'> {
  /** It follows the side's name, as in "activate a unit." */
  text: string;
  /** It tells of the game, as a card in play does, so those who wait are told too. */
  isNews?: boolean;
}

/** What a game adds to the prompt that all share. Neither is asked for while the winner of the initiative is choosing. */
export interface Offering<View> {
  task: (view: View) => Demand;
  actions: (view: View, side: string) => Action[];
}

/** A seat's prompt: the game's own actions, and then the side's. */
export function promptFor<View extends Contest>(
  protocol: Protocol<View>,
  offering: Offering<View>,
  view: View,
  seat: Seat,
): Prompt {
  const toAct = protocol.toAct(view);
  if (view.result) {
    const reason = reasonInWords(view, view.result.reason, protocol.roundName);
    return { toAct: null, title: `The game is over. ${reason}`, actions: [] };
  }
  if (toAct === null) return { toAct, title: 'The game has yet to begin.', actions: [] };

  const choosing = protocol.isChoosing?.(view) ?? false;
  const task: Demand = choosing ? { text: 'you won the initiative, so choose who starts.' } : offering.task(view);
  const heading = {
    toAct,
    title: `${sideName(view, toAct)}: ${task.text}`,
    ...(task.isNews && { meanwhile: task.text }),
    ...(task.lapse !== undefined && { lapse: task.lapse }),
  };
  if (!view.sides.some(({ id }) => id === seat)) return { ...heading, actions: [] };

  const { initiative, givingUp } = protocol.rules;
  const own = (command: SideCommand, label: string, rule: string) =>
    whole(
      { kind: command.type, label, rule, line: writeSideCommand(command) },
      checkSideCommand(protocol, view, seat, command),
    );
  const actions = choosing
    ? view.sides.map(({ id, name }) => own({ type: 'first', side: id }, `${name} to start`, initiative))
    : offering.actions(view, seat);
  const passAll = own({ type: 'pass-all' }, 'Pass with every unit left', givingUp);
  return { ...heading, actions: [...actions, passAll, own({ type: 'resign', side: seat }, 'Resign', givingUp)] };
}
