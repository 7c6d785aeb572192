import { z } from 'zod';
import type { Point } from '../../geometry/index.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { isRecord, readJson } from '../json.ts';
import { decodeText } from '../text.ts';
import { colourName } from './colours.ts';

/** Something that lies on the table. What is in a bag does not. */
export interface TableObject {
  /** Its place in the save's list, which alone tells objects apart: GUIDs repeat. */
  index: number;
  /** What Tabletop Simulator calls its kind, such as `Custom_Token`. */
  kind: string;
  name: string;
  description: string;
  /** X and Z on the table, in inches. Null if the save does not say. */
  at: Point | null;
  /** Degrees clockwise from the table's +Z. */
  heading: number | null;
  colour: string;
  locked: boolean;
}

export interface Tabletop {
  title: string;
  objects: TableObject[];
}

const words = z.string().catch('');
const length = z.number().min(-1e6).max(1e6);
const tint = z.object({ r: z.number(), g: z.number(), b: z.number() });

const objectSchema = z.object({
  Name: words,
  Nickname: words,
  Description: words,
  Locked: z.boolean().catch(false),
  ColorDiffuse: tint.catch({ r: 1, g: 1, b: 1 }),
  Transform: z
    .object({ posX: length, posZ: length, rotY: length.nullable().catch(null) })
    .nullable()
    .catch(null),
});

export const isTabletop = (data: unknown): boolean => isRecord(data) && 'ObjectStates' in data;

export function readTabletop(bytes: Uint8Array): Tabletop {
  return tabletopOf(readJson(decodeText(bytes)));
}

export function tabletopOf(data: unknown): Tabletop {
  if (!isRecord(data) || !Array.isArray(data.ObjectStates)) {
    throw new InputError('This is not a Tabletop Simulator save, which has a list called ObjectStates.');
  }
  if (data.ObjectStates.length > LIMITS.units) {
    throw new InputError(`A save may have at most ${LIMITS.units} objects on its table.`);
  }
  const objects = data.ObjectStates.map((state, index): TableObject => {
    const { Name, Nickname, Description, Locked, ColorDiffuse, Transform } = objectSchema.parse(
      isRecord(state) ? state : {},
    );
    return {
      index,
      kind: Name.slice(0, 80),
      name: withoutMarkup(Nickname).replace(/\s+/g, ' ').slice(0, 200),
      description: withoutMarkup(Description),
      at: Transform && [Transform.posX, Transform.posZ],
      heading: Transform?.rotY ?? null,
      colour: colourName(ColorDiffuse),
      locked: Locked,
    };
  });
  return { title: withoutMarkup(words.parse(data.SaveName)).slice(0, 200), objects };
}

/** Names and descriptions take BBCode, such as `[b]`, `[ff0000]` and `[-]`. */
function withoutMarkup(text: string): string {
  return text
    .slice(0, LIMITS.textLength)
    .replace(/\[(?:\/?(?:[bius]|su[bp])|[\da-f]{6}(?:[\da-f]{2})?|-)\]/gi, '')
    .trim();
}
