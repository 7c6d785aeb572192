import { isRefusal, matchWord, must, refuse, unknownWord, type Refusal } from '../../../kernel/index.ts';
import { readLine, takePath, takeTarget, verbReader, writeSideCommand, type Words } from '../../../skirmish/index.ts';
import { commandSchema, type Command } from '../commands.ts';
import { PROTOCOL } from '../protocol.ts';
import { modeNamed } from '../scenario.ts';
import { MODES, ownerOf, STANDING_ORDERS, type Battle, type Fallback, type Overwatch, type Unit } from '../state.ts';

/** A line taken apart: who it speaks to, and the words after its verb. */
interface Line {
  battle: Battle;
  unit: Unit;
  figure: string | undefined;
  words: Words;
}

type Reader = (line: Line) => Command | Refusal;

const ACTOR = 'unit or figure';
const namesIn = (battle: Battle) => battle.units.flatMap(({ id, figures }) => [id, ...figures.map((one) => one.id)]);

const readMove: Reader = ({ battle: { setting }, unit, figure, words }) => {
  const path = takePath(words, { board: setting.board, objectives: setting.terms.objectives }, 'AF-34');
  if (isRefusal(path)) return path;
  return figure === undefined ? { type: 'march', unit: unit.id, path } : { type: 'move', unit: unit.id, figure, path };
};

const readFire: Reader = ({ battle, unit, figure, words }) => {
  const target = takeTarget(words, namesIn(battle), ACTOR, 'AF-34');
  if (isRefusal(target)) return target;
  const arm = words.take(['with', 'using']) && words.rest();
  const weapons = Object.keys(battle.setting.weapons);
  const weapon = arm && (matchWord(arm, weapons) ?? matchWord(arm.replaceAll(' ', '-'), weapons));
  if (arm !== undefined && !weapon) return refuse('AF-6', unknownWord('weapon', arm, weapons));
  const aim = { unit: unit.id, target, ...(weapon && { weapon }) };
  return figure === undefined ? { type: 'volley', ...aim } : { type: 'fire', figure, ...aim };
};

const readSpot: Reader = ({ battle, unit, words }) => {
  const target = takeTarget(words, namesIn(battle), ACTOR, 'AF-34');
  if (!isRefusal(target)) return { type: 'spot', unit: unit.id, target: must(ownerOf(battle, target)).id };
  return words.done || words.take(['all']) ? { type: 'spot', unit: unit.id } : target;
};

const readMode: Reader = ({ unit, words }) => {
  words.take(['to']);
  const typed = words.rest();
  const mode = modeNamed(typed);
  return mode ? { type: 'mode', unit: unit.id, mode } : refuse('AF-11', unknownWord('mode', typed, MODES));
};

function orderNamed(typed: string): Overwatch | undefined {
  const [, range] = /^(?:within\s*)?(\d+(?:\.\d+)?)\s*(?:"|in|inch|inches)?$/i.exec(typed) ?? [];
  return range === undefined ? matchWord(typed, STANDING_ORDERS) : Number(range);
}

const readOverwatch: Reader = ({ unit, words }) => {
  const asks = words.take(['ask']) !== undefined;
  const fallsBack = asks && words.take(['else', 'or', 'or else']) !== undefined;
  const order = asks && !fallsBack && words.done ? 'always' : orderNamed(words.rest());
  if (!order || (asks && order === 'ask')) {
    return refuse(
      'AF-18',
      'A standing order is always, never, a range such as "within 8", ask, or "ask else" and one of the others.',
    );
  }
  if (!asks) return { type: 'overwatch', unit: unit.id, order };
  return {
    type: 'overwatch',
    unit: unit.id,
    order: 'ask',
    ...(order !== 'always' && order !== 'ask' && { fallback: order }),
  };
};

const readAnswer: Reader = ({ unit, words }) => {
  const fire = words.done || words.take(['fire', 'yes']) !== undefined;
  if (fire || words.take(['pass', 'no', 'hold', 'hold fire'])) return { type: 'react', unit: unit.id, fire };
  return refuse('AF-18', `Answer with "${unit.id} react fire" or "${unit.id} react pass".`);
};

/** While a unit is being asked, the plain words for firing and for holding back answer the question. */
const orAnswer =
  (fire: boolean, otherwise: Reader): Reader =>
  (line) => {
    const { battle, unit, words } = line;
    const { taken } = words;
    if (battle.ask?.unit === unit.id) {
      words.takeAfter(['at', 'on'], ['fire', battle.ask.figure]);
      if (words.done) return { type: 'react', unit: unit.id, fire };
    }
    words.taken = taken;
    return otherwise(line);
  };

const plain =
  (type: 'done' | 'hold' | 'interrupt'): Reader =>
  ({ unit, words }) => {
    words.takeAfter(['the'], ['card']);
    return { type, unit: unit.id };
  };

const READERS = {
  move: readMove,
  mode: readMode,
  fire: orAnswer(true, readFire),
  spot: readSpot,
  overwatch: readOverwatch,
  react: readAnswer,
  done: plain('done'),
  pass: orAnswer(false, plain('done')),
  hold: orAnswer(false, plain('hold')),
  interrupt: plain('interrupt'),
};

const takeVerb = verbReader<keyof typeof READERS>(
  {
    move: [],
    mode: [],
    fire: [],
    spot: [],
    overwatch: [],
    react: [],
    done: ['end'],
    pass: [],
    hold: [],
    interrupt: [],
  },
  'AF-34',
);

function readAction(words: Words, battle: Battle, name: string): Command | Refusal {
  const verb = takeVerb(words);
  const unit = must(ownerOf(battle, name));
  return isRefusal(verb) ? verb : READERS[verb]({ battle, unit, figure: name === unit.id ? undefined : name, words });
}

export function parse(line: string, battle: Battle): Command | Refusal {
  const command = readLine(line, battle, PROTOCOL, { actor: ACTOR, actors: namesIn, readAction });
  if (isRefusal(command)) return command;
  if (command.type === 'first')
    return refuse('AF-9', 'Nobody chooses who goes first: the cards set the order of play.');
  if (commandSchema.safeParse(command).success) return command;
  return refuse(command.type === 'overwatch' ? 'AF-18' : 'AF-22', 'That distance is far beyond the table.');
}

export function writeOverwatch(order: Overwatch, fallback?: Fallback): string {
  if (fallback !== undefined) return `ask else ${writeOverwatch(fallback)}`;
  return typeof order === 'number' ? `within ${order}` : order;
}

export function write(command: Command): string {
  switch (command.type) {
    case 'mode':
      return `${command.unit} mode ${command.mode}`;
    case 'move':
    case 'march':
      return `${'figure' in command ? command.figure : command.unit} move ${command.path.join(' ')}`;
    case 'fire':
    case 'volley': {
      const weapon = command.weapon === undefined ? '' : ` with ${command.weapon}`;
      return `${'figure' in command ? command.figure : command.unit} fire ${command.target}${weapon}`;
    }
    case 'spot':
      return `${command.unit} spot ${command.target ?? ''}`.trim();
    case 'overwatch':
      return `${command.unit} overwatch ${writeOverwatch(command.order, command.fallback)}`;
    case 'react':
      return `${command.unit} react ${command.fire ? 'fire' : 'pass'}`;
    case 'pass-all':
    case 'resign':
      return writeSideCommand(command);
    default:
      return `${command.unit} ${command.type}`;
  }
}
