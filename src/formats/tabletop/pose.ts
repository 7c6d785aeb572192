import type { Point } from '../../geometry/index.ts';

/** An object's `Transform`. An attached object's is measured from its parent, in that one's turn and scale. */
export interface Pose {
  /** Where in the save it is written, such as `ObjectStates.4.ChildObjects.0`. */
  path: string;
  at: Point;
  heading: number | null;
  /** Along its own X and Z. An axis that it has been flipped over is negative. */
  scale: Point;
  parent?: Pose;
}

/** A pose as it will be once a save has been written to. */
type Revised = (pose: Pose) => Pose;
const asSaved: Revised = (pose) => pose;

/** Clockwise from above, as `rotY` counts. */
function turned([x, z]: Point, degrees: number): Point {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cosine + z * sine, z * cosine - x * sine];
}

/** Where on the table a point is that is measured from a parent, if there is one. */
export function onTable(parent: Pose | undefined, point: Point, revised = asSaved): Point {
  if (!parent) return point;
  const { at, heading, scale } = revised(parent);
  const [x, z] = turned([point[0] * scale[0], point[1] * scale[1]], heading ?? 0);
  return onTable(parent.parent, [at[0] + x, at[1] + z], revised);
}

/** The inverse of `onTable`. */
export function fromParent(parent: Pose | undefined, point: Point, revised = asSaved): Point {
  if (!parent) return point;
  const { at, heading, scale } = revised(parent);
  const outer = fromParent(parent.parent, point, revised);
  const [x, z] = turned([outer[0] - at[0], outer[1] - at[1]], -(heading ?? 0));
  return [x / scale[0], z / scale[1]];
}

/** The way that an object faces on the table, or with `fromParent`, the turn that it needs to face so. */
export function carryHeading(carry: typeof onTable, parent: Pose | undefined, heading: number, revised = asSaved) {
  if (!parent) return heading;
  const [from, to] = [carry(parent, [0, 0], revised), carry(parent, turned([0, 1], heading), revised)];
  return ((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI + 360) % 360;
}
