import { roundInches, type Point } from '../geometry/index.ts';
import { counted, describePath, InputError, LIMITS, type MapFile } from '../kernel/index.ts';
import { someOf } from '../kernel/phrases.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import { metaCampaign, type EditionName } from '../rulesets/meta-campaign/index.ts';
import { readJson } from './json.ts';
import { inspectPicture, type PictureFacts } from './picture.ts';
import { blankScenario, gridOf, type ScenarioFile } from './scenario-file.ts';
import {
  isTabletop,
  scenarioOfTabletop,
  tabletopOf,
  type TabletopChoices,
  type TabletopJoin,
} from './tabletop/index.ts';
import { decodeText } from './text.ts';
import { barriersOf, isUvtt, pictureIn, readUvtt, type Barriers, type Uvtt } from './uvtt.ts';

export interface ImportOptions extends Pick<TabletopChoices, 'anchors' | 'callsigns'> {
  /** By default the campaign, or Halo Tactics for a map with walls and doors. */
  ruleset?: string;
  /** For a campaign. */
  edition?: EditionName;
  title?: string;
  columns?: number;
  rows?: number;
}

export interface Imported {
  kind: 'picture' | 'uvtt' | 'tabletop';
  /** Its `map.image` is the picture's hash. */
  file: ScenarioFile;
  picture?: PictureFacts & { bytes: Uint8Array };
  /** What was assumed, and what was left out. */
  notes: string[];
  table?: TabletopJoin<ScenarioFile>;
}

const PICTURE_SIGNATURE = /^(?:\x89PNG|\xff\xd8\xff|RIFF|GIF8)/;
/** Tiles along a picture's longer side, unless it is said. On an open table they are inches. */
const USUAL_TILES = { square: 20, hex: 20, none: 48 };

/** A scenario from a picture, a Universal VTT map or a Tabletop Simulator save, told apart by content. */
export function importScenario(bytes: Uint8Array, options: ImportOptions = {}): Imported {
  const ruleset = (usual: string) => {
    const { id, title } = rulesetNamed(options.ruleset ?? (options.edition ? metaCampaign.id : usual));
    if (options.edition && id !== metaCampaign.id) throw new InputError(`${title} has no editions.`);
    return id;
  };
  if (PICTURE_SIGNATURE.test(String.fromCharCode(...bytes.subarray(0, 12)))) {
    return fromPicture(bytes, ruleset(metaCampaign.id), options);
  }
  const data = jsonIn(bytes);
  if (isUvtt(data))
    return fromUvtt(
      located(() => readUvtt(data)),
      ruleset('halo-tactics'),
      options,
    );
  if (isTabletop(data))
    return { kind: 'tabletop', ...scenarioOfTabletop(tabletopOf(data), ruleset(metaCampaign.id), options) };
  throw new InputError(
    'This is not a Tabletop Simulator save, a Universal VTT map, or a PNG, JPEG, WebP or GIF picture.',
  );
}

function jsonIn(bytes: Uint8Array): unknown {
  const opensObject = /^\W*\{/.test(String.fromCharCode(...bytes.subarray(0, 256)));
  return opensObject ? readJson(decodeText(bytes)) : undefined;
}

function located<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && error.path.length > 0
      ? new InputError(`${describePath(error.path)}: ${error.message}`)
      : error;
  }
}

const pictureOf = (bytes: Uint8Array) => ({ ...inspectPicture(bytes), bytes });

/** The map that holds something of these proportions undistorted, and the inches to one unit of it. */
function fit(
  ruleset: string,
  [width, height]: Point,
  asked: ImportOptions,
  usual: number,
): { map: MapFile; inches: number } {
  const { size } = gridOf({ ruleset, map: { columns: 1, rows: 1 } });
  const across = asked.columns === undefined ? undefined : asked.columns / width;
  const down = asked.rows === undefined ? undefined : asked.rows / height;
  const tiles = (length: number, scale: number) => Math.max(1, Math.ceil(length * scale - 0.02));
  const columns = asked.columns ?? tiles(width, down ?? usual);
  const rows = asked.rows ?? tiles(height, across ?? usual);
  if (Math.max(columns, rows) > LIMITS.mapSide) {
    throw new InputError(
      `That makes ${columns} columns and ${rows} rows, and a map may have ${LIMITS.mapSide} of each.`,
    );
  }
  const inches = (across ?? down ?? usual) * size;
  const box = [roundInches(width * inches), roundInches(height * inches)] as const;
  const fills = box[0] === columns * size && box[1] === rows * size;
  return { map: { columns, rows, ...(!fills && Math.min(...box) > 0 && { imageBox: [0, 0, ...box] }) }, inches };
}

function fromPicture(bytes: Uint8Array, ruleset: string, options: ImportOptions): Imported {
  const picture = pictureOf(bytes);
  const { width, height, hash } = picture;
  const usual = USUAL_TILES[gridOf({ ruleset, map: { columns: 1, rows: 1 } }).shape] / Math.max(width, height);
  const { columns, rows } = options;
  // Both counts come from the grid that is drawn on the picture, so it is stretched to them.
  const map = columns && rows ? { columns, rows } : fit(ruleset, [width, height], options, usual).map;
  const notes =
    (columns ?? rows) ? [] : [`A picture does not say its scale, so it is taken as ${map.columns} columns across.`];
  return {
    kind: 'picture',
    file: blankScenario(ruleset, { ...map, image: hash }, options.title, options.edition),
    picture,
    notes,
  };
}

function fromUvtt(uvtt: Uvtt, ruleset: string, options: ImportOptions): Imported {
  const { x, y } = uvtt.resolution.map_size;
  const { map, inches } = fit(ruleset, [x, y], options, 1);
  const bytes = pictureIn(uvtt);
  const picture = bytes && pictureOf(bytes);
  const { walls, doors, outside } = barriersOf(uvtt, inches);
  const notes = picture ? [] : ['The file holds no picture.'];
  if (outside.walls + outside.doors > 0) {
    notes.push(
      `Outside the picture, and left out: ${counted(outside.walls, 'wall')} and ${counted(outside.doors, 'door')}.`,
    );
  }
  const { imageBox, ...size } = map;
  const ground: MapFile = picture ? { ...size, image: picture.hash, imageBox } : size;
  if (ruleset === metaCampaign.id) {
    if (walls.length + doors.length > 0) notes.push('A campaign has no walls or doors, so they are left out.');
  } else {
    if (walls.length > 0) ground.walls = walls;
    if (doors.length > 0) ground.doors = doors;
    notes.push(...windowNotes(doors));
  }
  return { kind: 'uvtt', file: blankScenario(ruleset, ground, options.title, options.edition), picture, notes };
}

/** Nothing in a file says whether a portal that is not closed is a window or an open door, and no game here has windows. */
function windowNotes(doors: Barriers['doors']): string[] {
  const open = doors.flatMap(({ id, open }) => (open ? id : []));
  if (open.length === 0) return [];
  return [
    `Taken as open doors, though in a map from Dungeondraft these are usually windows: ${someOf(open, 12)}. Units can see and walk through them, so put a wall in the place of any that should stop them.`,
  ];
}
