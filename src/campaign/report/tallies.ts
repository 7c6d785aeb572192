import { compareIds, counted, lookUp } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { capitalised } from '../../kernel/phrases.ts';
import { isDamaged, isDestroyed } from './accounts.ts';
import type { Battlegroup, Engagement, SideTally, UnitAccount } from './model.ts';
import { sentence, someOf } from './phrases.ts';
import type { Round } from './round.ts';

const idsOf = (accounts: readonly UnitAccount[]) => accounts.map(({ id }) => id);

/** The sides with their accounts, the seat's own first. */
function bySide(round: Round, accounts: readonly UnitAccount[]): [side: string, accounts: UnitAccount[]][] {
  const groups = groupBy(accounts, ({ side }) => side);
  const own = (side: string) => Number(side === round.after.viewer);
  const sides = round.after.sides.map(({ id }) => id).sort((a, b) => own(b) - own(a));
  return sides.map((side) => [side, groups.get(side) ?? []]);
}

export function talliesOf(round: Round, accounts: readonly UnitAccount[]): SideTally[] {
  const attacksBy = groupBy(round.all('attacked'), ({ unit }) => (unit === null ? undefined : round.unit(unit)?.side));
  return bySide(round, accounts).map(([id, units]) => {
    const attacks = attacksBy.get(id) ?? [];
    return {
      id,
      name: round.sideName(id),
      complete: round.knowsAll(id),
      standing: units.filter((unit) => !isDestroyed(unit) && lookUp(round.after.units, unit.id)).length,
      destroyed: units.filter(isDestroyed).length,
      damaged: units.filter(isDamaged).length,
      attacks: attacks.length,
      hits: attacks.filter(({ loss }) => loss > 0).length,
    };
  });
}

export function battlegroupsOf(round: Round, accounts: readonly UnitAccount[]): Battlegroup[] {
  return bySide(round, accounts).flatMap(([side, units]) => {
    const groups = groupBy(units, ({ battlegroup }) => battlegroup);
    const rest = groups.size > 1 ? `Other units of ${round.sideName(side)}` : round.sideName(side);
    return [...groups]
      .sort(([a], [b]) => (a === undefined ? 1 : b === undefined ? -1 : compareIds(a, b)))
      .map(([name = rest, members]) => ({
        side,
        name,
        summary: groupSummary(round, side, members),
        units: idsOf(members),
      }));
  });
}

function groupSummary(round: Round, side: string, units: readonly UnitAccount[]): string {
  const having = (kind: string) => units.filter(({ lines }) => lines.some((line) => line.kind === kind)).length;
  const from = (source: string) => idsOf(units.filter((unit) => unit.source === source));
  const aboard = (id: string) => round.first.get(id)?.aboard !== undefined;
  const named = (ids: string[], what: string) => (ids.length > 0 ? [`${what}: ${someOf(ids)}.`] : []);
  const size = counted(units.length, 'unit') + (round.knowsAll(side) ? '' : ' seen');
  return [
    `${size}: ${having('move') || 'none'} moved, and ${having('attack') || 'none'} attacked.`,
    ...named(idsOf(units.filter(isDestroyed)), 'Destroyed'),
    ...named(idsOf(units.filter(isDamaged)), 'Damaged'),
    ...named(from('problem'), 'Order not followed'),
    ...named(
      from('silent').filter((id) => !aboard(id)),
      'Sent nothing',
    ),
  ].join(' ');
}

/** The round in a few sentences. */
export function summaryOf(
  round: Round,
  accounts: readonly UnitAccount[],
  engagements: readonly Engagement[],
): string[] {
  const { result } = round.after;
  const places = someOf([...new Set(engagements.map(({ name }) => name))], 5);
  const quiet = round.after.sides.every(({ id }) => round.knowsAll(id))
    ? 'No unit came under fire.'
    : 'No fighting was seen.';
  const fresh = accounts.filter(({ id, side }) => !round.knowsAll(side) && !lookUp(round.opening.units, id));
  const verdict = result && (result.winner === null ? 'a draw' : `${round.sideName(result.winner)} won`);
  return [
    engagements.length > 0 ? `There was fighting at ${places}.` : quiet,
    ...bySide(round, accounts).flatMap(([side, units]) => lossesOf(round, side, units)),
    ...(fresh.length > 0 ? [`Newly sighted: ${someOf(idsOf(fresh))}.`] : []),
    ...(result ? [`The campaign is over: ${verdict ?? ''}. ${sentence(result.reason)}`] : []),
  ];
}

function lossesOf(round: Round, side: string, units: readonly UnitAccount[]): string[] {
  const destroyed = idsOf(units.filter(isDestroyed));
  const damaged = units.filter(isDamaged).length;
  const losses = [
    ...(destroyed.length > 0 ? [`lost ${someOf(destroyed, 5)}`] : []),
    ...(damaged > 0 ? [`had ${counted(damaged, destroyed.length > 0 ? 'other unit' : 'unit')} damaged`] : []),
  ];
  if (losses.length === 0) return [];
  const text = `${round.sideName(side)} ${losses.join(', and ')}.`;
  return [round.knowsAll(side) ? capitalised(text) : `As far as could be seen, ${text}`];
}
