import { within } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Weapon } from '../data.ts';
import type { Battle, Figure, Setting } from '../state.ts';

/** One range of one weapon, against hard targets or soft ones. */
export interface Band {
  weapon: string;
  /** Where the range before it ends. */
  beyond: number;
  upTo: number;
  dice: number;
  factor: number;
  /** Null if it may be used freely. */
  shots: number | null;
}

/** What a figure's weapons can do to hard targets, or to soft ones. */
export interface Arms {
  /** The best first, with those of limited weapons last (AF-28). */
  bands: Band[];
  /** The inches beyond which none does harm. -Infinity if none does at all. */
  reach: number;
}

export const weaponOf = (battle: Battle, id: string): Weapon => must(battle.setting.weapons[id], 'a weapon');

function listArms(battle: Battle, weapons: readonly string[], kind: 'hard' | 'soft'): Arms {
  const bands = weapons.flatMap((weapon) => {
    const { ranges, shots = null } = weaponOf(battle, weapon);
    return ranges.flatMap(({ upTo, dice, [kind]: factor }, index): Band[] => {
      const beyond = ranges[index - 1]?.upTo ?? -Infinity;
      return factor === undefined ? [] : [{ weapon, beyond, upTo, dice, factor, shots }];
    });
  });
  const worthOf = ({ dice, factor, shots }: Band) => {
    const weight = dice * Math.max(1, battle.setting.rules.fireDie + 1 - factor);
    return shots === null ? weight : -1 / weight;
  };
  return { bands: bands.sort((a, b) => worthOf(b) - worthOf(a)), reach: Math.max(...bands.map(({ upTo }) => upTo)) };
}

/** By a figure's list of weapons, which never changes and is shared by every view and playout of its game. */
const listed = new WeakMap<Figure['weapons'], { setting: Setting; hard: Arms; soft: Arms }>();

export function armsOf(battle: Battle, { weapons }: Figure, hard: boolean): Arms {
  const { setting } = battle;
  let both = listed.get(weapons);
  if (both?.setting !== setting) {
    both = { setting, hard: listArms(battle, weapons, 'hard'), soft: listArms(battle, weapons, 'soft') };
    listed.set(weapons, both);
  }
  return hard ? both.hard : both.soft;
}

export function shotsUsed({ spent }: Figure, weapon: string): number {
  let used = 0;
  for (const id of spent) if (id === weapon) used++;
  return used;
}

/** What a figure would use at a distance: the `wanted` weapon, or its best. */
export function bandAt({ bands, reach }: Arms, figure: Figure, length: number, wanted?: string): Band | undefined {
  if (!within(length, reach)) return undefined;
  for (const band of bands) {
    if (!within(length, band.upTo) || within(length, band.beyond)) continue;
    if (wanted !== undefined && band.weapon !== wanted) continue;
    if (band.shots === null || shotsUsed(figure, band.weapon) < band.shots) return band;
  }
  return undefined;
}
