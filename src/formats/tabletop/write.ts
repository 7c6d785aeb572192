import { visit } from 'jsonc-parser';
import { distance, within } from '../../geometry/index.ts';
import type { Game } from '../../kernel/index.ts';
import { metaCampaign, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { utf16Order } from '../text.ts';
import { lineUp, type Alignment, type Anchor } from './alignment.ts';
import { readTabletop } from './save.ts';
import { tokensOf, type LeftOut } from './tokens.ts';

interface WrittenTabletop {
  bytes: Uint8Array;
  alignment: Alignment;
  /** The units whose tokens were moved or turned. */
  moved: string[];
  /** What the GM must see to by hand. */
  unmatched: LeftOut[];
}

/** New numbers for a save's objects, by `index.field`. */
type Numbers = Map<string, number>;

/** A copy of a save with each token where its unit now is. No other byte differs. */
export function writeTabletop(
  save: Uint8Array,
  { ruleset, state }: Pick<Game, 'ruleset' | 'state'>,
  anchors?: readonly Anchor[],
): WrittenTabletop {
  const units = ruleset.units(state);
  const { tokens, leftOut } = tokensOf(
    readTabletop(save),
    units.map(({ id }) => id),
  );
  const alignment = lineUp(ruleset.scene(state).board.grid, tokens, anchors);
  const byId = new Map(tokens.map((token) => [token.id.toLowerCase(), token]));
  const campaign = ruleset === metaCampaign ? (state as Campaign) : undefined;
  const numbers: Numbers = new Map();
  const moved: string[] = [];
  const unmatched = leftOut.filter(({ doubtful }) => doubtful);

  for (const { id, x, y, health } of units) {
    const token = byId.get(id.toLowerCase());
    byId.delete(id.toLowerCase());
    const { facing, aboard } = campaign?.units[id] ?? {};
    const away = health === 0 ? 'destroyed' : aboard === undefined ? 'off the map' : `aboard ${aboard}`;
    if (x === null || y === null || health === 0 || aboard !== undefined) {
      if (token) unmatched.push({ name: id, reason: `It is ${away}. Its token is where it was.` });
    } else if (token) {
      const before = numbers.size;
      const [posX, posZ] = alignment.toTable([x, y]);
      if (!within(distance(alignment.toMap(token.at), [x, y]), 0)) {
        numbers.set(`${token.index}.posX`, posX).set(`${token.index}.posZ`, posZ);
      }
      if (facing && token.heading !== null && facing !== alignment.facingOf(token.heading)) {
        numbers.set(`${token.index}.rotY`, alignment.headingOf(facing));
      }
      if (numbers.size > before) moved.push(id);
    } else unmatched.push({ name: id, reason: 'No token has this callsign.' });
  }
  for (const { id } of byId.values()) unmatched.push({ name: id, reason: 'No unit has the name of this token.' });
  return { bytes: withNumbers(save, numbers), alignment, moved, unmatched };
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
      const [list, index, part, field, ...deeper] = pathOf();
      const inTransform = list === 'ObjectStates' && part === 'Transform' && deeper.length === 0;
      const number = inTransform ? numbers.get(`${index ?? ''}.${field ?? ''}`) : undefined;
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
