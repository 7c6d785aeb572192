/** A reply that is already written as JSON, so that a large one is written once however many ask for it. */
export class JsonText<T> {
  declare readonly means?: T;
  readonly bytes: Uint8Array;

  constructor(text: string | Uint8Array) {
    this.bytes = typeof text === 'string' ? Buffer.from(text) : text;
  }

  static of<T>(value: T): JsonText<T> {
    return new JsonText(JSON.stringify(value));
  }
}

/** A reply that is a file. */
export interface Download {
  /** A media type. */
  type: string;
  contents: string | Uint8Array;
  /** What to save it as. */
  name?: string;
  /** To be saved rather than shown. */
  attachment?: boolean;
  /** Its address will never stand for anything else. */
  immutable?: boolean;
}

/** A title as part of a file's name, in letters that every system and header takes. */
export function slug(title: string): string {
  return (
    title
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ['campaign']
  )
    .join('-')
    .slice(0, 60);
}
