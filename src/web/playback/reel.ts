import { pathLength, type Point } from '../../geometry/index.ts';
import {
  copy,
  followInWords,
  type GameTypes,
  type LogLine,
  type Mark,
  type Replay,
  type Ruleset,
  type Scene,
} from '../../kernel/index.ts';

/** What a game knows about showing an event, beyond its log line. */
export interface Cue {
  /** Events in a row under one title play together. Null adds the event to whatever is playing. */
  title?: string | null;
  /** The unit that it was done to. */
  target?: string;
  /** The referee changed this result. */
  overruled?: boolean;
  /** The filters of the log under which its line shows. */
  topics?: readonly string[];
  /** Moves that have no log line. */
  trails?: readonly { unit: string; points: readonly Point[] }[];
  marks?: readonly Mark[];
}

/** Gives an event its cue, with the view just after it. */
export type Director<T extends GameTypes> = (seen: T['seen'], view: T['view'], index: number) => Cue;

export interface ReelLine extends LogLine, Pick<Cue, 'target' | 'overruled' | 'topics'> {
  /** What the line puts on the map. */
  marks: Mark[];
}

/** Things that happen at once. */
export interface Beat {
  title: string | null;
  lines: ReelLine[];
  before: Scene;
  after: Scene;
  /** The way that each token or unit went. */
  routes: Map<string, readonly Point[]>;
  /** Trails, fire and losses. */
  marks: Mark[];
}

export interface Reel {
  opening: Scene;
  beats: Beat[];
}

/** Cuts a replay into beats. With no director, each move or attack is a beat, with whatever follows from it. */
export function reelOf<T extends GameTypes>(
  ruleset: Ruleset<T>,
  replay: Pick<Replay<T>, 'before' | 'seen'>,
  direct: Director<T> = () => ({}),
): Reel {
  const view = copy(replay.before);
  const told = replay.seen.map((seen, index) => {
    const line = followInWords(ruleset, view, seen);
    return { seen, line, cue: direct(seen, view, index) };
  });

  const cuts: (typeof told)[] = [];
  for (const next of told) {
    const { title } = next.cue;
    const last = cuts.at(-1);
    const joins = title === undefined ? !next.line?.motion : title === null || title === last?.[0]?.cue.title;
    if (last && joins) last.push(next);
    else cuts.push([next]);
  }

  // A scene is costly, so the replay is followed again to draw one only where a beat ends.
  const stage = copy(replay.before);
  const opening = ruleset.scene(stage);
  const beats: Beat[] = [];
  for (const cut of cuts) {
    for (const { seen } of cut) ruleset.follow(stage, seen);
    beats.push(beatOf(cut, beats.at(-1)?.after ?? opening, ruleset.scene(stage)));
  }
  return { opening, beats };
}

function beatOf(cut: readonly { line: LogLine | null; cue: Cue }[], before: Scene, after: Scene): Beat {
  const beat: Beat = { title: cut[0]?.cue.title ?? null, lines: [], before, after, routes: new Map(), marks: [] };
  for (const { line, cue } of cut) {
    const { unit, motion } = line ?? {};
    const { target, overruled, topics, trails = [] } = cue;
    const moves = motion?.kind === 'move' && unit ? [...trails, { unit, points: motion.points }] : trails;
    const marks = [...(cue.marks ?? [])];
    for (const { unit: mover, points } of moves.filter((move) => pathLength(move.points) > 0)) {
      const route = [...(beat.routes.get(mover) ?? []), ...points];
      beat.routes.set(mover, route);
      marks.push({ kind: 'path', style: 'trail', points: [...points], unit: mover });
    }
    if (motion && motion.kind !== 'move') {
      const label = overruled ? 'GM' : undefined;
      marks.push({ kind: 'path', style: motion.kind, points: motion.points, unit, target, label });
    }
    beat.marks.push(...marks);
    if (line) beat.lines.push({ ...line, target, overruled, topics, marks });
  }
  beat.marks.push(...healthMarks(before, after));
  return beat;
}

function healthMarks(before: Scene, after: Scene): Mark[] {
  const earlier = new Map(before.tokens.map((token) => [token.id, token]));
  return after.tokens.flatMap(({ id: unit, at, health, status }): Mark[] => {
    const was = earlier.get(unit);
    if (!was || was.status === 'remembered') return [];
    const change = (health?.now ?? 0) - (was.health?.now ?? 0);
    if (change > 0) return [{ kind: 'spot', style: 'heal', unit, at, label: `+${change}` }];
    if (change < 0) return [{ kind: 'spot', style: 'damage', unit, at, label: `−${-change}` }];
    return status === 'destroyed' && was.status !== status ? [{ kind: 'spot', style: 'blast', unit, at }] : [];
  });
}

/** Whether a line is about what a unit did or what was done to it. */
export function concerns({ unit, target }: ReelLine, id: string): boolean {
  return unit === id || target === id;
}
