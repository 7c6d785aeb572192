import { boxAround, centreOf, distance, neighbours, tileAt, type Point, type Tile } from '../../geometry/index.ts';
import { compareIds, counted, listWords, must, type Board } from '../../kernel/index.ts';
import { groupBy, mean, sum } from '../../kernel/lists.ts';
import { describeLoss, type Attacked, type EventOf } from '../../rulesets/meta-campaign/index.ts';
import { divided } from './clusters.ts';
import type { Engagement } from './model.ts';
import { attackerOf, inchesText, someOf } from './phrases.ts';
import type { Round } from './round.ts';

/** How far off, in tiles, a named place may be and still give a fight its name. */
const NAMING_TILES = 2.5;
/** A fight that stretches over more tiles than this is a front, and is told a place at a time. */
const FRONT_TILES = 4;
/** A fight has an outcome for each unit that was fired on, and nobody follows more than this many. */
const MOST_TARGETS = 20;

type NamedPlace = Board['places'][number];

/** What the round's attacks came to, by unit. */
interface Aftermath {
  damaged: Map<string, EventOf<'damaged'>>;
  pushed: Map<string, EventOf<'pushed'>>;
}

export function engagementsOf(round: Round): Engagement[] {
  const aftermath: Aftermath = {
    damaged: lossesToFire(round),
    pushed: new Map(round.all('pushed').map((event) => [event.unit, event])),
  };
  const fights = clustersOf(round, round.all('attacked')).flatMap((attacks) => splitFront(round, attacks));
  const byName = groupBy(fights, (attacks) => nameOfFight(round, attacks));
  const blood = (attacks: Attacked[]) => attacks.filter(({ loss }) => loss > 0).length;
  return [...byName]
    .flatMap(([name, clusters]) => {
      const parts = followable(round, clusters.flat());
      return parts.map((attacks) => ({ name: parts.length > 1 ? nameOfFight(round, attacks) : name, attacks }));
    })
    .sort((a, b) => blood(b.attacks) - blood(a.attacks) || compareIds(a.name, b.name))
    .map(({ name, attacks }) => engagementOf(round, aftermath, name, attacks));
}

/** A bad landing or a fire on board is nobody's doing in a fight. */
function lossesToFire(round: Round): Aftermath['damaged'] {
  const suffered = groupBy(round.all('attacked'), ({ target }) => target);
  return new Map(
    [...round.losses].flatMap(([unit, event]) => {
      const lost = Math.min(event.lost, sum((suffered.get(unit) ?? []).map(({ loss }) => loss)));
      return lost > 0 || event.with !== undefined ? [[unit, { ...event, lost }] as const] : [];
    }),
  );
}

/** Attacks belong together if they share a unit, or fall on the same or neighbouring tiles. */
function clustersOf(round: Round, attacks: Attacked[]): Attacked[][] {
  const { grid } = round.after.board;
  const struck = (attack: Attacked) => tileAt(grid, attack.to);
  const keysOf = (attack: Attacked) => [attack.target, attack.unit ?? attack.target, struck(attack)];
  const linked = groupBy<readonly [string | Tile, Attacked], string | Tile>(
    attacks.flatMap((attack) => keysOf(attack).map((key) => [key, attack] as const)),
    ([key]) => key,
  );
  const placed = new Set<Attacked>();
  return attacks.flatMap((seed) => {
    if (placed.has(seed)) return [];
    const cluster = new Set([seed]);
    for (const attack of cluster) {
      placed.add(attack);
      for (const key of [...keysOf(attack), ...neighbours(grid, struck(attack))]) {
        for (const [, other] of linked.get(key) ?? []) cluster.add(other);
        linked.delete(key);
      }
    }
    return [[...cluster]];
  });
}

