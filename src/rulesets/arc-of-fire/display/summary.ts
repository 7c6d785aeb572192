import { labelAt } from '../../../geometry/index.ts';
import { counted, listWords, type UnitSummary } from '../../../kernel/index.ts';
import { nameCard } from '../rules/cards.ts';
import { MODE_NAMES } from '../rules/modes.ts';
import { figuresLeft, isAlive, isHard, isLeft, leaderOf } from '../state.ts';
import type { Battle, Fallback, Figure, Mode, Overwatch, Unit } from '../state.ts';

interface FigureSummary {
  id: string;
  x: number | null;
  y: number | null;
  /** The worst that is known of it. A vehicle's `wounded` is disabled, and its `out` destroyed. */
  status: 'fit' | 'wounded' | 'broken' | 'out' | 'hidden';
  wounded: boolean;
  weapons: string[];
}

interface ArcUnitSummary extends UnitSummary {
  /** Null, like `overwatch` and `spotted`, where it is secret. */
  mode: Mode | null;
  overwatch: Overwatch | null;
  spotted: boolean | null;
  tac: number;
  cards: string[];
  /** The card that it holds. */
  held: string | null;
  figures: FigureSummary[];
}

function statusOf({ at, out, broken, wounded }: Figure): FigureSummary['status'] {
  if (out) return 'out';
  if (!at) return 'hidden';
  if (broken) return 'broken';
  return wounded ? 'wounded' : 'fit';
}

export function describeOverwatch(order: Overwatch, fallback?: Fallback): string {
  if (order === 'ask') return `ask, but while hidden ${describeOverwatch(fallback ?? 'always')}`;
  return typeof order === 'number' ? `within ${order} inches` : order;
}

const costsOnlyMove = ({ setting }: Battle) => setting.rules.opportunityCost === 'move';

/** What a unit gives up for opportunity fire (AF-17, AF-40). */
export const priceOfFire = (battle: Battle): string =>
  costsOnlyMove(battle) ? 'the move on its next card' : 'its next card';

function notesOn(battle: Battle, unit: Unit, held: string | null): string[] {
  const figures = unit.figures.filter(isLeft);
  const wounded = figures.filter((figure) => figure.wounded).length;
  const broken = figures.filter((figure) => figure.broken).length;
  const moving = figures.filter((figure) => figure.moving).length;
  const notes = [
    unit.mode && MODE_NAMES[unit.mode],
    unit.spotted === false && 'not spotted',
    `acts on ${listWords(unit.cards.map(nameCard))}`,
    held && `holds ${nameCard(held)}`,
    unit.owed > 0 && `${counted(unit.owed, costsOnlyMove(battle) ? 'move' : 'card')} given up`,
    wounded > 0 && (isHard(battle, unit) ? 'disabled' : `${wounded} wounded`),
    wounded > 0 && unit.firstCard !== undefined && 'the wounded act on its first card only',
    moving > 0 && `${unit.figures.length > 1 ? `${moving} ` : ''}on the move`,
    broken > 0 && `${broken} Broken`,
    unit.overwatch && unit.overwatch !== 'always' && `overwatch ${describeOverwatch(unit.overwatch, unit.fallback)}`,
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function units(battle: Battle): ArcUnitSummary[] {
  return battle.units.map((unit) => {
    const at = (leaderOf(unit) ?? unit.figures[0])?.at;
    const held = battle.held.find((card) => card.unit === unit.id)?.card ?? null;
    return {
      id: unit.id,
      side: unit.side,
      type: unit.type,
      x: at?.[0] ?? null,
      y: at?.[1] ?? null,
      tile: at ? labelAt(battle.setting.board.grid, at) : null,
      health: figuresLeft(unit),
      notes: isAlive(unit) ? notesOn(battle, unit, held) : [],
      mode: unit.mode,
      overwatch: unit.overwatch,
      spotted: unit.spotted,
      tac: unit.tac,
      cards: [...unit.cards],
      held,
      figures: unit.figures.map((figure) => ({
        id: figure.id,
        x: figure.at?.[0] ?? null,
        y: figure.at?.[1] ?? null,
        status: statusOf(figure),
        wounded: figure.wounded,
        weapons: [...figure.weapons],
      })),
    };
  });
}
