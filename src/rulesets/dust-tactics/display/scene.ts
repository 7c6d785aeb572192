import { labelOf } from '../../../geometry/index.ts';
import {
  counted,
  must,
  objectiveFixture,
  sceneSides,
  type Mark,
  type Scene,
  type Token,
  type UnitSummary,
} from '../../../kernel/index.ts';
import { inSentence } from '../../../kernel/phrases.ts';
import { callsFrom } from '../rules/artillery.ts';
import { layersIn, takesCover } from '../rules/cover.ts';
import { FEAT_CARDS } from '../rules/feats.ts';
import { entranceOf } from '../rules/movement.ts';
import { groundOf, SQUARE, TERRAIN } from '../rules/terrain.ts';
import {
  findUnit,
  isFielded,
  leaderOf,
  membersOf,
  livingFigures,
  placeOf,
  profileOf,
  survivors,
} from '../rules/units.ts';
import { holderAt } from '../rules/victory.ts';
import { OFF_BOARD, type Battle, type Unit } from '../state.ts';

interface DustUnitSummary extends UnitSummary {
  activated: boolean;
  /** A squad's living figures, with the one that it would lose last at the front. */
  figures: string[];
  /** The shots left in each limited or reloading weapon. */
  ammunition: Record<string, number>;
}

export function units(battle: Battle): DustUnitSummary[] {
  return battle.units.map((unit) => {
    const { id, side, type, health, activated } = unit;
    const waiting = unit.tile === OFF_BOARD;
    const [x, y] = waiting ? [null, null] : placeOf(battle, unit);
    const tile = waiting ? null : labelOf(battle.board.grid, unit.tile);
    const figures = profileOf(battle, unit).squad ? livingFigures(battle, unit) : [];
    const ammunition = Object.fromEntries(magazines(battle, unit).map(({ weapon, left }) => [weapon.id, left]));
    const undrawn = health > 0 && !isFielded(unit) && { fullHealth: profileOf(battle, unit).health };
    const joined = unit.squad !== undefined && { partOf: unit.squad };
    const notes = notesOn(battle, unit);
    return { id, side, type, x, y, tile, health, ...undrawn, ...joined, activated, figures, ammunition, notes };
  });
}

/** The weapons that can run out, and that the unit still has. */
function magazines(battle: Battle, unit: Unit) {
  return profileOf(battle, unit)
    .weapons.map((weapon, slot) => ({ weapon, left: must(unit.ammunition[slot]) }))
    .filter(({ weapon }) => (weapon.reload || weapon.shots !== null) && survivors(unit, weapon.carriers) > 0);
}

function notesOn(battle: Battle, unit: Unit): string[] {
  if (unit.health === 0) return [];
  const profile = profileOf(battle, unit);
  const living = livingFigures(battle, unit);
  const cover = unit.tile !== OFF_BOARD && takesCover(battle, unit) ? layersIn(battle, groundOf(battle), unit.tile) : 0;
  const partner = unit.hero ?? unit.squad;
  return [
    ...(unit.tile === OFF_BOARD ? [arrivalOf(battle, unit)] : []),
    ...(partner === undefined ? [] : [`with ${partner}`]),
    ...turnNotes(battle, leaderOf(battle, unit)),
    ...(unit.spent ?? []).map(
      (feat) => `${FEAT_CARDS[feat].name} ${unit.boosts?.includes(feat) ? 'this round' : 'used'}`,
    ),
    ...magazines(battle, unit).map(({ weapon: { name, shots }, left }) =>
      shots === null ? `${inSentence(name)} ${left > 0 ? 'loaded' : 'empty'}` : `${inSentence(name)} ${left}/${shots}`,
    ),
    ...(cover > 0 ? [`${cover > 1 ? 'hard' : 'soft'} cover`] : []),
    ...[...new Set(profile.figures)].filter((name) => !living.includes(name)).map((name) => `no ${name}`),
  ];
}

function arrivalOf(battle: Battle, unit: Unit): string {
  const { round } = must(unit.arrival);
  return `enters by ${entranceOf(battle, unit)}${round > battle.round ? ` from round ${round}` : ''}`;
}

function turnNotes(battle: Battle, unit: Unit): string[] {
  if (battle.ordered === unit.id) return ['activates again'];
  if (battle.active !== unit.id) return unit.activated ? ['activated'] : [];
  const spent = [...(battle.attacked ? ['has attacked'] : []), ...(battle.usedFast ? ['Fast used'] : [])];
  return [`${counted(battle.actionsLeft, 'action')} left`, ...spent];
}

export function scene(battle: Battle): Scene {
  const { terms, board } = battle;
  return {
    title: terms.title,
    subtitle: `Round ${battle.round} of ${terms.rounds}`,
    board,
    looks: Object.fromEntries(TERRAIN.map(({ id, look }) => [id, look])),
    sides: sceneSides(terms.sides),
    tokens: battle.units.filter(isFielded).map((unit) => tokenOf(battle, unit)),
    fixtures: terms.objectives.map((objective) => objectiveFixture(objective, holderAt(battle, objective))),
    marks: [...zones(battle), ...observersLines(battle)],
    openDoors: [...battle.openDoors],
  };
}

function tokenOf(battle: Battle, unit: Unit): Token {
  const { id, side, health } = unit;
  const profile = profileOf(battle, unit);
  const badges = magazines(battle, unit).flatMap(({ weapon: { reload, range }, left }) => {
    if (reload) return left > 0 ? 'loaded' : 'empty';
    return range === 'A' ? counted(left, 'shot') : [];
  });
  // A joined hero is part of its squad's token, so that a click on the square means the two of them.
  const [, hero] = membersOf(battle, unit);
  if (hero) badges.unshift(`${hero.id} ${hero.health}`);
  const token: Token = {
    id,
    side,
    symbol: profile.symbol,
    at: placeOf(battle, unit),
    size: 0.7 * SQUARE,
    health: { now: health, full: profile.health },
    badges,
  };
  if (id === battle.active || id === battle.ordered) token.status = 'active';
  else if (unit.activated) token.status = 'spent';
  return token;
}

/** The line to be broken, and the squares by which units have yet to enter. */
function zones({ mission, sides, units: all }: Battle): Mark[] {
  const marks = sides.flatMap(({ id, name }): Mark[] => {
    const waiting = all.filter(({ side, tile, health }) => side === id && tile === OFF_BOARD && health > 0);
    const tiles = [...new Set(waiting.flatMap(({ arrival }) => must(arrival).tiles))];
    return tiles.length > 0 ? [{ kind: 'tiles', style: 'zone', tiles, label: `Way in for ${name}` }] : [];
  });
  if (mission?.aim !== 'break-through') return marks;
  return [...marks, { kind: 'tiles', style: 'wave', tiles: mission.tiles, label: 'Break through' }];
}

/** From an active observer to each enemy that it could call a strike on. */
function observersLines(battle: Battle): Mark[] {
  const observer = findUnit(battle, battle.active);
  if (!observer || observer.tile === OFF_BOARD) return [];
  const targets = new Set(callsFrom(battle, observer, observer.tile).map(({ target }) => target));
  return [...targets].map((target) => ({
    kind: 'path',
    style: 'sight',
    unit: observer.id,
    target: target.id,
    points: [placeOf(battle, observer), placeOf(battle, target)],
  }));
}
