import type { Role, SeatInfo } from '../../server/api/index.ts';

export const ROLE_NAMES: Record<Role, string> = {
  host: 'Host',
  gm: 'GM',
  taccom: 'Tac-Com',
  player: 'Player',
  spectator: 'Spectator',
  recruit: 'Invitation',
};

/** Such as "Tac-Com · Anvil". */
export function seatName({ role, unit, battlegroup, side }: SeatInfo): string {
  return [ROLE_NAMES[role], unit ?? battlegroup ?? side].filter(Boolean).join(' · ');
}
