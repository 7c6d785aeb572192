import { visit } from 'jsonc-parser';
import { distance, onMap, within, type Compass, type Grid, type Point } from '../../geometry/index.ts';
import type { Game } from '../../kernel/index.ts';
import { metaCampaign, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { utf16Order } from '../text.ts';
import { lineUp, type Alignment, type Anchor } from './alignment.ts';
import { carryHeading, fromParent, onTable, type Pose } from './pose.ts';
import { readTabletop } from './save.ts';
import { spotsByUnit, spotUnder } from './stacks.ts';
import { tokensOf, type LeftOut, type TabletopToken } from './tokens.ts';

/** A token's way across the map. It may start off the map. */
export interface TokenMove {
  unit: string;
  from: Point;
  /** The same, if it only turns. */
  to: Point;
  /** Set if it turns. */
  facing?: Compass;
}

interface WrittenTabletop {
  bytes: Uint8Array;
  alignment: Alignment;
  /** The units whose tokens were moved or turned. */
  moved: string[];
  moves: TokenMove[];
  /** Signs that the table is not lined up with the map. */
  warnings: string[];
  /** What the GM must see to by hand. */
  unmatched: LeftOut[];
}

/** New numbers for a save's objects, by their paths in it. */
type Numbers = Map<string, number>;

/** A token and where it is to be. */
type Placing = TokenMove & { token: TabletopToken };

/** A copy of a save with each token where its unit now is. No other byte differs. */
export function writeTabletop(
  save: Uint8Array,
  { ruleset, state }: Pick<Game, 'ruleset' | 'state'>,
  anchors: readonly Anchor[] = [],
): WrittenTabletop {
  const units = ruleset.units(state);
  const { tokens, leftOut } = tokensOf(
    readTabletop(save),
    units.map(({ id }) => id),
  );
  const { grid } = ruleset.scene(state).board;
  const alignment = lineUp(grid, tokens, anchors);
  const byId = new Map(tokens.map((token) => [token.id.toLowerCase(), token]));
  const campaign = ruleset === metaCampaign ? (state as Campaign) : undefined;
  const placings: Placing[] = [];
  const unmatched = leftOut.filter(({ doubtful }) => doubtful);

  for (const { id, x, y, health } of units) {
    const token = byId.get(id.toLowerCase());
    byId.delete(id.toLowerCase());
    const { facing, aboard } = campaign?.units[id] ?? {};
    const away = health === 0 ? 'destroyed' : aboard === undefined ? 'off the map' : `aboard ${aboard}`;
    if (x === null || y === null || health === 0 || aboard !== undefined) {
      const stays = token?.pose.parent ? 'stays attached' : 'is where it was';
      if (token) unmatched.push({ name: id, reason: `It is ${away}. Its token ${stays}.` });
    } else if (token) {
      const turns = facing && token.heading !== null && facing !== alignment.facingOf(token.heading);
      placings.push({ token, unit: id, from: alignment.toMap(token.at), to: [x, y], ...(turns && { facing }) });
    } else unmatched.push({ name: id, reason: 'No token has this callsign.' });
  }
  for (const { id } of byId.values()) unmatched.push({ name: id, reason: 'No unit has the name of this token.' });

  const onFoot = units.filter(({ id }) => campaign?.units[id]?.aboard === undefined);
  const spread = spreadOut(placings, spotsByUnit(grid, onFoot));
  const moves = spread.flatMap(({ unit, from, to, facing }) =>
    to !== from || facing ? { unit, from, to, facing } : [],
  );
  return {
    bytes: withNumbers(save, numbersFor(spread, alignment)),
    alignment,
    moved: moves.map(({ unit }) => unit),
    moves,
    warnings: misgivings(grid, spread, anchors),
    unmatched,
  };
}

/** A token that is on one of its unit's spots stays there, and each of the others takes a free one. */
function spreadOut(placings: readonly Placing[], spots: ReadonlyMap<string, readonly Point[]>): Placing[] {
  const held = placings.map(({ unit, from }) => spotUnder(spots.get(unit), from));
  const taken = new Set(held);
  return placings.map((placing, index) => {
    if (held[index]) return { ...placing, to: placing.from };
    const to = spots.get(placing.unit)?.find((spot) => !taken.has(spot)) ?? placing.to;
    taken.add(to);
    return { ...placing, to };
  });
}

/** Parents come first, since an attached token that is to stay must be set against whatever its parent does. */
function numbersFor(placings: readonly Placing[], alignment: Alignment): Numbers {
  const numbers: Numbers = new Map();
  const revisions = new Map<Pose, Pose>();
  const revised = (pose: Pose) => revisions.get(pose) ?? pose;
  for (const { token, to, from, facing } of placings.toSorted((a, b) => a.token.index - b.token.index)) {
    const { pose } = token;
    const { path, parent } = pose;
    let { at, heading } = pose;
    if (to !== from || !within(distance(alignment.toMap(onTable(parent, at, revised)), from), 0)) {
      at = fromParent(parent, to === from ? token.at : alignment.toTable(to), revised);
      numbers.set(`${path}.Transform.posX`, at[0]).set(`${path}.Transform.posZ`, at[1]);
    }
    const wanted = facing ? alignment.headingOf(facing) : token.heading;
    if (wanted !== null && heading !== null && wanted !== carryHeading(onTable, parent, heading, revised)) {
      const turn = carryHeading(fromParent, parent, wanted, revised);
      if (Math.abs(((turn - heading + 540) % 360) - 180) > 0.01)
        numbers.set(`${path}.Transform.rotY`, (heading = turn));
    }
    revisions.set(pose, { ...pose, at, heading });
  }
  return numbers;
}

function misgivings(grid: Grid, placings: readonly Placing[], anchors: readonly Anchor[]): string[] {
  const most = (some: readonly Placing[]) =>
    some.length * 2 > placings.length && `${some.length} of the ${placings.length} tokens`;
  const astray = most(placings.filter(({ from }) => !onMap(grid, from)));
  if (astray)
    return [`As the table is lined up, ${astray} now lie off the map. Check the known points before you use the copy.`];
  const moving = anchors.length === 0 && placings.length > 1 && most(placings.filter(({ from, to }) => from !== to));
  return moving
    ? [
        `No known point lines this table up, and ${moving} move. Unless an inch of table is an inch of map, give two known points.`,
      ]
    : [];
}

/** Works on the bytes, so that the encoding, the line ends and the spelling of every other number are kept. */
function withNumbers(save: Uint8Array, numbers: Numbers): Uint8Array {
  const order = utf16Order(save);
  const width = order ? 2 : 1;
  // Each character of this stands for `width` bytes. JSON's own marks are ASCII, so they are all where they should be.
  const text = new TextDecoder(order ?? 'latin1', { ignoreBOM: true }).decode(save);
  const start = text.indexOf('{');
  const chunks: Uint8Array[] = [];
  let copied = 0;
  visit(text.slice(start), {
    onLiteralValue: (value, offset, length, _line, _column, pathOf) => {
      if (typeof value !== 'number') return;
      const path = pathOf();
      const number = path.at(-2) === 'Transform' ? numbers.get(path.join('.')) : undefined;
      if (number === undefined) return;
      const digits = Array.from((Math.round(number * 1e4) / 1e4 + 0).toFixed(4).replace(/0{1,3}$/, ''), (digit) =>
        digit.charCodeAt(0),
      );
      const encoded = digits.flatMap((code) =>
        order === null ? [code] : order === 'utf-16le' ? [code, 0] : [0, code],
      );
      chunks.push(save.subarray(copied, (start + offset) * width), Uint8Array.from(encoded));
      copied = (start + offset + length) * width;
    },
  });
  return concatenate([...chunks, save.subarray(copied)]);
}

function concatenate(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
