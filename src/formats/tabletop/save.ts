import { z } from 'zod';
import type { Point } from '../../geometry/index.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { isRecord, readJson } from '../json.ts';
import { decodeText } from '../text.ts';
import { colourName } from './colours.ts';
import { carryHeading, onTable, type Pose } from './pose.ts';

/** Something that lies on the table, or is attached to what does. What is in a bag does not. */
export interface TabletopObject {
  /** Its place in the save's order, which alone tells objects apart: GUIDs repeat. */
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
  /** Its numbers as the save has them. */
  pose: Pose | null;
  /** The name of the nearest object with one that it is attached to. */
  partOf?: string;
}

export interface Tabletop {
  title: string;
  objects: TabletopObject[];
}

const words = z.string().catch('');
const length = z.number().min(-1e6).max(1e6);
const turn = length.catch(0);
const scale = length.refine((times) => Math.abs(times) > 1e-4).catch(1);
const tint = z.object({ r: z.number(), g: z.number(), b: z.number() });

const objectSchema = z.object({
  Name: words,
  Nickname: words,
  Description: words,
  Locked: z.boolean().catch(false),
  ColorDiffuse: tint.catch({ r: 1, g: 1, b: 1 }),
  Transform: z
    .object({
      posX: length,
      posZ: length,
      rotY: length.nullable().catch(null),
      rotX: turn,
      rotZ: turn,
      scaleX: scale,
      scaleZ: scale,
    })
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
  const objects: TabletopObject[] = [];
  const gather = (states: readonly unknown[], list: string, parent?: Pose | null, partOf?: string) => {
    for (const [place, state] of states.entries()) {
      const fields = isRecord(state) ? state : {};
      const object = { ...objectOf(fields, `${list}.${place}`, parent), index: objects.length, partOf };
      // What is attached and has no name is a base, a turret or a marker.
      if ((parent === undefined || object.name !== '') && objects.push(object) > LIMITS.units) {
        throw new InputError(`A save may have at most ${LIMITS.units} objects on its table.`);
      }
      const { pose, name } = object;
      if (Array.isArray(fields.ChildObjects)) {
        gather(fields.ChildObjects, `${list}.${place}.ChildObjects`, pose, name || partOf);
      }
    }
  };
  gather(data.ObjectStates, 'ObjectStates');
  return { title: withoutMarkup(words.parse(data.SaveName)).slice(0, 200), objects };
}

/** A null `holder` is a parent that has no position, which leaves its child with none. */
function objectOf(fields: object, path: string, holder?: Pose | null): Omit<TabletopObject, 'index'> {
  const { Name, Nickname, Description, Locked, ColorDiffuse, Transform } = objectSchema.parse(fields);
  const over = (degrees: number) => (Math.cos((degrees * Math.PI) / 180) < 0 ? -1 : 1);
  const parent = holder ?? undefined;
  const pose: Pose | null =
    holder === null
      ? null
      : Transform && {
          path,
          at: [Transform.posX, Transform.posZ],
          heading: Transform.rotY,
          scale: [Transform.scaleX * over(Transform.rotZ), Transform.scaleZ * over(Transform.rotX)],
          parent,
        };
  return {
    kind: Name.slice(0, 80),
    name: withoutMarkup(Nickname).replace(/\s+/g, ' ').slice(0, 200),
    description: withoutMarkup(Description),
    at: pose && onTable(parent, pose.at),
    heading: typeof pose?.heading === 'number' ? carryHeading(onTable, parent, pose.heading) : null,
    colour: colourName(ColorDiffuse),
    locked: Locked,
    pose,
  };
}

/** Names and descriptions take BBCode, such as `[b]`, `[ff0000]` and `[-]`. */
function withoutMarkup(text: string): string {
  return text
    .slice(0, LIMITS.textLength)
    .replace(/\[(?:\/?(?:[bius]|su[bp])|[\da-f]{6}(?:[\da-f]{2})?|-)\]/gi, '')
    .trim();
}
