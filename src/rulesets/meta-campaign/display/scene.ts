import { centreOf, tileAt, tileCount } from '../../../geometry/index.ts';
import {
  byId,
  REFEREE,
  type Fixture,
  type Mark,
  type Scene,
  type SceneSide,
  type Token,
} from '../../../kernel/index.ts';
import { profileOf } from '../profile.ts';
import { areFriends, sideOf } from '../sides.ts';
import { Watch } from '../knowledge/sight.ts';
import type { Campaign, Unit } from '../state.ts';
import { fullHits, kindName, kindOf, radiusOf } from '../structures.ts';
import { dressIn, type Dress } from './dress.ts';
import { conditionOf } from './summary.ts';
import { unitsOf } from '../units.ts';
import { tilesOf } from '../zones.ts';
import { missionMarks, objectiveFixtures } from '../mission/display.ts';

const TOKEN_INCHES = 4.8;

export function sceneOf(view: Campaign): Scene {
  const { board, data, viewer } = view;
  const remembered = Object.values(view.lastSeen).map(({ unit }) => unit);
  const sides = sidesOf(view);
  const dress = dressIn(view, sides);
  const scene: Scene = {
    title: view.title,
    subtitle: [`Round ${view.round}`, viewer === REFEREE ? 'GM’s map' : sideOf(view, viewer)?.name]
      .filter(Boolean)
      .join(' · '),
    board,
    looks: Object.fromEntries(Object.entries(data.terrain).map(([kind, { look = 'rough' }]) => [kind, look])),
    sides,
    tokens: [
      ...remembered.sort(byId).flatMap((unit) => tokenOf(view, unit, dress(unit), 'remembered')),
      ...unitsOf(view).flatMap((unit) => tokenOf(view, unit, dress(unit), unit.health === 0 ? 'destroyed' : undefined)),
    ],
    fixtures: [...objectiveFixtures(view), ...fixturesOf(view)],
    marks: [...missionMarks(view), ...marksOf(view)],
    openDoors: [],
  };
  if (data.rules.fog && sideOf(view, viewer)) {
    const watch = new Watch(view, viewer);
    const tiles = Array.from({ length: tileCount(board.grid) }, (_, tile) => tile);
    scene.seenTiles = tiles.filter((tile) => watch.seesPlace(centreOf(board.grid, tile)));
  }
  return scene;
}

/** Shapes are the same on every copy of the map: the first side and its allies are the friendly ones. */
function sidesOf(view: Campaign): SceneSide[] {
  const [first, second] = view.sides.filter(({ neutral }) => !neutral);
  const rival = view.sides.find(({ id, neutral }) => !neutral && !areFriends(view, id, first?.id ?? id)) ?? second;
  return view.sides.map(({ id, name, colour, neutral }) => {
    const belligerent = areFriends(view, id, first?.id ?? id)
      ? 'friend'
      : areFriends(view, id, rival?.id ?? id)
        ? 'hostile'
        : 'unknown';
    return { id, name, frame: neutral ? 'neutral' : belligerent, ...(colour !== undefined && { colour }) };
  });
}

function tokenOf(view: Campaign, unit: Unit, dress: Dress, status: Token['status']): Token[] {
  const { id, at, facing, health } = unit;
  if (!at) return [];
  const { full } = profileOf(view, unit);
  const token: Token = {
    id,
    ...dress,
    at,
    size: TOKEN_INCHES,
    health: { now: health, full },
    badges: conditionOf(unit),
  };
  return [{ ...token, ...(facing && { facing }), ...(status && { status }) }];
}

function fixturesOf(view: Campaign): Fixture[] {
  return Object.values(view.structures)
    .sort(byId)
    .map((structure) => {
      const { id, at, side, hits } = structure;
      const kind = kindOf(view, structure);
      const health = { now: hits, full: fullHits(kind) };
      const fixture: Fixture = {
        id,
        look: kind.look ?? 'bunker',
        at,
        size: 2 * radiusOf(kind),
        label: kindName(view, structure),
        health,
      };
      return side === undefined ? fixture : { ...fixture, side };
    });
}

function marksOf(view: Campaign): Mark[] {
  const { bombarded, effects, zones = [] } = view;
  return [
    ...zones.map((zone): Mark => ({
      kind: 'tiles',
      style: zone.blocksSight ? 'smoke' : 'effect',
      tiles: zone.watches ? [tileAt(view.board.grid, zone.at)] : tilesOf(view, zone),
      label: zone.label,
    })),
    ...bombarded.map(({ tile, loss }): Mark => ({
      kind: 'tiles',
      style: 'bombarded',
      tiles: [tile],
      label: `−${loss}`,
    })),
    ...effects.flatMap(({ tiles, label }): Mark[] => (tiles ? [{ kind: 'tiles', style: 'effect', tiles, label }] : [])),
  ];
}
