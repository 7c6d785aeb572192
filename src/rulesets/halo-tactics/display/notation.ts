import type { Point } from '../../../geometry/index.ts';
import { isRefusal, LIMITS, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import { unknownCharacter } from '../check.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { placeName } from '../rules/movement.ts';
import { checkPowerLeft, powerName } from '../rules/powers.ts';
import { characterOf, type Firefight } from '../state.ts';
import { Words } from './words.ts';

const VERBS = ['move', 'run', 'attack', 'grenade', 'power', 'open', 'pass', 'push'] as const;
type Verb = (typeof VERBS)[number];

// prettier-ignore
const SYNONYMS = new Map<string, Verb>([
  ...VERBS.map((verb) => [verb, verb] as const),
  ['moves', 'move'], ['runs', 'run'], ['attacks', 'attack'], ['shoot', 'attack'], ['fire', 'attack'], ['frag', 'grenade'],
  ['throw', 'grenade'], ['use', 'power'], ['opens', 'open'], ['passes', 'pass'], ['done', 'pass'], ['pushes', 'push'],
]);

/** One verb of a line, with what follows it. */
type Clause =
  | { verb: 'move' | 'run'; path: Point[] }
  | { verb: 'strike'; strike: Strike }
  | { verb: 'open'; door: string }
  | { verb: 'push'; teammate: string }
  | { verb: 'pass' };

const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id);

export function parse(line: string, fight: Firefight): HaloCommand | Refusal {
  const own = parseSideCommand(new Words(line), fight);
  if (own && !isRefusal(own)) return own;
  const words = new Words(line);
  const unit = words.take(idsOf(fight.characters));
  if (unit === undefined) return own ?? unknownCharacter(fight, words.peek(), 'HT-36');

  const clauses: Clause[] = [];
  do {
    while (words.take(['and', 'then']));
    const verb = SYNONYMS.get(words.take(SYNONYMS.keys()) ?? '');
    if (!verb && words.done) return refuse('HT-36', `Say what ${unit} does, as in "${unit} pass".`);
    if (!verb) return refuse('HT-36', unknownWord('action', words.peek(), VERBS));
    const clause = parseClause(words, fight, unit, verb);
    if (isRefusal(clause)) return clause;
    clauses.push(clause);
  } while (!words.done);
  return combine(unit, clauses);
}

/** `first SIDE`, `pass all` and `resign`. The last two may name their side, before or after. */
function parseSideCommand(words: Words, fight: Firefight): HaloCommand | Refusal | null {
  const sides = idsOf(fight.sides);
  const commands = ['first', 'pass all', 'resign', 'resigns'] as const;
  let command = words.take(commands);
  const side = words.take(sides);
  command ??= words.take(commands);
  if (!command) return null;
  if (!words.done) return refuse(command === 'first' ? 'HT-1' : 'HT-26', unknownWord('side', words.peek(), sides));
  if (command !== 'first') return { type: command === 'pass all' ? 'pass-all' : 'resign', side: side ?? fight.side };
  return side === undefined ? refuse('HT-1', `Say who goes first: ${sides.join(' or ')}.`) : { type: 'first', side };
}

function parseClause(words: Words, fight: Firefight, unit: string, verb: Verb): Clause | Refusal {
  if (verb === 'pass') return { verb };
  if (verb === 'move' || verb === 'run') return parsePath(words, fight, verb);
  if (verb === 'open') return parseDoor(words, fight);
  if (verb === 'push') {
    const teammate = takeCharacter(words, fight);
    return teammate === undefined ? missingCharacter(words, fight, 'HT-16') : { verb, teammate };
  }
  const strike = parseStrike(words, fight, unit, verb);
  return isRefusal(strike) ? strike : { verb: 'strike', strike };
}

function takeCharacter(words: Words, fight: Firefight): string | undefined {
  const ids = idsOf(fight.characters);
  return words.take(ids) ?? (words.take(['at', 'on']) && words.take(ids));
}

function missingCharacter(words: Words, fight: Firefight, rule: string): Refusal {
  return words.done ? refuse(rule, 'Name the character that is meant.') : unknownCharacter(fight, words.peek(), rule);
}

function missingPlace(words: Words, fight: Firefight, rule: string): Refusal {
  const example = placeName(fight, [0.5, 0.5]);
  return refuse(
    rule,
    `${words.done ? 'Say where' : `"${words.peek().slice(0, 60)}" is no place`}: write it like ${example}.`,
  );
}

function parsePath(words: Words, fight: Firefight, verb: 'move' | 'run'): Clause | Refusal {
  const rule = verb === 'run' ? 'HT-6' : 'HT-5';
  const path: Point[] = [];
  for (;;) {
    words.take(['to']);
    const place = words.takePlace(fight.setting.board.grid);
    if (!place) return path.length > 0 ? { verb, path } : missingPlace(words, fight, rule);
    if (path.push(place) > LIMITS.waypoints) return refuse(rule, `A path has at most ${LIMITS.waypoints} points.`);
  }
}

function parseDoor(words: Words, fight: Firefight): Clause | Refusal {
  const doors = idsOf(fight.setting.board.doors);
  const door = words.take(doors) ?? (words.take(['door']) && words.take(doors));
  if (door !== undefined) return { verb: 'open', door };
  return refuse('HT-13', doors.length > 0 ? unknownWord('door', words.peek(), doors) : 'This map has no doors.');
}

function parseStrike(words: Words, fight: Firefight, unit: string, verb: Verb): Strike | Refusal {
  if (verb === 'attack') {
    const target = takeCharacter(words, fight);
    return target === undefined ? missingCharacter(words, fight, 'HT-7') : { type: 'attack', target };
  }
  if (verb === 'grenade') {
    while (words.take(['grenade', 'frag', 'at']));
    const place = words.takePlace(fight.setting.board.grid);
    const victim = place ? undefined : takeCharacter(words, fight);
    const at = victim === undefined ? place : characterOf(fight, victim).at;
    return at ? { type: 'grenade', at } : missingPlace(words, fight, 'HT-22');
  }
  const ids = Object.keys(fight.setting.powers);
  const names = new Map([
    ...ids.map((id) => [powerName(fight, id), id] as const),
    ...ids.map((id) => [id, id] as const),
  ]);
  const power = names.get(words.take([...ids, ...names.keys()]) ?? '');
  if (power === undefined) {
    return (
      checkPowerLeft(fight, characterOf(fight, unit), words.peek().slice(0, 60)) ?? refuse('HT-14', 'Name a power.')
    );
  }
  const target = takeCharacter(words, fight);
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
