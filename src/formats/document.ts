import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import { describePath, InputError, LIMITS, type DataPath } from '../kernel/index.ts';

/** A mistake in a user's file, worded as `name:line: what is wrong`. */
export class FileError extends InputError {
  override name = 'FileError';
  readonly file: string;
  readonly line: number | null;

  constructor(file: string, line: number | null, reason: string, path: DataPath = []) {
    const field = path.length > 0 ? `${describePath(path)}: ` : '';
    super(`${file}${line === null ? '' : `:${line}`}: ${field}${reason}`, path);
    this.file = file;
    this.line = line;
  }
}

/** Past this size, finding a line in JSON would take longer than a user should wait for an error. */
const LOCATABLE_CHARACTERS = 4_000_000;

/** A YAML or JSON file's data, which can say what line any part of it came from. */
export class DataFile {
  readonly name: string;
  readonly data: unknown;
  readonly #text: string;
  readonly #lines = new LineCounter();
  #document: Document | undefined;

  constructor(name: string, text: string) {
    this.name = name;
    this.#text = text;
    const data = parseJson(text) ?? this.#parseYaml();
    if (data === null || data === undefined) throw new FileError(name, 1, 'The file is empty.');
    if (nestsDeeper(data, LIMITS.nesting)) throw this.#tooDeep();
    this.data = data;
  }

  /** Runs a reader over the data, and gives any mistake that it finds this file's name and line. */
  read<T>(reader: (data: unknown) => T): T {
    try {
      return reader(this.data);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof FileError) throw error;
      throw new FileError(this.name, this.lineOf(error.path), error.message, error.path);
    }
  }

  /** The line of the value at a path, or of the nearest thing above it that the file has. */
  lineOf(path: DataPath): number | null {
    if (!this.#document && this.#text.length > LOCATABLE_CHARACTERS) return null;
    let node: unknown = this.#parsed().contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const key of path) {
      const pair = isMap(node)
        ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
        : undefined;
      node = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return this.#lines.linePos(offset).line;
  }

  #parsed(): Document {
    const options = { lineCounter: this.#lines, prettyErrors: false, merge: true, logLevel: 'error' } as const;
    return (this.#document ??= parseDocument(this.#text, options));
  }

  #parseYaml(): unknown {
    const document = this.#parsed();
    const [mistake] = document.errors;
    if (mistake?.code === 'RESOURCE_EXHAUSTION') throw this.#tooDeep();
    if (mistake) {
      const reason = `This is not valid YAML or JSON. ${mistake.message.replace(/\.?$/, '.')}`;
      throw new FileError(this.name, this.#lines.linePos(mistake.pos[0]).line, reason);
    }
    try {
      return document.toJS({ maxAliasCount: LIMITS.yamlAliases });
    } catch (error) {
      if (error instanceof RangeError) throw this.#tooDeep();
      const reason = `A YAML alias is undefined, or aliases expand more than ${LIMITS.yamlAliases} times.`;
      throw new FileError(this.name, null, reason);
    }
  }

  #tooDeep(): FileError {
    return new FileError(this.name, null, `Its lists and fields nest more than ${LIMITS.nesting} deep.`);
  }
}

/** JSON is YAML too, but the built-in parser reads a large save a hundred times faster. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}
