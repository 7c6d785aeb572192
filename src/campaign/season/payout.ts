import house from '../../../content/meta-campaign/payout.json' with { type: 'json' };
import { sheetText } from '../../formats/csv.ts';
import { escapeCell } from '../../formats/roster/cells.ts';
import { sum } from '../../kernel/lists.ts';
import type { PayoutRules } from '../../rulesets/meta-campaign/index.ts';
import { withFate, type PlayerStanding, type Standings } from './standings.ts';

/** House values: neither edition says what a mission pays (MC-74). */
export const HOUSE_PAYOUT: PayoutRules = house;

type Rate = Exclude<keyof PayoutRules, 'currency' | 'leastAttendance' | 'most'>;

/** How many times a player has earned each rate. */
const EARNED: Record<Rate, (player: PlayerStanding, side: Standings) => number> = {
  mission: () => 1,
  round: ({ attended }) => attended,
  damage: ({ damage }) => damage,
  kill: ({ kills }) => kills,
  assist: ({ assists }) => assists,
  survivor: (player) => withFate(player, 'alive').length,
  loss: (player) => withFate(player, 'destroyed').length,
  objective: (_, { objectives }) => objectives,
  victory: (_, { won }) => Number(won),
};

export interface Pay {
  /** A whole number, and never a debt. */
  total: number;
  /** The sum in words, so that a player's question can be answered. */
  working: string;
}

/** Rids a sum of decimals of its binary dust, which would round 3 × 0.1 + 0.7 down. */
const exact = (amount: number) => Math.round(amount * 1e6) / 1e6;

export function payOf(player: PlayerStanding, side: Standings, rules: PayoutRules): Pay {
  const { attended, due } = player;
  if (attended * 100 < rules.leastAttendance * due) {
    return { total: 0, working: `attended ${attended} of ${due}, which is under ${rules.leastAttendance}%` };
  }
  const terms = (Object.keys(EARNED) as Rate[])
    .map((rate) => ({ rate, times: EARNED[rate](player, side), each: rules[rate] }))
    .filter(({ times, each }) => times * each !== 0);
  const earned = exact(sum(terms.map(({ times, each }) => times * each)));
  const total = Math.max(0, Math.floor(Math.min(earned, rules.most || Infinity)));
  const words = terms.map(({ rate, times, each }) => `${rate} ${times === 1 ? each : `${times} x ${each}`}`);
  const cut = earned < 0 ? 'raised to 0' : rules.most && earned > rules.most ? 'cut to the limit' : 'rounded down';
  return { total, working: words.join(' + ') + (total === earned ? '' : ` = ${earned}, ${cut}`) };
}

// prettier-ignore
const HEADINGS = [
  'player', 'payout', 'currency', 'name', 'mention', 'side', 'battlegroup', 'callsigns',
  'rounds', 'attended', 'damage', 'kills', 'assists', 'survivors', 'lost', 'working',
];

/** A row to a player, for a store bot or a spreadsheet. */
export function payoutCsv(sides: readonly Standings[], rules: PayoutRules): string {
  const rows = sides.flatMap((side) =>
    side.players.map((player) => {
      const { total, working } = payOf(player, side, rules);
      const { units, discord, due, attended, damage, kills, assists } = player;
      const groups = [...new Set(units.flatMap(({ battlegroup }) => battlegroup ?? []))];
      // A spreadsheet rounds a bare Discord id, and leaves a mention alone.
      const who = [player.name, discord ? `<@${discord}>` : '', side.side, groups.join('; ')];
      const fates = [withFate(player, 'alive').length, withFate(player, 'destroyed').length];
      const record = [units.map(({ id }) => id).join('; '), due, attended, damage, kills, assists, ...fates];
      return [player.player, total, rules.currency, ...who, ...record, working].map((cell) => escapeCell(String(cell)));
    }),
  );
  return sheetText([HEADINGS, ...rows]);
}
