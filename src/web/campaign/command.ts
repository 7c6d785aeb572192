import { compareIds, type Scene } from '../../kernel/index.ts';
import { areFriends, unitNamed, unitsOf, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { CampaignStatus, SeatInfo } from '../../server/api/index.ts';

/** The units that one board covers: a battlegroup or, with none, a whole side. */
export interface BoardScope {
  side: string;
  battlegroup: string | null;
  name: string;
}

export const commandId = ({ side, battlegroup }: Omit<BoardScope, 'name'>): string =>
  battlegroup ? `${side}:${battlegroup}` : side;

/** The commands that a seat may take: a Tac-Com's own, or for the GM every one. */
export function commandsOf(view: Campaign, seat: SeatInfo): BoardScope[] {
  const units = unitsOf(view);
  return view.sides
    .filter(({ id }) => seat.role === 'gm' || id === seat.side)
    .flatMap(({ id: side, name }): BoardScope[] => {
      if (seat.battlegroup) return [{ side, battlegroup: seat.battlegroup, name: seat.battlegroup }];
      const names = new Set(units.flatMap((unit) => (unit.side === side && unit.battlegroup) || []));
      return [
        { side, battlegroup: null, name },
        ...[...names].sort(compareIds).map((battlegroup) => ({ side, battlegroup, name: battlegroup })),
      ];
    });
}

export function isUnder(command: BoardScope, unit: { side: string; battlegroup?: string | null }): boolean {
  return unit.side === command.side && (command.battlegroup === null || unit.battlegroup === command.battlegroup);
}

/** A battlegroup's board dims the rest of its side and its allies. The enemy matters as much as ever. */
export function dimOthers(scene: Scene, view: Campaign, command: BoardScope): Scene {
  if (command.battlegroup === null) return scene;
  const isOther = (id: string) => {
    const unit = unitNamed(view, id);
    return unit !== undefined && areFriends(view, unit.side, command.side) && !isUnder(command, unit);
  };
  return { ...scene, tokens: scene.tokens.map((token) => (isOther(token.id) ? { ...token, dimmed: true } : token)) };
}

export function isReady(status: CampaignStatus, command: BoardScope): boolean {
  return status.ready.some((ready) => commandId(ready) === commandId(command));
}
