import { columnOf, rowOf, tileAt, type Tile } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { layersFrom } from '../rules/cover.ts';
import { gatesBetween } from '../rules/sight.ts';
import { canUseSkill } from '../rules/skills.ts';
import { groundOf, rangeOver, SQUARE, type Ground } from '../rules/terrain.ts';
import { isFielded } from '../rules/units.ts';
import { OFF_BOARD, type Battle, type Unit } from '../state.ts';
import { Duel, Fighter } from './fighters.ts';

/** A unit of the position in hand. */
export interface Piece {
  unit: Unit;
  fighter: Fighter;
  column: number;
  row: number;
}

/** An objective, and how many squares from it a unit holds it. */
export interface Site {
  tile: Tile;
  column: number;
  row: number;
  squares: number;
}

/** A gun that could answer a call, on a target that it cannot see. */
interface Call {
  gun: Unit;
  target: Unit;
  worth: number;
}

const NO_CALLS: readonly Call[] = [];
/** The height of what no unit sees over. */
const SOLID = 3;
/** A battle whose units take on more conditions than this starts its tables again. */
const MOST_FIGHTERS = 1000;

/** A position as a bot weighs it. One survey serves every game of a scenario, so its tables of fire are made once. */
export class BotSurvey {
  battle: Battle;
  ground: Ground;
  readonly sites: Site[];
  /** Those on the board, of the side to act and of the other. */
  friends: Piece[] = [];
  enemies: Piece[] = [];
  /** How many positions it has been turned to. */
  looks = 0;
  /** From the square last weighed: the worth of the unit's best shot, and of the worst that one enemy could do to it. */
  shot = 0;
  threat = 0;
  /** In the order of the battle's units. */
  readonly #pieces: Piece[] = [];
  /** Of the tallest thing in each square. */
  readonly #heights: Uint8Array;
  readonly #fighters = new Map<string, Fighter[]>();
  #fightersMade = 0;
  #calls: Call[] | undefined;

  constructor(battle: Battle) {
    this.battle = battle;
    this.ground = groundOf(battle);
    this.#heights = this.ground.trapped.slice();
    const { grid } = battle.board;
    this.sites = battle.terms.objectives.map(({ at, radius }) => {
      const tile = tileAt(grid, at);
      return { tile, column: columnOf(grid, tile), row: rowOf(grid, tile), squares: Math.floor(radius / SQUARE) };
    });
  }

  suits({ board, numbers, terms }: Battle): boolean {
    const { battle } = this;
    return (
      board === battle.board &&
      numbers === battle.numbers &&
      terms === battle.terms &&
      this.#fightersMade < MOST_FIGHTERS
    );
  }

