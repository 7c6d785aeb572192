import type { Tile } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { layersFrom } from '../rules/cover.ts';
import { groundOf, rangeOver, type Ground } from '../rules/terrain.ts';
import { isFielded } from '../rules/units.ts';
import { OFF_BOARD, type Battle, type Unit } from '../state.ts';
import { Duel, type Fighter } from './fighters.ts';
import { Muster } from './muster.ts';
import { sitesOf, type Site } from './sites.ts';
import { Skyline } from './skyline.ts';

/** A unit of the position in hand. */
export interface Piece {
  unit: Unit;
  fighter: Fighter;
  column: number;
  row: number;
}

/** A gun that could answer a call, on a target that it cannot see. */
export interface Call {
  gun: Unit;
  target: Unit;
  worth: number;
}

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
  /** The side's calls, once they have been looked for. */
  calls: Call[] | undefined;
  /** In the order of the battle's units. */
  readonly #pieces: Piece[] = [];
  readonly #skyline: Skyline;
  readonly #muster = new Muster();

  constructor(battle: Battle) {
    this.battle = battle;
    this.ground = groundOf(battle);
    this.#skyline = new Skyline(this.ground);
    this.sites = sitesOf(battle);
  }

  suits({ board, numbers, terms }: Battle): boolean {
    const { battle } = this;
    return board === battle.board && numbers === battle.numbers && terms === battle.terms && !this.#muster.isFull;
  }

  look(battle: Battle, side: string): this {
    const { columns } = battle.board.grid;
    for (const { column, row } of this.#pieces) if (column !== OFF_BOARD) this.#skyline.vacate(row * columns + column);
    this.ground = groundOf(battle);
    this.battle = battle;
    this.looks++;
    this.calls = undefined;
    this.friends = [];
    this.enemies = [];
    let index = 0;
    for (const unit of battle.units) {
      const { tile } = unit;
      const piece = (this.#pieces[index++] ??= {
        unit,
        fighter: this.#muster.fighterFor(battle, unit),
        column: 0,
        row: 0,
      });
      piece.unit = unit;
      if (unit.health === 0) continue;
      if (!piece.fighter.fits(battle, unit)) piece.fighter = this.#muster.fighterFor(battle, unit);
      piece.column = tile === OFF_BOARD ? OFF_BOARD : tile % columns;
      piece.row = (tile - piece.column) / columns;
      if (!isFielded(unit)) continue;
      this.#skyline.raise(tile, piece.fighter.height);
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
    return this.#skyline.between(this.ground, to, from) < viewer.fighter.height;
  }

  /** Sets `shot` and `threat` for a friend, as if it stood in a square. Sight and cover cost the most, so they are asked last. */
  weigh(piece: Piece, tile: Tile): void {
    const { columns } = this.ground.grid;
    const column = tile % columns;
    const row = (tile - column) / columns;
    const { fighter } = piece;
    const left = piece.unit.tile === OFF_BOARD ? tile : piece.unit.tile;
    const height = this.#skyline.vacate(left);
    let shot = 0;
    let threat = 0;
    for (const enemy of this.enemies) {
      const range = rangeOver(enemy.column - column, enemy.row - row);
      const given = range <= fighter.reach ? this.duel(piece, enemy).open(range) : 0;
      const taken = range <= enemy.fighter.reach ? this.duel(enemy, piece).open(range) : 0;
      if (given <= shot && taken <= threat) continue;
      const there = enemy.unit.tile;
      const between = this.#skyline.between(this.ground, there, tile);
      if (given > shot && between < fighter.height) {
        shot = Math.max(shot, this.#afterCover(given, piece, tile, enemy, there, range));
      }
      if (taken > threat && between < enemy.fighter.height) {
        threat = Math.max(threat, this.#afterCover(taken, enemy, there, piece, tile, range));
      }
    }
    this.#skyline.raise(left, height);
    this.shot = shot;
    this.threat = threat;
  }

  bestShot(piece: Piece, from: Tile): number {
    this.weigh(piece, from);
    return this.shot;
  }

  #afterCover(open: number, firer: Piece, from: Tile, target: Piece, at: Tile, range: number): number {
    const layers = target.fighter.covered ? layersFrom(this.battle, firer.unit, from, at) : 0;
    if (layers === 0) return open;
    const roofed = this.ground.roofed[at] !== 0;
    return this.duel(firer, target).worth(this.battle, firer.unit, target.unit, range, layers, roofed, false);
  }
}
