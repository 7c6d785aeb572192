import { tileAt } from '../../geometry/index.ts';
import { groupBy, sum } from '../../kernel/lists.ts';
import { asksTheGm, describeLoss, mechanismsOf, type Attacked } from '../../rulesets/meta-campaign/index.ts';
import { isDestroyed } from '../report/accounts.ts';
import { markdownText } from '../report/markdown.ts';
import type { AccountLine, UnitAccount } from '../report/model.ts';
import { attackerOf, healthText, sentence as asSentence, someOf } from '../report/phrases.ts';
import type { Round } from '../report/round.ts';

/** A unit's line in a dispatch, as Markdown: where it stands, and then a few sentences in the order that they happened. */
export interface UnitLine {
  head: string;
  sentences: { text: string; weight: number }[];
}

/** What a player most needs to be told, when there is no room for everything. */
const WEIGHTS: Record<AccountLine['kind'], number> = {
  failure: 9,
  gm: 8,
  loss: 7,
  order: 6,
  attack: 5,
  support: 4,
  move: 3,
  status: 2,
  'under-fire': 1,
  warning: 0,
};

export function unitLine(round: Round, account: UnitAccount): UnitLine {
  const { id, place, lines } = account;
  const facing = mechanismsOf(round.after).flankArc > 0 && !isDestroyed(account) && round.unit(id)?.at;
  const where = [place, facing && round.unit(id)?.facing].filter(Boolean).join(' ');
  // The full report has a sentence for each attack and each move, and here they are summed up. Lines with no sum stay as they are.
  const kept = (...kinds: AccountLine['kind'][]) => lines.filter(({ kind }) => kinds.includes(kind));
  const bombings = kept('attack').filter(({ working }) => !working);
  const told: Pick<AccountLine, 'kind' | 'text'>[] = [
    { kind: 'order', text: orderText(round, account) },
    ...kept('failure'),
    { kind: 'move', text: moveText(round, account) },
    { kind: 'attack', text: attackText(round, id) },
    ...bombings,
    sufferedLine(round, account),
    ...overruledOn(round, id),
    ...kept('support', 'gm', 'status', 'warning'),
  ];
  return {
    head: `${isDestroyed(account) ? '💀 ' : ''}**${markdownText(id)}** ${markdownText(`${where}, ${healthText(account)}.`)}`,
    sentences: told.flatMap(({ kind, text }) => (text ? { text: markdownText(text), weight: WEIGHTS[kind] } : [])),
  };
}

/** An order that was carried out needs no telling: what came of it is told. */
function orderText(round: Round, { id, source, lines }: UnitAccount): string {
  if (source === 'problem') return 'Order not followed:';
  if (source === 'silent') return round.first.get(id)?.aboard === undefined ? 'Sent nothing.' : '';
  const idle = source !== null && lines.every(({ kind }) => kind === 'order' || kind === 'warning');
  const plan = round.all('ordered').find(({ unit }) => unit === id)?.plan;
  if (plan && asksTheGm(plan.order)) {
    const ruled = round.all('overruled').some(({ unit, what }) => unit === id && what === 'ruling');
    return `Asked the GM${ruled ? '' : ', who gave no ruling'}: ${asSentence(plan.order.text ?? '')}`;
  }
  if (idle && plan?.type === 'hold') return 'Held.';
  return idle ? (lines.find(({ kind }) => kind === 'order')?.text ?? '') : '';
}

const STOPS = { enemy: ', halted by the enemy', obstacle: ', stopped by the ground', distance: ', as far as it could' };

function moveText(round: Round, { id, lines }: UnitAccount): string {
  const { grid } = round.after.board;
  const moves = round.all('moved').filter(({ unit }) => unit === id);
  const [from, to, stopped] = [moves[0]?.path[0], moves.at(-1)?.path.at(-1), moves.at(-1)?.stopped];
  const did = (type: 'flew' | 'pushed' | 'backed-off') => round.all(type).some(({ unit }) => unit === id);
  const travels = lines.filter(({ kind }) => kind === 'move');
  if (did('flew')) return travels.map(({ text }) => text).join(' ');
  const way = from && to && `${tileAt(grid, from) === tileAt(grid, to) ? 'within' : 'from'} ${round.labelAt(from)}`;
  return [
    way && travels.length > 0 && `Moved ${way}${stopped ? STOPS[stopped] : ''}.`,
    did('pushed') && 'Pushed back.',
    did('backed-off') && 'Backed off.',
  ]
    .filter(Boolean)
    .join(' ');
}

function attackText(round: Round, id: string): string {
  const own = round.all('attacked').filter(({ unit }) => unit === id);
  return [...groupBy(own, ({ target }) => target)]
    .map(([target, shots]) => {
      const loss = sum(shots.map((shot) => shot.loss));
      if (loss === 0) return `Did no damage to ${target}.`;
      const fell = round.losses.get(target)?.health === 0;
      return `Hit ${target} for ${describeLoss(loss, round.counts(target))}${fell ? ' (destroyed)' : ''}.`;
    })
    .join(' ');
}

function sufferedLine(round: Round, account: UnitAccount): Pick<AccountLine, 'kind' | 'text'> {
  const shots = round.all('attacked').filter(({ target }) => target === account.id);
  const by = (attacks: Attacked[]) => someOf([...new Set(attacks.map(attackerOf))], 3);
  const damage = round.losses.get(account.id);
  if (!damage) return { kind: 'under-fire', text: shots.length > 0 ? `Unharmed by ${by(shots)}.` : '' };
  if (damage.with !== undefined) return { kind: 'loss', text: `Lost with ${damage.with}.` };
  const hits = shots.filter(({ loss }) => loss > 0);
  const broken = damage.health > 0 ? damage.broken.map((subsystem) => `, ${subsystem} broken`).join('') : '';
  const cause = hits.length > 0 ? ` to ${by(hits)}` : '';
  return { kind: 'loss', text: `Lost ${describeLoss(damage.lost, account.health.counts)}${cause}${broken}.` };
}

/** The attacker's line says that it was overruled, but its target's player does not read that one. */
function overruledOn(round: Round, id: string): Pick<AccountLine, 'kind' | 'text'>[] {
  return round
    .all('attacked')
    .filter(({ target, overruled }) => target === id && overruled?.length)
    .map((shot) => {
      const harm = shot.loss > 0 ? describeLoss(shot.loss, round.counts(id)) : 'no damage';
      return { kind: 'gm', text: `The GM overruled the attack by ${attackerOf(shot)}: ${harm}.` };
    });
}

/** As much of a line as fits in `room` characters, the weightiest sentences first. It ends in … if any is left out. */
export function clipped({ head, sentences }: UnitLine, room: number): string {
  const whole = [head, ...sentences.map(({ text }) => text)].join(' ');
  if (whole.length <= room) return whole;
  const said = new Map<UnitLine['sentences'][number], string>();
  let left = room - head.length - ' …'.length;
  for (const sentence of sentences.toSorted((a, b) => b.weight - a.weight)) {
    // Why an order failed, or what the GM ruled, is worth having the start of.
    const start = sentence.weight >= WEIGHTS.gm ? startOf(sentence.text, Math.floor(left * 0.7)) : '';
    const text = sentence.text.length < left ? sentence.text : start;
    if (text === '') continue;
    said.set(sentence, text);
    left -= text.length + 1;
  }
  return [head, ...sentences.flatMap((sentence) => said.get(sentence) ?? []), '…'].join(' ').replace('… …', '…');
}

function startOf(text: string, room: number): string {
  const space = text.lastIndexOf(' ', room - 2);
  return space > 0 ? `${text.slice(0, space)}…` : '';
}
