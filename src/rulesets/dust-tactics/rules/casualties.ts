import { must, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import type { DustTable } from '../events.ts';
import type { Battle, Unit } from '../state.ts';
import { FACES, isHit } from './dice.ts';
import type { Volley } from './targeting.ts';
import { hasSkill, livingFigures, membersOf, profileOf } from './units.ts';

export interface Landed {
  volley: Volley;
  damage: number;
}

/** A hero takes its squad's damage down to this much health, unless its owner says otherwise. */
const USUAL_KEEP = 1;
export const keepOf = (hero: Unit): number => hero.keep ?? USUAL_KEEP;

/** A target or its hero, as damage falls on it. */
export interface Bearer {
  unit: Unit;
  resilient: boolean;
}

export const bearersOf = (battle: Battle, target: Unit): Bearer[] =>
  membersOf(battle, target).map((unit) => ({ unit, resilient: hasSkill(battle, unit, 'damage-resilient') }));

/** Which bearer takes the next point, given the health that each has left: 0 is the target and 1 its hero (DT-38). */
export function nextBearer(bearers: readonly Bearer[], left: readonly number[], sniped: boolean): number {
  const hero = bearers[1];
  if (!hero) return 0;
  return left[0] === 0 || (!sniped && (left[1] ?? 0) > keepOf(hero.unit)) ? 1 : 0;
}

export const snipes = (battle: Battle, { weapon, target }: Volley): boolean =>
  weapon.sniper && profileOf(battle, target).squad;

/** Deals the damage of volleys that land together. A sniper takes its picks before the owner gives up anyone (DT-9, DT-22). */
export function takeCasualties(table: DustTable, landed: readonly Landed[]): void {
  const { state: battle } = table;
  const picks: [Bearer[], Landed][] = [];
  const totals: { target: Unit; bearers: Bearer[]; damage: number }[] = [];
  for (const each of landed) {
    const { volley, damage } = each;
    if (damage === 0) continue;
    const total = totals.find(({ target }) => target === volley.target);
    if (snipes(battle, volley)) picks.push([bearersOf(battle, volley.target), each]);
    else if (total) total.damage += damage;
    else totals.push({ target: volley.target, bearers: bearersOf(battle, volley.target), damage });
  }
  for (const [bearers, { volley, damage }] of picks) suffer(table, bearers, damage, volley);
  for (const { bearers, damage } of totals) suffer(table, bearers, damage);
}

/** Puts each point on a bearer, who throws a die against it if Damage Resilient (DT-44). */
function suffer(table: DustTable, bearers: readonly Bearer[], points: number, sniping?: Volley): void {
  const left = bearers.map(({ unit }) => unit.health);
  const resisted: { unit: string; dice: number[] }[] = [];
  for (let point = 0; point < points; point++) {
    const index = nextBearer(bearers, left, sniping !== undefined);
    const { unit, resilient } = must(bearers[index]);
    if (left[index] === 0) break;
    if (resilient) {
      const face = table.dice.roll(FACES, unit.id);
      if (resisted.at(-1)?.unit !== unit.id) resisted.push({ unit: unit.id, dice: [] });
      must(resisted.at(-1)).dice.push(face);
      if (isHit(table.state.numbers, face)) continue;
    }
    left[index] = must(left[index]) - 1;
  }
  for (const { unit, dice } of resisted) table.emit({ type: 'resisted', unit, dice });
  bearers.forEach(({ unit }, index) => {
    const damage = unit.health - must(left[index]);
    if (damage === 0) return;
    if (sniping?.target === unit) pickOff(table, unit, damage, sniping.pick);
    else table.emit({ type: 'damaged', unit: unit.id, damage });
  });
}

/** Unless it is told otherwise, a sniper takes whoever the owner most wants to keep. */
function pickOff(table: DustTable, target: Unit, damage: number, pick: string | undefined): void {
  const wanted = withFirst(table.state, target, pick);
  const ranks = wanted.slice(damage, target.health).concat(wanted.slice(0, damage), wanted.slice(target.health));
  table.emit({ type: 'damaged', unit: target.id, damage, ranks });
}

/** A squad's ranks with its living figures of one name brought to the front. */
function withFirst(battle: Battle, unit: Unit, name: string | undefined): number[] {
  const { figures } = profileOf(battle, unit);
  const first = unit.ranks.filter((figure, place) => place < unit.health && figures[figure] === name);
  return first.concat(unit.ranks.filter((figure) => !first.includes(figure)));
}

export function checkProtect(battle: Battle, unit: Unit, figure: string): Refusal | null {
  if (!profileOf(battle, unit).squad)
    return refuse('DT-30', `${unit.id} is not a squad, so it has no figures to lose.`);
  const living = livingFigures(battle, unit);
  if (living.includes(figure)) return null;
  return refuse('DT-30', unknownWord(`living figure of ${unit.id}'s called`, figure, new Set(living)));
}

export function protect(table: DustTable, unit: Unit, figure: string): void {
  table.emit({ type: 'protected', unit: unit.id, ranks: withFirst(table.state, unit, figure) });
}

export function checkKeep(battle: Battle, unit: Unit, health: number): Refusal | null {
  const [, hero] = membersOf(battle, unit);
  if (!hero) return refuse('DT-38', `${unit.id} is not a squad and hero together, so it has no damage to share out.`);
  const full = profileOf(battle, hero).health;
  return health <= full ? null : refuse('DT-38', `${hero.id} has at most ${full} health to keep.`);
}
