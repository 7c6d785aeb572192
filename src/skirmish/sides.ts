import { z } from 'zod';
import { LIMITS, must, refuse, unknownWord } from '../kernel/index.ts';
import type { Position, Refusal, Seat, SkirmishSide } from '../kernel/index.ts';
import { sideName } from '../kernel/phrases.ts';

/** What the kit needs of any skirmish's view. */
export interface Contest extends Position {
  sides: readonly SkirmishSide[];
}

const side = z.string().max(LIMITS.idLength);

/** To put in a game's `commandSchema`. Without a `side`, passing and resigning are for whoever gives the command. */
export const sideSchemas = {
  first: z.strictObject({ type: z.literal('first'), side }),
  passAll: z.strictObject({ type: z.literal('pass-all'), side: side.optional() }),
  resign: z.strictObject({ type: z.literal('resign'), side: side.optional() }),
};

/** A decision that is a side's own, and no unit's. */
export type SideCommand = z.infer<(typeof sideSchemas)[keyof typeof sideSchemas]>;

/** What a game tells the kit about its turns. The kit has no idea of its own of how they go. */
export interface Protocol<View extends Contest> {
  /** The game's ids for the rules that the kit cites. `givingUp` is resigning and passing all. */
  rules: Record<'notation' | 'turn' | 'initiative' | 'givingUp' | 'end', string>;
  /** Its own word for a round, if it has another. */
  roundName?: string;
  toAct: (view: View) => string | null;
  /** Whether the side to act has won the initiative, and has yet to say who starts. Left out if nobody ever does. */
  isChoosing?: (view: View) => boolean;
  sideOf: (view: View, unit: string) => string | undefined;
}

type AnyCommand = SideCommand | { type: string; unit: string };

/** The side that gives a command in a script that speaks for both. */
export function commanderOf<View extends Contest>(protocol: Protocol<View>, view: View, command: AnyCommand): string {
  const named = 'unit' in command ? protocol.sideOf(view, command.unit) : command.type !== 'first' && command.side;
  const known = view.sides.find(({ id }) => id === named)?.id;
  return known ?? protocol.toAct(view) ?? must(view.sides[0]).id;
}

/** Why a seat can give no command at all. */
export function checkSeat<View extends Contest>({ rules }: Protocol<View>, view: View, seat: Seat): Refusal | null {
  if (view.result) return refuse(rules.end, 'The game is over.');
  return view.sides.some(({ id }) => id === seat) ? null : refuse(rules.turn, 'Only the two sides give commands.');
}

/** Why a side cannot act now. */
export function checkSideToAct<View extends Contest>(protocol: Protocol<View>, view: View, seat: Seat): Refusal | null {
  const toAct = protocol.toAct(view) ?? '';
  if (protocol.isChoosing?.(view)) {
    const reason = `${sideName(view, toAct)} won the initiative, and must say who starts, as in "first ${toAct}".`;
    return refuse(protocol.rules.initiative, reason);
  }
  return seat === toAct ? null : refuse(protocol.rules.turn, `It is the turn of ${sideName(view, toAct)}.`);
}

/** A side resigns at any time, passes in its own turn, and says who starts when it has won the initiative. */
export function checkSideCommand<View extends Contest>(
  protocol: Protocol<View>,
  view: View,
  seat: Seat,
  { type, side = seat }: SideCommand,
): Refusal | null {
  const rule = type === 'first' ? protocol.rules.initiative : protocol.rules.givingUp;
  const sides = view.sides.map(({ id }) => id);
  if (!sides.includes(side)) return refuse(rule, unknownWord('side', side, sides));
  if (type === 'first') {
    if (!protocol.isChoosing?.(view)) return refuse(rule, 'It has already been settled who starts this round.');
    return seat === protocol.toAct(view) ? null : checkSideToAct(protocol, view, seat);
  }
  if (side !== seat) return refuse(rule, `A side can ${type === 'resign' ? 'resign' : 'pass'} only for itself.`);
  return type === 'resign' ? null : checkSideToAct(protocol, view, seat);
}
