import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { describePath, InputError, isSave, LIMITS, type DataPath } from '../kernel/index.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import { checkBulk, checkJsonBulk, TOO_DEEP } from './bulk.ts';
import { countOf, expectRoom, hasRoom } from './memory.ts';
import { withoutFence } from './text.ts';
import { joinCutLabels, restorePlaces } from './written-places.ts';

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

/** A YAML or JSON file's data, which can say what line any part of it came from. */
export class DataFile {
  readonly name: string;
  readonly data: unknown;
  readonly #text: string;
  readonly #lines = new LineCounter();
  #document: Document | undefined;

  /** `schema` says where the file has places. A scenario needs none, since it names its ruleset. */
  constructor(name: string, text: string, schema?: z.ZodType) {
    this.name = name;
    this.#text = withoutFence(text);
    try {
      this.data = this.#parse(text.length, schema);
    } catch (error) {
      throw error instanceof InputError && !(error instanceof FileError)
        ? new FileError(name, null, error.message)
        : error;
    }
  }

  #parse(length: number, schema?: z.ZodType): unknown {
    const data = parseJson(this.#text) ?? this.#parseYaml();
    if (data === null || data === undefined) throw new FileError(this.name, 1, 'The file is empty.');
    if (!isSave(data) && length > LIMITS.fileBytes) {
      throw new InputError(`This is over the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`);
    }
    checkBulk(data, isSave(data) && !this.#document ? Infinity : LIMITS.values);
    const placed = schema ?? scenarioSchemaOf(data);
    if (placed && this.#text.length <= LIMITS.yamlLength) restorePlaces(data, placed, () => this.#parsed());
    return data;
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
    if (!this.#document && (this.#text.length > LIMITS.yamlLength || !hasRoom(yamlBytes(this.#text)))) return null;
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
    if (this.#document) return this.#document;
    expectRoom(yamlBytes(this.#text));
    const options = { lineCounter: this.#lines, prettyErrors: false, merge: true, logLevel: 'error' } as const;
    // The library's own search for repeated keys compares each with every other.
    return (this.#document = parseDocument(withPlainSpaces(this.#text), { ...options, uniqueKeys: false }));
  }

  #parseYaml(): unknown {
    if (this.#text.length > LIMITS.yamlLength) {
      const reason = `YAML may have at most ${LIMITS.yamlLength} characters. If it is JSON, it is damaged or cut short.`;
      throw new FileError(this.name, null, reason);
    }
    if (countOf(/[,[\]{}\n]/g, this.#text) > LIMITS.values) {
      throw new FileError(this.name, null, `It holds more than ${LIMITS.values} values or lines.`);
    }
    const document = this.#parsed();
    const [mistake] = document.errors;
    if (mistake?.code === 'RESOURCE_EXHAUSTION') throw this.#tooDeep();
    if (mistake) {
      const reason = `This is not valid YAML or JSON. ${mistake.message.replace(/\.?$/, '.')}`;
      throw new FileError(this.name, this.#lines.linePos(mistake.pos[0]).line, reason);
    }
    try {
      joinCutLabels(document);
      this.#checkNodes(document);
      return document.toJS({ maxAliasCount: LIMITS.yamlAliases });
    } catch (error) {
      if (error instanceof FileError) throw error;
      if (error instanceof RangeError) throw this.#tooDeep();
      const reason = `A YAML alias is undefined, or aliases expand more than ${LIMITS.yamlAliases} times.`;
      throw new FileError(this.name, null, reason);
    }
  }

  #checkNodes(document: Document): void {
    const fail = (node: { range?: number[] | null }, reason: string) =>
      new FileError(this.name, this.#lines.linePos(node.range?.[0] ?? 0).line, reason);
    let aliases = 0;
    visit(document, {
      Alias(_key, alias) {
        if (++aliases > LIMITS.yamlAliases) throw fail(alias, `A file may use at most ${LIMITS.yamlAliases} aliases.`);
      },
      Map(_key, { items }) {
        const seen = new Set<unknown>();
        for (const { key } of items) {
          if (!isScalar(key)) continue;
          if (seen.has(key.value))
            throw fail(key, `"${String(key.value).slice(0, 60)}" is given twice. Keys must be unique.`);
          seen.add(key.value);
        }
      },
    });
  }

  #tooDeep(): FileError {
    return new FileError(this.name, null, TOO_DEEP);
  }
}

function scenarioSchemaOf(data: unknown): z.ZodType | undefined {
  if (isSave(data) || typeof data !== 'object' || data === null || !('ruleset' in data)) return undefined;
  try {
    return typeof data.ruleset === 'string' ? rulesetNamed(data.ruleset).fileSchema : undefined;
  } catch (error) {
    // Whoever reads the scenario reports this, with its line.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The library keeps a token, a node and perhaps an error for each of YAML's marks. */
const yamlBytes = (text: string) => 1100 * countOf(/[,[\]{}\n:"&*!|>]|[-?]\s|\s'/g, text);

/** JSON is YAML too, but the built-in parser reads a large save a hundred times faster. */
function parseJson(text: string): unknown {
  if (/^\s*[[{]/.test(text)) checkJsonBulk(text, text.includes('"sandtable"') ? Infinity : LIMITS.values);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Copying from a web page turns indents, and the spaces after marks, into no-break spaces, which YAML takes for text. */
function withPlainSpaces(yaml: string): string {
  if (!yaml.includes('\u00a0')) return yaml;
  return yaml.replace(/(^|[:,{[-])([ \u00a0]+)/gm, (_, mark: string, gap: string) => mark + ' '.repeat(gap.length));
}
