import {
  boxAround,
  centreOf,
  distanceToSegment,
  flanks,
  legs,
  neighbours,
  shift,
  SpatialIndex,
  tileAt,
  type Grid,
  type Point,
  type Segment,
  type Tile,
} from '../../geometry/index.ts';
import type { Board, Scene, TerrainLook } from '../../kernel/index.ts';
import { Field } from './field.ts';
import { noise, wavesAt, type Wave } from './noise.ts';
import { linesThrough, linksOf, runOf } from './network.ts';
import { PALETTES, type Palette } from './palette.ts';

const NONE: ReadonlySet<Tile> = new Set();
/** The grain of a map whose tiles are the size of one figure. */
const FIGURE_GRAIN = 4;
/** The most inches across a tile that holds only one squad. */
const SQUAD_TILE = 6;

/** A board as scenery: what the art needs to know of it, worked out when first asked for. */
export class Land {
  readonly board: Board;
  readonly grid: Grid;
  readonly palette: Palette;
  /** Whether a tile is the size of one figure, so that a tree or a road takes several. */
  readonly fine: boolean;
  /** Whether a tile could hold a village. */
  readonly vast: boolean;
  /** The inches that scenery is measured in: a tree is about a quarter of this across. */
  readonly grain: number;
  /** Grains across a road that is drawn as a line: broad where a tile holds one squad, and fine where it holds a village. */
  readonly roadWidth: number;
  /** Natural outlines are read this many inches from where they are drawn, which makes them wander. */
  readonly drift: { east: Wave[]; south: Wave[] };
  readonly walls: SpatialIndex<Segment>;
  readonly #tiles = new Map<TerrainLook, Set<Tile>>();
  readonly #fields = new Map<string, Field>();
  readonly #roads = new Map<Tile, Point[][]>();

  constructor({ board, looks }: Pick<Scene, 'board' | 'looks'>) {
    this.board = board;
    this.grid = board.grid;
    this.palette = PALETTES[board.theme];
    this.fine = board.grid.size <= 1;
    this.grain = board.grid.size * (this.fine ? FIGURE_GRAIN : 1);
    this.vast = board.grid.size > SQUAD_TILE;
    this.roadWidth = this.vast ? 0.09 : 0.52;
    const reach = this.fine ? (this.grid.shape === 'none' ? 0.34 : 0.2) * this.grid.size : 0.155 * this.grain;
    const drift = (salt: number): Wave[] => [
      { weight: reach, frequency: this.perGrain(0.95), salt, mirrored: false },
      { weight: reach * 0.27, frequency: this.perGrain(2.9), salt: salt + 1, mirrored: true },
    ];
    this.drift = { east: drift(1), south: drift(3) };
    this.walls = new SpatialIndex(board.walls, (wall) => boxAround(wall));
    for (const [kind, tiles] of Object.entries(board.terrain)) {
      const look = looks[kind];
      if (look) this.#tiles.set(look, new Set([...this.tiles(look), ...tiles]));
    }
  }

  /** The frequency of so many features to a grain. */
  perGrain(across: number, down = across): Point {
    return [across / this.grain, down / this.grain];
  }

  tiles(look: TerrainLook): ReadonlySet<Tile> {
    return this.#tiles.get(look) ?? NONE;
  }

  has(look: TerrainLook, point: Point): boolean {
    return this.tiles(look).has(tileAt(this.grid, point));
  }

