import { createContext, use } from 'react';
import {
  must,
  type GameTypes,
  type Prompt,
  type Scene,
  type Skirmish,
  type TypeCard,
  type UnitSummary,
} from '../../kernel/index.ts';
import type { TablePosition } from '../../server/api/index.ts';

/** A table as one seat has it, with what the rules make of its view. */
export interface OpenTable {
  position: TablePosition;
  ruleset: Skirmish;
  view: GameTypes['view'];
  prompt: Prompt;
  scene: Scene;
  units: UnitSummary[];
  types: TypeCard[];
  /** Sends a line of short notation. */
  play: (line: string) => void;
  undo: () => void;
  /** A command is on its way. */
  busy: boolean;
}

export const TableContext = createContext<OpenTable | null>(null);

export function useTable(): OpenTable {
  return must(use(TableContext), 'a table around this screen');
}

export function typeOf({ types }: Pick<OpenTable, 'types'>, unit: Pick<UnitSummary, 'type'>): TypeCard {
  return must(
    types.find(({ id }) => id === unit.type),
    'a card for each type in play',
  );
}

export function sideName({ sides }: Pick<TablePosition, 'sides'>, id: string | null): string {
  return sides.find((side) => side.id === id)?.name ?? '';
}

export const isOneScreen = ({ seat }: Pick<TablePosition, 'seat'>): boolean =>
  seat.role === 'player' && seat.side === null;

export const playsOneSide = ({ seat }: Pick<TablePosition, 'seat'>): boolean =>
  seat.role === 'player' && seat.side !== null;

/** Whether each side is a person's, at a screen of their own. */
export const isByLink = (position: Pick<TablePosition, 'seat' | 'sides'>): boolean =>
  !isOneScreen(position) && position.sides.every(({ bot, standIn }) => !bot || standIn);

/** Whether a bot plays for the viewer. */
export const hasStandIn = ({ sides, side }: Pick<TablePosition, 'sides' | 'side'>): boolean =>
  sides.some(({ id, bot }) => id === side && bot);
