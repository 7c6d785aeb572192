import { takesCover } from '../rules/cover.ts';
import { heightOf } from '../rules/sight.ts';
import { entryAgainst, longestRange } from '../rules/targeting.ts';
import { copyUnit, hasSkill, membersOf, profileOf, survivors, unitOf, weaponsOf } from '../rules/units.ts';
import { SKILLS, type Battle, type Skill, type Unit } from '../state.ts';
import { worthOfShot } from './firepower.ts';
import { marchesOf, type Marches } from './marching.ts';

const UNKNOWN = -1;
/** Further than any map, and a small integer, which is quicker to compare than infinity. */
const UNLIMITED = 1_000_000;

/** What one fighter can do to another, at each range and in each cover. */
export class Duel {
  /** Whether any weapon could do harm, at some range and with ammunition. */
  readonly harms: boolean;
  /** A shot's worth in the open, by range. The last holds for any further. */
  readonly #open: number[] = [];
  /** The same in each cover, and for artillery alone. It is filled in as it is asked. */
  readonly #others: number[] = [];
  /** The worth of a usual attack, by `slotOf`, for whoever works one out to keep. */
  readonly attacks: (number | undefined)[] = [];

  constructor(battle: Battle, unit: Unit, target: Unit, furthest: number) {
    for (let range = 0; range <= furthest; range++) {
      this.#open.push(worthOfShot(battle, unit, target, { range, layers: 0, roofed: false, artilleryOnly: false }));
    }
    this.harms = membersOf(battle, unit).some((firer) =>
      profileOf(battle, firer).weapons.some(
        (weapon) => entryAgainst(battle, weapon, target) && survivors(firer, weapon.carriers) > 0,
      ),
    );
  }

  /** A place for each range and cover, and for each kind of fire. */
  slotOf(range: number, layers: number, roofed: boolean, kind: number): number {
    const ranges = this.#open.length;
    return (layers + (roofed ? 3 : 0) + 6 * kind) * ranges + Math.min(range, ranges - 1);
  }

  open(range: number): number {
    return this.#open[Math.min(range, this.#open.length - 1)] ?? 0;
  }

  worth(
    battle: Battle,
    unit: Unit,
    target: Unit,
    range: number,
    layers: number,
    roofed: boolean,
    artilleryOnly: boolean,
  ): number {
    const index = this.slotOf(range, layers, roofed, Number(artilleryOnly));
    while (this.#others.length <= index) this.#others.push(UNKNOWN);
    const known = this.#others[index] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    return (this.#others[index] = worthOfShot(battle, unit, target, { range, layers, roofed, artilleryOnly }));
  }
}

/** All that is alike in units of one type with the same figures, ammunition and hero. Few such conditions ever arise. */
export class Fighter {
  readonly number: number;
  readonly marches: Marches;
  readonly height: number;
  readonly covered: boolean;
  readonly isGun: boolean;
  /** The id of its first artillery weapon. */
  readonly artillery: string | undefined;
  /** Its fire depends on more than range and cover: on who has moved, or who stands between. */
  readonly wayward: boolean;
  /** The range of its longest weapon. */
  readonly reach: number;
  /** From this range up, nothing about its fire changes. */
  readonly furthest: number;
  /** Its own and its hero's. */
  readonly skills: readonly Skill[];
  readonly observes: boolean;
  /** By the target's number. */
  readonly duels: (Duel | undefined)[] = [];
  readonly #unit: Unit;
  readonly #hero: Unit | undefined;

  constructor(battle: Battle, unit: Unit, number: number) {
    const { class: kind, weapons } = profileOf(battle, unit);
    const members = membersOf(battle, unit);
    const ranges = weaponsOf(battle, unit).map(longestRange);
    this.number = number;
    this.marches = marchesOf(battle.board, kind);
    this.height = heightOf(kind);
    this.covered = takesCover(battle, unit);
    this.artillery = weapons.find(({ range }) => range === 'A')?.id;
    this.isGun = this.artillery !== undefined;
    this.wayward = weaponsOf(battle, unit).some(({ burst, flame, range }) => burst === true || (flame && range !== 1));
    this.reach = Math.min(UNLIMITED, Math.max(0, ...ranges));
    this.furthest = Math.max(battle.numbers.artilleryMinimum, ...ranges.filter(Number.isFinite)) + 1;
    this.skills = SKILLS.filter((skill) => members.some((member) => hasSkill(battle, member, skill)));
    this.observes = this.skills.includes('artillery-strike');
    this.#unit = copyUnit(unit);
    this.#hero = members[1] && copyUnit(members[1]);
  }

  fits(battle: Battle, unit: Unit): boolean {
    const hero = this.#hero;
    return areAlike(this.#unit, unit) && (!hero || areAlike(hero, unitOf(battle, hero.id)));
  }
}

const areAlike = (a: Unit, b: Unit): boolean =>
  a.health === b.health &&
  a.type === b.type &&
  a.hero === b.hero &&
  a.squad === b.squad &&
  areEqual(a.ammunition, b.ammunition) &&
  areEqual(a.ranks, b.ranks);

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  if (a !== b) for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
