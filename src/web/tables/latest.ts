import type { LogLine, Skirmish, UnitSummary } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import type { TableRecord } from '../../server/api/index.ts';
import { replaySince, sideOf, type WatchedTo } from './news.ts';

/** Lesser lines fill the news up to this many. */
const ROOM = 4;
/** For someone who has made no decision yet, such as a spectator. */
const MOST_WITHOUT_A_PLACE = 6;

interface Told {
  line: LogLine;
  /** An attack, what came of one, or any other loss. */
  grave: boolean;
}

const healthOf = (units: readonly UnitSummary[]) => sum(units.map(({ health }) => health));

function tell(ruleset: Skirmish, record: TableRecord, since?: WatchedTo): Told[] {
  const { before: view, seen } = replaySince(ruleset, record, since);
  let health = healthOf(ruleset.units(view));
  let sideThatHit: string | undefined;
  return seen.flatMap((known) => {
    ruleset.follow(view, known);
    const line = ruleset.narrate(known, view);
    if (!line) return [];
    const units = ruleset.units(view);
    const side = sideOf(units, line.unit);
    const loss = healthOf(units) < health;
    const attack = line.motion !== undefined && line.motion.kind !== 'move';
    const effect = !line.motion && side !== undefined && sideThatHit !== undefined && side !== sideThatHit;
    health = healthOf(units);
    if (!effect && !loss) sideThatHit = line.motion?.kind === 'hit' ? side : undefined;
    return { line, grave: attack || effect || loss };
  });
}

/** What has happened since a place, in order: every attack and loss, and then as much else as there is room for. */
export function latestLines(ruleset: Skirmish, record: TableRecord, since?: WatchedTo): LogLine[] {
  const told = tell(ruleset, record, since);
  const lesser = told.filter(({ grave }) => !grave).reverse();
  const room = Math.max(0, ROOM - (told.length - lesser.length));
  const kept = lesser.sort((a, b) => Number(!a.line.unit) - Number(!b.line.unit)).slice(0, room);
  const lines = told.filter((each) => each.grave || kept.includes(each)).map(({ line }) => line);
  return since ? lines : lines.slice(-MOST_WITHOUT_A_PLACE);
}
