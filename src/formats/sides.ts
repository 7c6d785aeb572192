import { copy, InputError, lookUp, sameJson } from '../kernel/index.ts';
import { groupBy } from '../kernel/lists.ts';
import { metaCampaign, type CampaignFile } from '../rulesets/meta-campaign/index.ts';
import { COLOURS } from './tabletop/colours.ts';

// The sides of a campaign that is still being put together, from a blank map, a table's tokens and a roster in any order.

type Side = CampaignFile['sides'][number];

export const colourSide = (id: string): Side => copy({ id, colour: lookUp(COLOURS, id) });

/** A side that is only a colour, as a blank scenario's and a table's are until something names them. */
export const isMereColour = (side: Side): boolean =>
  Object.hasOwn(COLOURS, side.id) && (sameJson(side, { id: side.id }) || sameJson(side, colourSide(side.id)));

/** Whether an import left a side that is yet to be named: a mere colour, with no unit but those of a table's tokens. */
export function awaitsSides({ sides, units = [], tabletop }: CampaignFile): boolean {
  const unlisted = new Set(tabletop?.unlisted);
  const isUnclaimed = ({ id }: Side) => units.every((unit) => unit.side !== id || unlisted.has(unit.id));
  return (
    (tabletop !== undefined || units.length === 0) && sides.some((side) => isMereColour(side) && isUnclaimed(side))
  );
}

/** Sides that an import has added take the places of mere colours that nothing uses, and any others that it `emptied` go. */
export function withoutSpareSides(
  before: Pick<CampaignFile, 'sides'>,
  after: CampaignFile,
  emptied: readonly string[] = [],
): CampaignFile {
  const sides = after.sides.slice(0, before.sides.length);
  const newcomers = after.sides.slice(before.sides.length);
  const isSpare = (side: Side) => isMereColour(side) && !isNamedIn(after, side.id);
  // A side's place in the list gives it its colour and its shape.
  const replaced = sides.map((side) => (newcomers.length > 0 && isSpare(side) ? (newcomers.shift() ?? side) : side));
  const all = [...replaced, ...newcomers];
  const kept = all.filter((side) => !emptied.includes(side.id) || !isSpare(side));
  return { ...after, sides: kept.length < 2 ? all.filter((side, index) => kept.includes(side) || index < 2) : kept };
}

function isNamedIn(file: CampaignFile, id: string): boolean {
  if (file.units?.some(({ side }) => side.toLowerCase() === id) || lookUp(file.deployment ?? {}, id)) return true;
  try {
    metaCampaign.readScenario({ ...file, sides: file.sides.filter((side) => side.id !== id) });
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** Gives a side with no colour that of its tokens, if they all wear one and no other side's do. */
export function painted(sides: readonly Side[], tokens: readonly { side: string; colour: string }[]): Side[] {
  return sides.map((side) => {
    const [colour, second] = new Set(tokens.flatMap((token) => (token.side === side.id ? token.colour : [])));
    const shared = tokens.some((token) => token.colour === colour && token.side !== side.id);
    if (side.colour !== undefined || isMereColour(side) || colour === undefined || second || shared) return side;
    return copy({ ...side, colour: lookUp(COLOURS, colour) });
  });
}

/** The side with the most players, if any has one. An enemy may well have a single one, the GM. */
export function playersSide({ sides, units = [] }: CampaignFile): string | undefined {
  const bySide = groupBy(units, ({ side }) => side.toLowerCase());
  const playersOf = ({ id }: Side) => new Set(bySide.get(id.toLowerCase())?.flatMap(({ player }) => player ?? [])).size;
  const [most] = sides
    .filter((side) => !side.neutral && playersOf(side) > 0)
    .sort((a, b) => playersOf(b) - playersOf(a));
  return most?.id;
}

/** The first side and its allies are the friendly ones. Those that are named go to the front, in that order. */
export function ledBy(file: CampaignFile, ids: readonly string[]): CampaignFile {
  const leaders = [...new Set(ids)].flatMap((id) => file.sides.filter((side) => side.id === id));
  return { ...file, sides: [...leaders, ...file.sides.filter((side) => !leaders.includes(side))] };
}
