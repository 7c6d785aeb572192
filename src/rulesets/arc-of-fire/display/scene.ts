import { counted, must, objectiveFixture, sceneSides } from '../../../kernel/index.ts';
import type { Mark, Scene, Token, TokenSymbol } from '../../../kernel/index.ts';
import { cardsToCome, isJoker, nameCard } from '../rules/cards.ts';
import { hasActed, isResting, MODE_NAMES } from '../rules/modes.ts';
import { holder } from '../rules/victory.ts';
import { classOf, figureIn, isAlive, isHard, leaderOf, ownerOf, placeOf, typeOf, unitNamed } from '../state.ts';
import type { Battle, Figure, Unit } from '../state.ts';

/** Inches across. */
const SIZES = { infantry: 1, vehicle: 2.2, bunker: 2.4 };
const CLASS_SYMBOLS = { infantry: 'infantry', vehicle: 'armour', bunker: 'bunker' } as const;

const symbolOf = (battle: Battle, unit: Unit): TokenSymbol =>
  typeOf(battle, unit).symbol ?? CLASS_SYMBOLS[classOf(battle, unit)];

function statusOf(battle: Battle, unit: Unit, figure: Figure): Token['status'] {
  if (figure.out) return 'destroyed';
  // On a small map its badge is not drawn, and it must not look like one that can fight.
  if (figure.broken) return 'spent';
  const call = battle.result ? undefined : battle.stack.at(-1);
  if (call?.side === unit.side && call.waiting.includes(unit.id))
    return hasActed(battle, figure) || isResting(battle, unit, figure) ? 'spent' : 'active';
  const holds = battle.held.some((held) => held.unit === unit.id);
  const waits = battle.stack.some(({ waiting }) => waiting.includes(unit.id));
  return holds ||
    waits ||
    cardsToCome(battle, unit) + (battle.setting.rules.opportunityCost === 'move' ? unit.owed : 0) > 0
    ? undefined
    : 'spent';
}

function badgesOf(battle: Battle, unit: Unit, figure: Figure): string[] {
  const leads = figure === leaderOf(unit);
  const badges = [
    leads && unit.mode && unit.mode !== 'advance' && MODE_NAMES[unit.mode].toLowerCase(),
    figure.broken && 'broken',
    figure.wounded && !figure.out && (isHard(battle, unit) ? 'disabled' : 'wounded'),
  ];
  return badges.filter((badge) => typeof badge === 'string');
}

function tokensOf(battle: Battle, unit: Unit): Token[] {
  const look = { side: unit.side, symbol: symbolOf(battle, unit), size: SIZES[classOf(battle, unit)] };
  const placed = unit.figures.filter(({ at }) => at);
  if (placed.length === 0 && unit.lastSeen && isAlive(unit)) {
    return [{ id: unit.id, ...look, at: unit.lastSeen, status: 'remembered' }];
  }
  return placed.map((figure) => {
    const status = statusOf(battle, unit, figure);
    const badges = badgesOf(battle, unit, figure);
    return { id: figure.id, unit: unit.id, ...look, at: placeOf(figure), ...(status && { status }), badges };
  });
}

function askMarks(battle: Battle): Mark[] {
  if (!battle.ask) return [];
  const { unit, figure } = battle.ask;
  const from = placeOf(must(leaderOf(unitNamed(battle, unit))));
  const at = placeOf(figureIn(must(ownerOf(battle, figure)), figure));
  return [
    { kind: 'path', style: 'sight', points: [from, at], unit },
    { kind: 'spot', style: 'target', at, unit },
  ];
}

export function scene(battle: Battle): Scene {
  const { board, terms, terrain } = battle.setting;
  const call = battle.stack.at(-1);
  const cards =
    call && !battle.result
      ? ` · ${isJoker(call.card) ? nameCard(call.card) : call.card} in play, ${counted(battle.deck.length, 'card')} to come`
      : '';
  return {
    title: terms.title,
    subtitle: `Turn ${battle.round} of ${terms.rounds}${cards}`,
    board,
    looks: Object.fromEntries(Object.entries(terrain).map(([kind, { look = 'rough' }]) => [kind, look])),
    sides: sceneSides(terms.sides),
    tokens: battle.units.flatMap((unit) => tokensOf(battle, unit)),
    fixtures: terms.objectives.map((objective) => objectiveFixture(objective, holder(battle, objective))),
    marks: askMarks(battle),
    openDoors: board.doors.filter(({ open }) => open).map(({ id }) => id),
  };
}
