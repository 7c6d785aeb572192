import { extent } from '../../../geometry/index.ts';
import { copy, InputError, readPlace, readTiles, requireWord, sameJson, type Board } from '../../../kernel/index.ts';
import type { Campaign } from '../state.ts';
import type { MissionCommand } from './commands.ts';
import type { MissionEvent } from './events.ts';

type Changes = Extract<MissionCommand, { type: 'change-map' }>;

/** Everything about a map can change but its grid, which every place and order is measured on. */
export function changeMap(campaign: Campaign, changes: Changes): MissionEvent[] {
  const before = campaign.board;
  const board = copy({
    ...before,
    places: renamed(before, changes),
    terrain: repainted(campaign, changes),
    picture: repictured(before, changes),
  });
  const what = (['places', 'terrain', 'picture'] as const).filter((part) => !sameJson(before[part], board[part]));
  return what.length > 0 ? [{ type: 'map-changed', board, what }] : [];
}

function renamed({ grid, places: before }: Board, { places: changes = {} }: Changes): Board['places'] {
  const places = new Map(before.map((place) => [place.name.toLowerCase(), place]));
  const names = before.map(({ name }) => name);
  for (const [name, place] of Object.entries(changes)) {
    if (place === null) places.delete(requireWord('place', name, names, []).toLowerCase());
    else places.set(name.toLowerCase(), { name, at: readPlace(grid, place, []) });
  }
  return [...places.values()];
}

function repainted({ board, data }: Campaign, { clear = [], terrain: added = {} }: Changes): Board['terrain'] {
  const survey = { tiles: 0 };
  const cleared = new Set(readTiles(board.grid, clear, [], survey));
  const terrain = new Map(
    Object.entries(board.terrain).map(([kind, tiles]) => [kind, tiles.filter((tile) => !cleared.has(tile))]),
  );
  for (const [typed, area] of Object.entries(added)) {
    const kind = requireWord('terrain', typed, Object.keys(data.terrain), []);
    const tiles = new Set([...(terrain.get(kind) ?? []), ...readTiles(board.grid, area, [], survey)]);
    terrain.set(
      kind,
      [...tiles].sort((a, b) => a - b),
    );
  }
  return Object.fromEntries([...terrain].filter(([, tiles]) => tiles.length > 0));
}

function repictured({ grid, picture }: Board, { image = picture?.hash ?? null, imageBox }: Changes): Board['picture'] {
  if (image !== null) return { hash: image, box: imageBox ?? picture?.box ?? [0, 0, ...extent(grid)] };
  if (imageBox) throw new InputError('The map has no picture to lay there.');
  return undefined;
}
