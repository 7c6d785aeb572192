import { lookUp, type GameTypes, type Skirmish } from '../kernel/index.ts';

/** Who plays what. All but its ruleset is plain data, which can be sent to a worker. */
export interface Match<T extends GameTypes = GameTypes> {
  ruleset: Skirmish<T>;
  scenario: T['scenario'];
  /** Where every game starts, if not at the scenario's opening. */
  position?: T['state'];
  seed: string;
  /** Each side's bot, by name. A side that is left out plays at random. */
  bots: Readonly<Record<string, string>>;
  /** The commands that `search` may simulate for each decision. */
  budget?: number;
  /** Whether the bots change sides in every second game. */
  swap?: boolean;
  /** Whether to follow each unit's fortunes as well, which takes longer. */
  detailed?: boolean;
}

export function startOf<T extends GameTypes>({ ruleset, scenario, position }: Match<T>): T['state'] {
  return position ?? ruleset.setup(scenario);
}

/** The name of each side's bot in one game. */
export function seating(
  { bots, swap }: Pick<Match, 'bots' | 'swap'>,
  sides: readonly { id: string }[],
  number: number,
): Map<string, string> {
  const names = sides.map(({ id }) => lookUp(bots, id) ?? 'random');
  if (swap && number % 2 === 0) names.reverse();
  return new Map(sides.map(({ id }, index) => [id, names[index] ?? 'random']));
}
