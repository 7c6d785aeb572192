/** One line of a post, as plain text. */
export interface Line {
  /** Its number in the file. */
  number: number;
  text: string;
  /** As it was typed, less anything struck out. */
  raw: string;
  quoted: boolean;
  bulleted: boolean;
  /** It began with `#`: a heading in Discord, and a comment in short notation. */
  hashed: boolean;
}

const REPLACEMENTS: [RegExp, string][] = [
  // The colours of an `ansi` code block.
  [/\p{Cc}\[[\d;]{0,20}m/gu, ''],
  [/\(edited\)|https?:\/\/\S+|<a?:\w{1,40}:\d{1,24}>|<(?:@[!&]?|#|t:)[\w:]{1,30}>/gi, ' '],
  [/:arrow_(?:right|forward):|[→⇒⟶⟹➔➙➜➝➞➡➤▶►⮕⇨↦»]|(?<![-=–—−])[-=–—−]{1,4} ?>{1,3}/gu, ' -> '],
  [/(?<![\p{L}\p{N}]):[a-z][a-z\d_]{1,40}:(?![\p{L}\p{N}])/gu, ' '],
  [/[‐‑‒−]/g, '-'],
  [/[–—―]/g, ' - '],
  [/[‘’ʼ´]/g, "'"],
  [/[“”„]|''/g, '"'],
  [/\d\uFE0F?\u20E3|[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/gu, ' '],
  [/\p{Cf}|\uFE0F|[*`\\]|\|\|/gu, ''],
  [/(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, ''],
  [/[^\S\t]+/g, ' '],
];

const BULLET = /^(?:[\s\p{So}>#•·‣∙+?|=~-]|\(?\d{1,2}[.)](?!\d)){1,40}/u;

/** A post's lines without Discord's markup, emoji, bullets or struck-out text. */
export function linesOf(text: string, first: number): Line[] {
  const kept = text.replace(/~~(?:[^~]|~(?!~))+~~/g, (struck) => struck.replace(/[^\n]+/g, ' '));
  return kept.split(/\r\n?|\n/).map((raw, index) => {
    const bare = raw.trimStart().startsWith('```') ? raw.replace(/```[a-z]{0,10}\s*$/, '') : raw;
    const plain = REPLACEMENTS.reduce((line, [from, to]) => line.replace(from, to), bare.normalize('NFKC')).trim();
    return {
      number: first + index,
      text: plain.replace(BULLET, ''),
      raw: raw.trim(),
      quoted: plain.startsWith('>'),
      bulleted: /^(?:[-*•+] |\d[.)] )/.test(raw.trimStart()),
      hashed: /^(?:-?#|\/\/)/.test(plain),
    };
  });
}

/** A player's words, cut short enough to quote in a message. */
export function quote(text: string): string {
  const words = text.replace(/^[\s:,|=-]+/, '').trim();
  return `"${words.length > 80 ? `${words.slice(0, 77)}...` : words}"`;
}
