import { parseLabel, type Point } from '../../../geometry/index.ts';
import { isRefusal, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import {
  AIMING,
  idsOf,
  noPlace,
  readLine,
  takePath,
  takePlace,
  takeTarget,
  verbReader,
} from '../../../skirmish/index.ts';
import type { Words } from '../../../skirmish/index.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { checkPowerLeft, powerName } from '../rules/powers.ts';
import { characterOf, type Firefight } from '../state.ts';

const takeVerb = verbReader(
  { move: [], run: [], attack: [], grenade: ['frag', 'throw'], power: ['use'], open: [], pass: [], push: ['pushes'] },
  'HT-36',
);

/** One verb of a line, with what follows it. */
type Clause =
  | { verb: 'move' | 'run'; path: Point[] }
  | { verb: 'strike'; strike: Strike }
  | { verb: 'open'; door: string }
  | { verb: 'push'; teammate: string }
  | { verb: 'pass' };

const callsigns = (fight: Firefight) => idsOf(fight.characters);

export function parse(line: string, fight: Firefight): HaloCommand | Refusal {
  return readLine(line, fight, PROTOCOL, { actor: 'character', actors: callsigns, readAction });
}

function readAction(words: Words, fight: Firefight, unit: string): HaloCommand | Refusal {
  const clauses: Clause[] = [];
  do {
    while (words.take(['and', 'then']));
    const clause = readClause(words, fight, unit);
    if (isRefusal(clause)) return clause;
    clauses.push(clause);
  } while (!words.done);
  return combine(unit, clauses);
}

function readClause(words: Words, fight: Firefight, unit: string): Clause | Refusal {
  const verb = takeVerb(words);
  if (isRefusal(verb)) return verb;
  switch (verb) {
    case 'pass':
      return { verb };
    case 'move':
    case 'run': {
      const path = takePath(words, fight.setting, verb === 'run' ? 'HT-6' : 'HT-5');
      return isRefusal(path) ? path : { verb, path };
    }
    case 'open': {
      const doors = idsOf(fight.setting.board.doors);
      const door = words.takeAfter(['door'], doors);
      if (door !== undefined) return { verb, door };
      words.take(['door']);
      return refuse('HT-13', doors.length > 0 ? unknownWord('door', words.peek(), doors) : 'This map has no doors.');
    }
    case 'push': {
      const teammate = takeTarget(words, callsigns(fight), 'character', 'HT-16');
      return isRefusal(teammate) ? teammate : { verb, teammate };
    }
    default: {
      const strike = { attack: readShot, grenade: readThrow, power: readPower }[verb](words, fight, unit);
      return isRefusal(strike) ? strike : { verb: 'strike', strike };
    }
  }
}

function readShot(words: Words, fight: Firefight): Strike | Refusal {
  const target = takeTarget(words, callsigns(fight), 'character', 'HT-7');
  return isRefusal(target) ? target : { type: 'attack', target };
}

/** At a place, or at a character's feet. A callsign that is also a square's label means the square. */
function readThrow(words: Words, fight: Firefight): Strike | Refusal {
  while (words.take(['grenade', 'frag', 'at']));
  const isPlace = parseLabel(fight.setting.board.grid, words.peek()) !== null || /^[\d.]/.test(words.peek());
  const place = isPlace ? takePlace(words, fight.setting) : null;
  const victim = place ? undefined : words.takeAfter(AIMING, callsigns(fight));
  const at = victim === undefined ? (place ?? takePlace(words, fight.setting)) : characterOf(fight, victim).at;
  return at ? { type: 'grenade', at } : noPlace(words, fight.setting, 'HT-22');
}

function readPower(words: Words, fight: Firefight, unit: string): Strike | Refusal {
  const ids = Object.keys(fight.setting.powers);
  const names = new Map([
    ...ids.map((id) => [powerName(fight, id), id] as const),
    ...ids.map((id) => [id, id] as const),
  ]);
  const power = names.get(words.take([...ids, ...names.keys()]) ?? '');
  if (power === undefined) {
    const lacking = checkPowerLeft(fight, characterOf(fight, unit), words.peek().slice(0, 60));
    return lacking ?? refuse('HT-14', 'Name a power.');
  }
  const target = words.takeAfter(AIMING, callsigns(fight));
  return target === undefined ? { type: 'power', power } : { type: 'power', power, target };
}

function combine(unit: string, clauses: readonly Clause[]): HaloCommand | Refusal {
  const [first, second] = clauses;
  const command = first && clauses.length <= 2 && (second ? pair(unit, first, second) : alone(unit, first));
  if (command) return command;
  const verbs = clauses.map(({ verb }) => verb);
  if (verbs.includes('run') && verbs.includes('strike')) return refuse('HT-6', 'A character that runs cannot attack.');
  if (verbs.includes('push')) return refuse('HT-16', "A push has a line to itself. The teammate's action comes next.");
  return refuse('HT-3', 'A character gets one action, and no one action does all that.');
}

function alone(unit: string, clause: Clause): HaloCommand {
  switch (clause.verb) {
    case 'strike':
      return { ...clause.strike, unit };
    case 'open':
      return { type: 'open-move', unit, door: clause.door };
    case 'push':
      return { type: 'push', unit, teammate: clause.teammate };
    case 'pass':
      return { type: 'pass', unit };
    default:
      return { type: clause.verb, unit, path: clause.path };
  }
}

function pair(unit: string, a: Clause, b: Clause): HaloCommand | null {
  if (a.verb === 'move' && b.verb === 'strike') return { type: 'move-attack', unit, path: a.path, strike: b.strike };
  if (a.verb === 'strike' && b.verb === 'move') return { type: 'attack-move', unit, strike: a.strike, path: b.path };
  if (a.verb === 'move' && b.verb === 'open') return { type: 'move-open', unit, path: a.path, door: b.door };
  if (a.verb === 'open' && b.verb === 'move') return { type: 'open-move', unit, door: a.door, path: b.path };
  if (a.verb === 'open' && b.verb === 'strike') return { type: 'open-attack', unit, door: a.door, strike: b.strike };
  return null;
}
