import type { Tile } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { layersIn } from '../rules/cover.ts';
import { OFF_BOARD } from '../state.ts';
import { type Marches } from './marching.ts';
import { holds, type Site } from './sites.ts';
import type { Piece, BotSurvey } from './survey.ts';

/** What things are worth to a bot, in points. */
export const STEP = 1;
/** What a step towards the objectives gains in worth by the last round. */
const HASTE = 4;
/** A step towards the line that a side must break. */
const RUSH = 5;
const COVER = 0.4;
const HOLDING = 1.5;
const HOLDING_AT_THE_END = 25;
const ENTERING = 4;
/** The share that counts of next round's shot, and of the enemy's. */
const PROSPECT = 0.3;
const DANGER = 0.15;
/** In steps: how much less a goal draws a unit for each friend that is nearer, and an enemy than an objective. */
const CROWDING = 3;
const HUNTING = 5;

/** An objective, or the line to be broken, as one unit sees it. */
interface Goal {
  steps: Uint16Array;
  /** It is as good to be this near as to be on it. */
  near: number;
  /** Added to the steps. */
  reluctance: number;
  /** Set if it is an objective that no friend holds. */
  unheld: Site | null;
}

/** What each square is worth to one unit, in one position. */
export class Outlook {
  readonly survey: BotSurvey;
  readonly piece: Piece;
  readonly #marches: Marches;
  readonly #goals: Goal[] = [];
  #prey: Uint16Array[] | undefined;
  readonly #hunts: boolean;
  readonly #step: number;
  readonly #holding: number;
  #here: number | undefined;

  constructor(survey: BotSurvey, piece: Piece) {
    const { terms, round, mission } = survey.battle;
    const { unit } = piece;
    const late = round / terms.rounds;
    const rushes = mission?.aim === 'break-through' && mission.side === unit.side;
    this.survey = survey;
    this.piece = piece;
    this.#marches = piece.fighter.marches;
    this.#hunts = !rushes;
    this.#step = (rushes ? RUSH : STEP) + (rushes || terms.objectives.length > 0 ? HASTE * late * late : 0);
    this.#holding = HOLDING + HOLDING_AT_THE_END * late * late * late;
    if (rushes)
      this.#goals.push({ steps: this.#marches.stepsToAny(mission.tiles), near: 0, reluctance: 0, unheld: null });
    else for (const site of survey.sites) this.#addObjective(site);
  }

  /** What its present place is worth. Waiting to enter is worth less than standing at the way in. */
  get here(): number {
    const { tile, arrival } = this.piece.unit;
    return (this.#here ??= tile === OFF_BOARD ? this.at(must(arrival?.tiles[0])) - ENTERING : this.at(tile));
  }

  /** What it is worth for the unit to end up in a square. */
  at(tile: Tile): number {
    const { survey, piece } = this;
    const { battle } = survey;
    const cover = piece.fighter.covered ? layersIn(battle, survey.ground, tile) : 0;
    survey.weigh(piece, tile);
    let worth = PROSPECT * survey.shot - DANGER * survey.threat + COVER * cover;
    const { columns } = battle.board.grid;
    const column = tile % columns;
    const row = (tile - column) / columns;
    for (const { unheld } of this.#goals) if (unheld && holds(unheld, column, row)) worth += this.#holding;
    return worth - this.#step * this.#stepsToGoal(tile);
  }

  #addObjective(site: Site): void {
    const { survey, piece } = this;
    const steps = this.#marches.stepsTo(site.tile);
    const own = piece.unit.tile === OFF_BOARD ? steps.length : (steps[piece.unit.tile] ?? 0);
    let nearer = 0;
    let held = false;
    for (const friend of survey.friends) {
      if (friend === piece) continue;
      if ((steps[friend.unit.tile] ?? 0) < own) nearer++;
      held ||= holds(site, friend.column, friend.row);
    }
    this.#goals.push({ steps, near: 1, reluctance: CROWDING * nearer, unheld: held ? null : site });
  }

  /** To the most inviting objective or enemy. */
  #stepsToGoal(tile: Tile): number {
    const { survey, piece } = this;
    const { columns, rows } = survey.battle.board.grid;
    let least = columns * rows + HUNTING;
    for (const { steps, near, reluctance } of this.#goals) {
      least = Math.min(least, Math.max(near, steps[tile] ?? 0) + reluctance);
    }
    if (least <= HUNTING || !this.#hunts) return least;
    if (!this.#prey) {
      this.#prey = [];
      for (const enemy of survey.enemies) {
        if (survey.duel(piece, enemy).harms) this.#prey.push(this.#marches.stepsTo(enemy.unit.tile));
      }
    }
    for (const steps of this.#prey) least = Math.min(least, HUNTING + (steps[tile] ?? 0));
    return least;
  }
}
