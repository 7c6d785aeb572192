import { InvalidArgumentError, Option, type Command } from 'commander';
import type { DataFile } from '../formats/document.ts';
import { expectIntact, openGame } from '../formats/game-file.ts';
import {
  EnteredDice,
  InputError,
  isSave,
  listWords,
  matchWord,
  REFEREE,
  SPECTATOR,
  unknownWord,
  type Game,
  type Seat,
} from '../kernel/index.ts';
import { embedPicture, randomSeed, readGameFile } from '../platform/load.ts';
import { EDITION_NAMES } from '../rulesets/meta-campaign/index.ts';
import { progress, type JsonOption } from './output.ts';

/** The options of every command that opens a game and may roll dice. */
export interface GameOptions extends JsonOption {
  seed?: string;
  roll?: [who: string, faces: number[]][];
  cards?: string[];
}

export const JSON_FLAG = ['--json', 'print one JSON value and nothing else'] as const;
export const SEED_FLAG = ['--seed <text>', 'the same seed and input give the same output'] as const;

export function withGameOptions(command: Command): Command {
  return command
    .option(...JSON_FLAG)
    .option(...SEED_FLAG)
    .option(
      '--roll <unit=4,2>',
      "dice thrown at a real table: a unit's faces in turn, * for the rest (repeatable)",
      addRoll,
    )
    .option('--cards <AS,2H>', 'in Arc of Fire, the cards that top the deck', parseCards);
}

function addRoll(text: string, rolls: GameOptions['roll'] = []): GameOptions['roll'] {
  const [, who, list] = /^\s*(.+?)\s*=\s*(\d+(?:\s*,\s*\d+)*)\s*$/.exec(text) ?? [];
  const faces = list?.split(',').map(Number);
  if (who === undefined || !faces?.every((face) => face >= 1 && Number.isSafeInteger(face))) {
    throw new InvalidArgumentError('Write it like ALPHA=4,2, with faces from 1 up.');
  }
  return [...rolls, [who, faces]];
}

function parseCards(text: string, earlier: string[] = []): string[] {
  const cards = text.split(',').map((card) => card.trim().toUpperCase());
  if (!cards.every((card) => /^(?:(?:[2-9AJQK]|10)[SHDC]|[RB]J)$/.test(card))) {
    throw new InvalidArgumentError('Write cards like AS,2H,10D: a rank, then S, H, D or C. The jokers are RJ and BJ.');
  }
  return [...earlier, ...cards];
}

let opened: DataFile | undefined;

/** Opening a saved game checks only its outline. When a command then fails, this throws if the file is to blame. */
export function blameDamage(): void {
  if (opened && isSave(opened.data)) opened.read(expectIntact);
}

/** Opens a command's GAME, with the dice that its options enter. Pass `entered` to every `play` that follows. */
export async function openWithOptions(
  source: string,
  options: GameOptions,
): Promise<{ game: Game; entered?: EnteredDice }> {
  const file = (opened = await readGameFile(source));
  const pictures = isSave(file.data) ? {} : await embedPicture(file);
  const seed = options.seed ?? randomSeed();
  const open = (entered?: EnteredDice) => file.read((data) => openGame(data, { seed, entered, pictures }));

  const game = open();
  if (options.seed !== undefined && game.save().seed !== seed) {
    progress('A saved game keeps the seed that it committed to, so --seed changes nothing.');
  }
  if (!options.roll && !options.cards) return { game };
  warnOfStrayCards(game, options.cards ?? []);
  // The names are checked against a first opening, because the real one may already need the dice.
  const entered = new EnteredDice({ rolls: namedRolls(game, options.roll ?? []), cards: options.cards });
  return { game: isSave(file.data) ? game : open(entered), entered };
}

function warnOfStrayCards({ ruleset, state }: Game, cards: readonly string[]): void {
  const held = ruleset.units(state).flatMap((unit) => (unit.health > 0 && 'cards' in unit ? unit.cards : []));
  const deck = 'deck' in state && Array.isArray(state.deck) ? state.deck : [];
  for (const card of new Set(cards)) {
    if (!held.includes(card) && !deck.includes(card)) progress(`--cards: no unit holds ${card}, so it is ignored.`);
  }
}

function namedRolls({ ruleset, state }: Game, rolls: NonNullable<GameOptions['roll']>): Record<string, number[]> {
  const names = [...ruleset.units(state), ...state.sides, ...ruleset.scene(state).tokens].map(({ id }) => id);
  const byName: Record<string, number[]> = {};
  for (const [typed, faces] of rolls) {
    const who = typed === '*' || names.includes(typed) ? typed : matchWord(typed, names);
    if (who === undefined) throw new InputError(`--roll: ${unknownWord('unit or side', typed, new Set(names))}`);
    byName[who] = [...(byName[who] ?? []), ...faces];
  }
  return byName;
}

/** The seat that `--seat` names; without it, the referee's. */
export function seatNamed(game: Game, typed: string | undefined): Seat {
  if (typed === undefined) return REFEREE;
  const sides = game.state.sides.map(({ id }) => id);
  const seat = matchWord(typed, sides) ?? (typed === 'spectator' ? SPECTATOR : undefined);
  if (seat === undefined) throw new InputError(`--seat: ${unknownWord('side', typed, sides)}`);
  return seat;
}

export const editionOption = (description: string): Option =>
  new Option('--edition <edition>', description).argParser((typed) => {
    const name = EDITION_NAMES.find((each) => each === typed.toLowerCase());
    if (name === undefined) throw new InvalidArgumentError(`Choose ${listWords([...EDITION_NAMES], 'or')}.`);
    return name;
  });
