import { InputError, must } from '../../../kernel/index.ts';
import { hasId } from '../../../kernel/lists.ts';
import { isAlive, type Battle, type Unit } from '../state.ts';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const SUITS: Record<string, string> = { S: 'spades', C: 'clubs', H: 'hearts', D: 'diamonds' };
const COURT: Record<string, string> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

/** Both black cards of a rank, then both red. */
const PAIRS = RANKS.flatMap((rank) => [
  [`${rank}S`, `${rank}C`],
  [`${rank}H`, `${rank}D`],
]);
const PACK = PAIRS.flat();
const PLACES = new Map(PACK.map((card, place) => [card, place]));

export const RED_JOKER = 'RJ';
export const BLACK_JOKER = 'BJ';
export const isJoker = (card: string): boolean => card === RED_JOKER || card === BLACK_JOKER;

/** Whether it is a card that a unit can have. */
export const isCard = (text: string): boolean => PACK.includes(text.toUpperCase());

/** "the ace of spades". */
export function nameCard(card: string): string {
  if (isJoker(card)) return `the ${card === RED_JOKER ? 'red' : 'black'} joker`;
  const rank = card.slice(0, -1);
  return `the ${COURT[rank] ?? rank} of ${SUITS[card.slice(-1)] ?? ''}`;
}

/** Each unit's cards: those that it was given, or else the first pair that nobody has. */
export function dealCards(given: readonly (readonly string[] | undefined)[]): string[][] {
  const hands = given.map((cards) => cards?.map((card) => card.toUpperCase()));
  const taken = new Set(hands.flat());
  const free = PAIRS.filter((pair) => !pair.some((card) => taken.has(card)));
  return hands.map((hand, index) => {
    const cards = hand ?? free.shift();
    if (!cards) throw new InputError('No pair of cards is free. Give this unit "cards" to share.', ['units', index]);
    if (new Set(cards).size < cards.length) throw new InputError('A card is listed twice.', ['units', index, 'cards']);
    return [...cards];
  });
}

/** The cards of every unit still on the table (AF-10), and the jokers (AF-36). */
export function fullDeck(battle: Battle): string[] {
  const pack = new Array<string>(PACK.length).fill('');
  for (const unit of battle.units)
    if (isAlive(unit)) for (const card of unit.cards) pack[must(PLACES.get(card))] = card;
  const deck = pack.filter((card) => card !== '');
  return battle.setting.rules.jokers ? [...deck, RED_JOKER, BLACK_JOKER] : deck;
}

/** How many of a unit's cards are in the deck and not already given up. */
export function cardsToCome(battle: Battle, unit: Unit): number {
  let count = 0;
  for (const card of unit.cards) if (hasId(battle.deck, card)) count++;
  return count - unit.owed;
}

export function stateOfCard({ deck, stack, held }: Battle, card: string): 'to come' | 'in play' | 'held' | 'played' {
  if (deck.includes(card)) return 'to come';
  if (stack.some((call) => call.card === card)) return 'in play';
  return held.some((kept) => kept.card === card) ? 'held' : 'played';
}
