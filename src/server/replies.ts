const buffers = new WeakMap<Uint8Array, Buffer>();

/** The same bytes always give the same object, by which a reply is known not to need hashing again. */
export function asBuffer(bytes: string | Uint8Array): Buffer {
  if (typeof bytes === 'string') return Buffer.from(bytes);
  if (Buffer.isBuffer(bytes)) return bytes;
  const buffer = buffers.get(bytes) ?? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  buffers.set(bytes, buffer);
  return buffer;
}

/** A reply that is already written as JSON, so that a large one is written once however many ask for it. */
export class JsonText<T> {
  declare readonly means?: T;
  readonly bytes: Buffer;

  constructor(text: string | Uint8Array) {
    this.bytes = asBuffer(text);
  }

  static of<T>(value: T): JsonText<T> {
    return new JsonText(JSON.stringify(value));
  }
}

/** A reply that is a file. */
export interface Download<Contents = string | Uint8Array> {
  /** A media type. */
  type: string;
  contents: Contents;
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