  /** From 0 well outside a look's tiles to 1 well inside them, and about a half along a rounded outline. */
  cover(look: TerrainLook): Field {
    const band = look === 'water' || look === 'road';
    return this.#field(look, () => {
      if (!this.fine) return this.#mask(look).blur(this.grid.size * (band ? 0.27 : 0.32));
      const field = (band ? this.#straightened(look) : this.#mask(look)).blur(this.grid.size * (band ? 0.42 : 0.55));
      // So much blurring would wipe out a tile that stands alone.
      const faint = [...this.tiles(look)]
        .map((tile) => centreOf(this.grid, tile))
        .filter((centre) => field.at(...centre) < 0.5);
      const lone = faint.filter(
        (centre) =>
          neighbours(this.grid, tileAt(this.grid, centre)).filter((next) => this.tiles(look).has(next)).length < 3,
      );
      return field.raise(
        lone.map((centre) => [centre, centre]),
        this.grid.size * 0.8,
        (share) => 1 - share * share,
      );
    });
  }

  /** The inches from a look's outline inwards, smoothed. */
  depth(look: TerrainLook): Field {
    const { size } = this.grid;
    return this.#field(`${look} depth`, () =>
      this.#mask(look)
        .deepen(this.grain * 3)
        .blur(size * (this.fine ? 0.7 : 0.3)),
    );
  }

  /** A look's cover at a point, as it is drawn. */
  coverAt(look: TerrainLook, [x, y]: Point): number {
    if (this.tiles(look).size === 0) return 0;
    return this.cover(look).at(x + wavesAt(this.drift.east, x, y), y + wavesAt(this.drift.south, x, y));
  }

  roadsThrough(tile: Tile): Point[][] {
    if (!this.tiles('road').has(tile)) return [];
    const leadsInto = (next: Tile) => this.tiles('water').has(next) || this.tiles('town').has(next);
    const lines =
      this.#roads.get(tile) ??
      linesThrough(this.grid, this.tiles('road'), tile, leadsInto).map((line) =>
        line.map((point) => this.#winding(point)),
      );
    this.#roads.set(tile, lines);
    return lines;
  }

  /** Whether something of this radius can stand here, off the road and out of the water. */
  isClear(point: Point, radius: number): boolean {
    if (this.coverAt('water', point) > 0.3) return false;
    if (this.fine) return this.coverAt('road', point) < 0.2 && !this.has('building', point);
    const room = radius + this.grain * (0.025 + this.roadWidth / 2);
    const roads = this.roadsThrough(tileAt(this.grid, point)).flatMap(legs);
    return roads.every(([a, b]) => distanceToSegment(point, a, b) > room);
  }

  /** A road winds a little, but runs true over water, where a bridge may stand. */
  #winding([x, y]: Point): Point {
    const wet = this.tiles('water').size > 0 ? this.cover('water').at(x, y) : 0;
    const reach = this.grain * 0.08 * Math.max(0, 1 - 2.5 * wet);
    const [u, v] = [(x * 0.6) / this.grain, (y * 0.6) / this.grain];
    return [x + reach * noise(u, v, 15), y + reach * noise(u, v, 16)];
  }

  /** A slanting band of small tiles is a flight of steps until it is smeared along its own length. */
  #straightened(look: TerrainLook): Field {
    const { grid } = this;
    const tiles = this.tiles(look);
    const shores = [...tiles]
      .map((tile) => [tile, ...neighbours(grid, tile)])
      .filter((near) => near.some((next) => !tiles.has(next)));
    const strokes = new Map(
      [...new Set(shores.flat())].map((tile) => [tile, shift([0, 0], runOf(grid, tiles, tile), grid.size * 3.2)]),
    );
    return this.#mask(look).smear((point) => strokes.get(tileAt(grid, point)));
  }

  /** Tiles that touch only at a corner are joined, so that a slanting chain is one river or ridge. */
  #mask(look: TerrainLook): Field {
    const { grid } = this;
    const tiles = this.tiles(look);
    const joined = ['water', 'road', 'cliff', 'hill'].includes(look) ? [...tiles] : [];
    const corners = joined.flatMap((tile) =>
      linksOf(grid, tiles, tile)
        .filter((next) => next > tile && flanks(grid, tile, next))
        .map((next): Segment => [centreOf(grid, tile), centreOf(grid, next)]),
    );
    return new Field(grid, tiles).raise(corners, grid.size * (this.fine ? 0.55 : 0.43));
  }

  #field(name: string, make: () => Field): Field {
    const field = this.#fields.get(name) ?? make();
    this.#fields.set(name, field);
    return field;
  }
}
