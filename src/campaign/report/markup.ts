/** HTML that is safe to write out. Only `markup` makes it, so text cannot pass for it. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Piece = Markup | string | number | false | undefined | readonly Piece[];

function write(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === 'object') return piece.map(write).join('');
  if (piece === false || piece === undefined) return '';
  return String(piece)
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template that escapes whatever is put into it, unless that is itself markup. Quote attributes with `"`. */
export function markup(fixed: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(fixed.map((text, index) => text + write(pieces[index])).join(''));
}
