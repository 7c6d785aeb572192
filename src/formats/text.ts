import { InputError } from '../kernel/index.ts';
import { expectRoom } from './memory.ts';

/** Windows-1252's characters for bytes 0x80 to 0x9F. Node 20's own decoder for it gives Latin-1's control codes instead. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Byte-order marks, and the Ctrl-Z that DOS tools end a file with. */
const UNSEEN = new RegExp(`[\uFEFF${String.fromCharCode(26)}]`, 'g');

/** A text file's contents, whether it was saved as UTF-8, UTF-16 or Windows-1252, with `\n` line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  expectRoom(2 * bytes.length);
  const text = replaced(withPlainLineEnds(decode(bytes)), UNSEEN, '');
  if (text.startsWith('SQLite format 3\0'))
    throw new InputError('This is a database or its backup, which the host restores under Hosting.');
  if (text.includes('\0')) throw new InputError('This is not a text file.');
  return text;
}

export const withPlainLineEnds = (text: string): string => replaced(text, /\r\n?/g, '\n');

const PIECE_LENGTH = 1 << 18;

/** Replaces single characters or line ends, a piece at a time: `replace` alone lists every match first, and 30 million fill the heap. */
function replaced(text: string, pattern: RegExp, replacement: string | ((match: string) => string)): string {
  if (text.search(pattern) < 0) return text;
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = start + PIECE_LENGTH + Number(text[start + PIECE_LENGTH] === '\n');
    const piece = text.slice(start, end);
    // Given a string, `replace` keeps a node of a rope for every match.
    pieces.push(
      typeof replacement === 'string' ? piece.split(pattern).join(replacement) : piece.replace(pattern, replacement),
    );
    start = end;
  }
  return pieces.join('');
}

/** A file that was posted in a chat comes back in a code fence. The lines keep their numbers. */
export function withoutFence(text: string): string {
  const whole = text.trimEnd();
  const opening = /^```\w*(?=\n)/.exec(whole)?.[0];
  return opening !== undefined && whole.endsWith('\n```') ? whole.slice(opening.length, -3) : text;
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder('latin1').decode(bytes);
    return replaced(text, /[\u0080-\u009f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
  }
}

/** By the byte-order mark, or else by the zero that every other byte of mostly Latin text is. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4) return 'utf-16le';
  return zerosAt(0) > sample.length / 4 ? 'utf-16be' : null;
}
