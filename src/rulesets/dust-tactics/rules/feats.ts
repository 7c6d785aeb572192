import { refuse, type Refusal } from '../../../kernel/index.ts';
import type { Battle, Feat, Unit } from '../state.ts';
import { hasAttacked, hasSkill, membersOf } from './units.ts';

export const FEAT_CARDS: Record<Feat, { name: string; effect: string }> = {
  assault: { name: 'Assault', effect: 'double Move' },
  berserk: { name: 'Berserk', effect: 'misses thrown again' },
  'all-in-one': { name: 'All in One', effect: 'double dice' },
};

/** Whichever of a unit and its hero can still use a feat. A squad's own is used once for both. */
export function performerOf(battle: Battle, unit: Unit, feat: Feat): Unit | undefined {
  if (unit.spent?.includes(feat)) return undefined;
  return membersOf(battle, unit).find((member) => hasSkill(battle, member, feat) && !member.spent?.includes(feat));
}

export function checkFeat(battle: Battle, unit: Unit, feat: Feat): Refusal | null {
  const { name } = FEAT_CARDS[feat];
  if (!performerOf(battle, unit, feat)) {
    const user = membersOf(battle, unit).find(({ spent }) => spent?.includes(feat));
    return refuse(
      'DT-42',
      user ? `${user.id} has used ${name}, which is once a game.` : `${unit.id} does not have ${name}.`,
    );
  }
  if (feat === 'assault' || !hasAttacked(battle, unit)) return null;
  return refuse('DT-42', `${unit.id} has already attacked, and ${name} is declared before the attack.`);
}
