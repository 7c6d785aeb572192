import { InputError, LIMITS } from '../kernel/index.ts';
import { expectRoom, hasRoom } from './memory.ts';

export const TOO_DEEP = `Its lists and fields nest more than ${LIMITS.nesting} deep.`;

const tooMany = (mostValues: number) => new InputError(`It holds more than ${mostValues} values.`);

/** Throws if parsed data nests too deep or holds too many values. What a YAML alias repeats counts each time. */
export function checkBulk(data: unknown, mostValues: number = LIMITS.values): void {
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    if (++values > mostValues) throw tooMany(mostValues);
    if (typeof value !== 'object' || value === null) return;
    if (depth === LIMITS.nesting) throw new InputError(TOO_DEEP);
    for (const inner of Array.isArray(value) ? value : Object.values(value)) walk(inner, depth + 1);
  };
  walk(data, 0);
}

/** What V8 takes for each. A character is held twice, in the text and in what is parsed. A key is paid for once, unless it is a number. */
const BYTES = { character: 2, value: 12, container: 52, key: 128 };
const MOST_BYTES_FOR_A_CHARACTER = 64;
const KEY_SLOTS = 1 << 24;

const [QUOTE, BACKSLASH, COMMA, COLON, BRACKET, BRACE, ZERO, NINE] = [0x22, 0x5c, 0x2c, 0x3a, 0x5b, 0x7b, 0x30, 0x39];

/** Throws, before any of it is parsed, if JSON has too many values or would not fit in memory. Whether it is valid is the parser's to say. */
export function checkJsonBulk(text: string, mostValues: number = LIMITS.values): void {
  if (text.length <= mostValues && hasRoom(text.length * MOST_BYTES_FOR_A_CHARACTER)) return;
  const seen = new Uint8Array(KEY_SLOTS);
  let [commas, containers, keys, opening, closing] = [0, 0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      opening = at;
      at = closing = endOfString(text, at);
    } else if (code === COMMA) commas++;
    else if (code === BRACKET || code === BRACE) containers++;
    else if (code === COLON && isCostly(text, opening + 1, closing, seen)) keys++;
  }
  // There is a value for each container, and one more than there are commas.
  if (Math.max(commas + 1, containers) > mostValues) throw tooMany(mostValues);
  const values = commas + containers;
  expectRoom(text.length * BYTES.character + values * BYTES.value + containers * BYTES.container + keys * BYTES.key);
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text.charCodeAt(at - 1 - slashes) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

/** Whether a key starts with a digit or is new, as far as a hash of its start can tell. */
function isCostly(text: string, start: number, end: number, seen: Uint8Array): boolean {
  const first = text.charCodeAt(start);
  if (first >= ZERO && first <= NINE) return true;
  let hash = 0;
  for (let at = start; at < Math.min(end, start + LIMITS.idLength); at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  const slot = (hash >>> 0) % KEY_SLOTS;
  if (seen[slot]) return false;
  seen[slot] = 1;
  return true;
}