  look(battle: Battle, side: string): this {
    const { trapped, grid } = (this.ground = groundOf(battle));
    const { columns } = grid;
    const heights = this.#heights;
    for (const { column, row } of this.#pieces) {
      if (column !== OFF_BOARD) heights[row * columns + column] = trapped[row * columns + column] ?? 0;
    }
    this.battle = battle;
    this.looks++;
    this.#calls = undefined;
    this.friends = [];
    this.enemies = [];
    let index = 0;
    for (const unit of battle.units) {
      const { tile } = unit;
      const piece = (this.#pieces[index++] ??= { unit, fighter: this.#fighterFor(unit), column: 0, row: 0 });
      piece.unit = unit;
      if (unit.health === 0) continue;
      if (!piece.fighter.fits(battle, unit)) piece.fighter = this.#fighterFor(unit);
      piece.column = tile === OFF_BOARD ? OFF_BOARD : tile % columns;
      piece.row = (tile - piece.column) / columns;
      if (!isFielded(unit)) continue;
      heights[tile] = Math.max(heights[tile] ?? 0, piece.fighter.height);
      (unit.side === side ? this.friends : this.enemies).push(piece);
    }
    return this;
  }

  pieceOf(unit: Unit): Piece {
    return must(this.#pieces[this.battle.units.indexOf(unit)]);
  }

  duel(firer: Piece, target: Piece): Duel {
    const { duels, furthest } = firer.fighter;
    return (duels[target.fighter.number] ??= new Duel(this.battle, firer.unit, target.unit, furthest));
  }

  sees(viewer: Piece, from: Tile, to: Tile): boolean {
    return this.#heightBetween(to, from) < viewer.fighter.height;
  }

  /** Sets `shot` and `threat` for a friend, as if it stood in a square. Sight and cover cost the most, so they are asked last. */
  weigh(piece: Piece, tile: Tile): void {
    const { columns } = this.ground.grid;
    const column = tile % columns;
    const row = (tile - column) / columns;
    const { fighter } = piece;
    const heights = this.#heights;
    const left = piece.unit.tile === OFF_BOARD ? tile : piece.unit.tile;
    const height = heights[left] ?? 0;
    heights[left] = this.ground.trapped[left] ?? 0;
    let shot = 0;
    let threat = 0;
    for (const enemy of this.enemies) {
      const range = rangeOver(enemy.column - column, enemy.row - row);
      const given = range <= fighter.reach ? this.duel(piece, enemy).open(range) : 0;
      const taken = range <= enemy.fighter.reach ? this.duel(enemy, piece).open(range) : 0;
      if (given <= shot && taken <= threat) continue;
      const there = enemy.unit.tile;
      const between = this.#heightBetween(there, tile);
      if (given > shot && between < fighter.height) {
        shot = Math.max(shot, this.#afterCover(given, piece, tile, enemy, there, range));
      }
      if (taken > threat && between < enemy.fighter.height) {
        threat = Math.max(threat, this.#afterCover(taken, enemy, there, piece, tile, range));
      }
    }
    heights[left] = height;
    this.shot = shot;
    this.threat = threat;
  }

  bestShot(piece: Piece, from: Tile): number {
    this.weigh(piece, from);
    return this.shot;
  }

  /** The strikes that a friend could call, if it saw their targets. */
  callsFor({ unit, fighter }: Piece): readonly Call[] {
    if (!fighter.observes) return NO_CALLS;
    const calls = (this.#calls ??= this.#findCalls());
    if (calls.length === 0 || !canUseSkill(this.battle, unit, 'artillery-strike')) return NO_CALLS;
    return fighter.isGun ? calls.filter(({ gun }) => gun !== unit) : calls;
  }

  bestStrike(observer: Piece, from: Tile): number {
    let best = 0;
    for (const { target, worth } of this.callsFor(observer)) {
      if (worth > best && this.sees(observer, from, target.tile)) best = worth;
    }
    return best;
  }

  /** The height that a viewer must top to see from either square to the other. */
  #heightBetween(from: Tile, to: Tile): number {
    const gates = gatesBetween(this.ground, from, to);
    if (gates === null) return SOLID;
    const heights = this.#heights;
    let tallest = 0;
    for (let gate = 0; gate < gates.length; gate += 2) {
      tallest = Math.max(tallest, Math.min(heights[gates[gate] ?? 0] ?? 0, heights[gates[gate + 1] ?? 0] ?? 0));
    }
    return tallest;
  }

  #afterCover(open: number, firer: Piece, from: Tile, target: Piece, at: Tile, range: number): number {
    const layers = target.fighter.covered ? layersFrom(this.battle, firer.unit, from, at) : 0;
    if (layers === 0) return open;
    const roofed = this.ground.roofed[at] !== 0;
    return this.duel(firer, target).worth(this.battle, firer.unit, target.unit, range, layers, roofed, false);
  }

  #findCalls(): Call[] {
    const { battle } = this;
    const calls: Call[] = [];
    for (const piece of this.friends) {
      const gun = piece.unit;
      if (!piece.fighter.isGun || gun.activated) continue;
      for (const enemy of this.enemies) {
        const target = enemy.unit;
        const range = rangeOver(enemy.column - piece.column, enemy.row - piece.row);
        const roofed = this.ground.roofed[target.tile] !== 0;
        const layers = roofed ? layersFrom(battle, gun, gun.tile, target.tile) : 0;
        const worth = this.duel(piece, enemy).worth(battle, gun, target, range, layers, roofed, true);
        if (worth > 0 && !this.sees(piece, gun.tile, target.tile)) calls.push({ gun, target, worth });
      }
    }
    return calls;
  }

  #fighterFor(unit: Unit): Fighter {
    let kin = this.#fighters.get(unit.type);
    if (!kin) this.#fighters.set(unit.type, (kin = []));
    for (const fighter of kin) if (fighter.fits(this.battle, unit)) return fighter;
    const fighter = new Fighter(this.battle, unit, this.#fightersMade++);
    kin.push(fighter);
    return fighter;
  }
}

const surveys = new WeakMap<Battle['types'], BotSurvey>();
/** The survey last taken, and the token of the calls that may go on using it. */
let latest: BotSurvey | undefined;
let latestToken: object | undefined;

/** Calls that pass the same token are about one position and one side. */
export function surveyOf(battle: Battle, side: string, token?: object): BotSurvey {
  if (token && token === latestToken && latest?.battle === battle) return latest;
  let survey = latest?.battle.types === battle.types ? latest : surveys.get(battle.types);
  if (!survey?.suits(battle)) surveys.set(battle.types, (survey = new BotSurvey(battle)));
  latestToken = token;
  return (latest = survey.look(battle, side));
}