function meanOf(points: Point[]): Point {
  return [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
}

const middleOf = (attacks: Attacked[]) => meanOf(attacks.map(({ to }) => to));

export function nameOfFight(round: Round, attacks: Attacked[]): string {
  return placeNear(round, middleOf(attacks))?.name ?? round.labelAt(middleOf(attacks));
}

/** Cuts a fight that is still too long or too crowded, between tiles. All fire on one unit stays together. */
function followable(round: Round, attacks: Attacked[]): Attacked[][] {
  const { grid } = round.after.board;
  const placeOf = (shots: Attacked[]) => centreOf(grid, tileAt(grid, middleOf(shots)));
  const byTarget = [...groupBy(attacks, ({ target }) => target).values()];
  // A skirmish of a few shots is easy to follow however far they flew.
  const span = byTarget.length > MOST_TARGETS / 2 ? FRONT_TILES * grid.size : Infinity;
  return divided(byTarget, { placeOf, span, most: MOST_TARGETS }).map((part) => part.flat());
}

function splitFront(round: Round, attacks: Attacked[]): Attacked[][] {
  const [left, top, right, bottom] = boxAround(attacks.map(({ to }) => to));
  if (Math.max(right - left, bottom - top) <= FRONT_TILES * round.after.board.grid.size) return [attacks];
  const places = [...new Set(attacks.flatMap(({ to }) => placeNear(round, to) ?? []))];
  // All fire on one unit stays together, and going by the middle of each shot keeps a duel together too.
  const middle = (shots: Attacked[]) => meanOf(shots.flatMap(({ from, to }) => [from ?? to, to]));
  const byTarget = groupBy(attacks, ({ target }) => target).values();
  return [...groupBy(byTarget, (shots) => nearestOf(places, middle(shots))).values()].map((shots) => shots.flat());
}

function nearestOf(places: readonly NamedPlace[], point: Point): NamedPlace | undefined {
  const nearer = (best: NamedPlace | undefined, place: NamedPlace) =>
    best && distance(best.at, point) <= distance(place.at, point) ? best : place;
  return places.reduce(nearer, undefined);
}

function placeNear(round: Round, point: Point): NamedPlace | undefined {
  const { places, grid } = round.after.board;
  const nearest = nearestOf(places, point);
  return nearest && distance(nearest.at, point) <= NAMING_TILES * grid.size ? nearest : undefined;
}

function engagementOf(round: Round, aftermath: Aftermath, name: string, attacks: Attacked[]): Engagement {
  const ids = [...new Set(attacks.flatMap(({ unit, target }) => (unit === null ? [target] : [unit, target])))];
  const bySide = groupBy(ids.sort(compareIds), (id) => round.unit(id)?.side);
  const forces = round.after.sides.flatMap(({ id }) => {
    const units = bySide.get(id);
    return units ? [{ side: id, units }] : [];
  });
  return {
    name,
    tile: round.labelAt(middleOf(attacks)),
    forces,
    summary: summaryOf(round, forces, attacks),
    outcomes: outcomesOf(round, aftermath, attacks),
  };
}

function summaryOf(round: Round, forces: Engagement['forces'], attacks: Attacked[]): string {
  const parties = forces.map(({ side, units }) => `${someOf(units)} (${round.sideName(side)})`);
  parties.push(...new Set(attacks.filter(({ hazard }) => hazard).map(attackerOf)));
  if (attacks.some(({ unit, hazard }) => unit === null && !hazard)) parties.push('attackers who stayed out of sight');
  const hits = attacks.filter(({ loss }) => loss > 0).length;
  return `${parties.join(' against ')}. ${counted(attacks.length, 'attack')}, of which ${hits || 'none'} did damage.`;
}

function outcomesOf(round: Round, { damaged, pushed }: Aftermath, attacks: Attacked[]): string[] {
  const byTarget = groupBy(attacks, ({ target }) => target);
  const severity = (id: string) => (damaged.get(id)?.health === 0 ? 3 : damaged.has(id) ? 2 : pushed.has(id) ? 1 : 0);
  const targets = [...byTarget.keys()].sort((a, b) => severity(b) - severity(a) || compareIds(a, b));
  const outcomes = targets
    .filter((id) => severity(id) > 0)
    .map((id) => fateOf(round, id, must(byTarget.get(id)), damaged.get(id), pushed.get(id)));
  const unharmed = targets.filter((id) => severity(id) === 0);
  if (unharmed.length > 0) outcomes.push(`${someOf(unharmed)} came through the fire unharmed.`);
  return [...outcomes, ...brawlsOf(round, attacks)];
}

/** The fights hand to hand that go on into the next round. */
function brawlsOf(round: Round, attacks: Attacked[]): string[] {
  // A side knows only its own units' brawls.
  const holds = (id: string, foe: string) => round.unit(id)?.brawl?.includes(foe) ?? false;
  const locked = attacks.flatMap(({ unit, target, melee }) =>
    melee && unit !== null && (holds(unit, target) || holds(target, unit)) ? [[unit, target].sort(compareIds)] : [],
  );
  return [...new Set(locked.map((pair) => `${listWords(pair)} are locked in a brawl.`))].sort(compareIds);
}

function fateOf(
  round: Round,
  id: string,
  attacks: Attacked[],
  damage?: EventOf<'damaged'>,
  push?: EventOf<'pushed'>,
): string {
  const by = (did: (attack: Attacked) => boolean) => someOf([...new Set(attacks.filter(did).map(attackerOf))]);
  const hitBy = by(({ loss }) => loss > 0);
  if (damage?.health === 0) {
    return `${id} was destroyed ${damage.with === undefined ? `by ${hitBy}` : `with ${damage.with}`}.`;
  }
  const fates: string[] = [];
  if (damage) fates.push(`lost ${describeLoss(damage.lost, round.counts(id))} to ${hitBy}`);
  const broken = [...new Set(attacks.flatMap(({ broke }) => broke?.subsystem ?? []))];
  if (broken.length > 0) fates.push(`had its ${listWords(broken)} broken`);
  if (push) {
    const pushedBy = by(({ working }) => working.push > 0);
    const credit = pushedBy === hitBy || pushedBy === '' ? '' : ` by ${pushedBy}`;
    fates.push(`was pushed back ${inchesText(distance(push.from, push.to))}${credit}`);
  }
  return `${id} ${fates.join(', and ')}.`;
}
