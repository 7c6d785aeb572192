import { refuse, type Action, type Blank, type Option, type Refusal } from '../kernel/index.ts';

export type Values = Readonly<Record<string, string | undefined>>;

/** All of an action but what the position makes of it. */
export type Heading = Omit<Action, 'blanks' | 'unavailable'>;

/** A game's `check`, for one view and seat. Offers are judged by it alone, so a prompt cannot drift from the rules. */
export type Judge<Command> = (command: Command) => Refusal | null;

/** An action before anyone has asked whether it is legal. */
export interface Offer<Command> extends Heading {
  blanks: { name: string; label: string; options: Option[] }[];
  /** With only some blanks filled: a command that must be legal if any way of filling the rest is, or else null. */
  command: (values: Values) => Command | null;
  /** The reason to give when no option will do. By default, the first option's. */
  none?: Refusal;
}

/** An action or an option, greyed out if there is a reason. */
export function greyed<Thing extends Action | Option>(thing: Thing, unavailable: Refusal | null | undefined): Thing {
  return unavailable ? { ...thing, unavailable } : thing;
}

/** An action that is a whole command already. */
export function whole(heading: Heading, unavailable: Refusal | null): Action {
  return greyed<Action>({ ...heading, blanks: [] }, unavailable);
}

/** An offer as an action. With a reason why its unit cannot act at all, nothing more is worked out. */
export function offered<Command>(offer: Offer<Command>, judge: Judge<Command>, notNow: Refusal | null = null): Action {
  const { command, none, ...heading } = offer;
  if (notNow) return whole(heading, notNow);
  const blanks = blanksOf(offer, judge, {});
  const bare = command({});
  const [first] = blanks;
  const stuck = first?.options.every(({ unavailable }) => unavailable);
  const noOption = stuck ? (none ?? first?.options[0]?.unavailable ?? obstacle(offer, judge, {})) : null;
  return greyed<Action>({ ...heading, blanks }, (bare && judge(bare)) ?? noOption);
}

/** Each blank's options, judged with the values of the blanks before it. */
export function blanksOf<Command>(
  offer: Offer<Command>,
  judge: Judge<Command>,
  values: Values,
): Extract<Blank, { kind: 'choice' }>[] {
  return offer.blanks.map(({ name, label, options }, index) => {
    const earlier = Object.fromEntries(offer.blanks.slice(0, index).map((blank) => [blank.name, values[blank.name]]));
    const judged = options.map((it) => greyed(it, obstacle(offer, judge, { ...earlier, [name]: it.value })));
    return { name, label, kind: 'choice', options: judged };
  });
}

/** Null if the empty blanks can be filled so that the command is legal. Otherwise, what is wrong with the first try. */
function obstacle<Command>(offer: Offer<Command>, judge: Judge<Command>, values: Values): Refusal | null {
  const command = offer.command(values);
  const refusal = command && judge(command);
  const empty = offer.blanks.find(({ name }) => values[name] === undefined);
  if (refusal || !empty) return refusal;
  let first: Refusal | undefined;
  for (const { value } of empty.options) {
    const next = obstacle(offer, judge, { ...values, [empty.name]: value });
    if (!next) return null;
    first ??= next;
  }
  return first ?? refuse(offer.rule, `There is no ${empty.label.toLowerCase()} to choose.`);
}
