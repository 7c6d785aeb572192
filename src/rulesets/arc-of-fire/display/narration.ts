import { distance, pathLength } from '../../../geometry/index.ts';
import { counted, listWords, must, type LogLine } from '../../../kernel/index.ts';
import { placeInWords, sideName } from '../../../kernel/phrases.ts';
import { narrateEnding } from '../../../skirmish/index.ts';
import type { JokerEvent } from '../data.ts';
import type { Effect, Fired, Seen, Sighting, Test } from '../events.ts';
import { PROTOCOL } from '../protocol.ts';
import { MOVING_TARGET, showInches, weaponName } from '../rules/aiming.ts';
import { BLACK_JOKER, isJoker, nameCard, RED_JOKER } from '../rules/cards.ts';
import { bringsEvent, eventDie } from '../rules/jokers.ts';
import { MODE_NAMES } from '../rules/modes.ts';
import { total } from '../rules/morale.ts';
import { isHard, ownerOf, unitNamed, type Battle } from '../state.ts';
import { showModifier } from './odds.ts';
import { describeOverwatch, priceOfFire } from './summary.ts';

type SeenOf<Type extends Seen['type']> = Extract<Seen, { type: Type }>;

const SOFT_EFFECTS: Record<Effect, string> = {
  nothing: 'nothing',
  test: 'a Morale test',
  'hard-test': 'a harder Morale test',
  wound: 'a wound',
  out: 'out of the game',
};
const HARD_EFFECTS: Record<Effect, string> = {
  nothing: 'nothing',
  test: 'a crew test',
  'hard-test': 'a harder crew test',
  wound: 'disabled',
  out: 'destroyed',
};
const SIGHTINGS: Record<Sighting, string> = {
  'in-the-open': 'is spotted in the open',
  test: 'is spotted',
  firing: 'gives itself away by firing',
  event: 'is spotted',
};
const EVENTS: Record<JokerEvent['effect'], string> = {
  shock: 'tests the Morale of every figure',
  rally: 'may rally any Broken figures',
  muddle: 'tests its TAC, or is Confused',
  reveal: 'gives away where it is',
  act: 'acts at once, on the joker',
};

function working({ faces, roll, modifiers, score, passed }: Test, name: string): string[] {
  const sum = roll + total(modifiers);
  const verdict = passed ? (sum < score ? 'the top face always passes' : 'passed') : 'failed';
  return [`d${faces} rolls ${roll}`, ...modifiers.map(showModifier), `${sum} against ${name} ${score}: ${verdict}`];
}

function fired(event: Fired, battle: Battle): LogLine {
  const { figure, target, rolls, effects, modifiers, factor } = event;
  const words = isHard(battle, must(ownerOf(battle, target))) ? HARD_EFFECTS : SOFT_EFFECTS;
  const shift = total(modifiers);
  const hit = effects.some((effect) => effect !== 'nothing');
  const range = showInches(distance(event.from, event.to));
  return {
    text: `${figure} fires at ${target} (${weaponName(battle, event.weapon)}: ${rolls.join(', ')})${hit ? '' : ' and misses'}.`,
    working: [
      `${counted(rolls.length, 'die', 'dice')} against a factor of ${factor}, at ${range}`,
      ...modifiers.map(showModifier),
      ...rolls.map(
        (roll, at) => `${roll}${shift === 0 ? '' : ` counts as ${roll + shift}`}: ${words[must(effects[at])]}`,
      ),
    ],
    rules: ['AF-6', 'AF-7', ...new Set(modifiers.map(({ reason }) => (reason === MOVING_TARGET ? 'AF-38' : 'AF-8')))],
    unit: figure,
    motion: { kind: hit ? 'hit' : 'miss', points: [event.from, event.to] },
  };
}

const TESTS = {
  fire: { rule: 'AF-4', pass: 'keeps its nerve', fail: 'is Broken' },
  recovery: { rule: 'AF-5', pass: 'recovers', fail: 'stays Broken' },
  losses: { rule: 'AF-5', pass: 'steadies the unit after its losses', fail: 'cannot steady the unit after its losses' },
  nerve: {
    rule: 'AF-39',
    pass: 'keeps the unit steady as the turn ends',
    fail: 'cannot keep the unit steady as the turn ends',
  },
  shock: { rule: 'AF-37', pass: 'keeps its nerve', fail: 'is Broken' },
  muddle: { rule: 'AF-37', pass: 'keeps its order', fail: 'falls into disorder' },
  mode: { rule: 'AF-14', pass: 'passes its test to change mode', fail: 'fails its test to change mode' },
  interrupt: { rule: 'AF-20', pass: 'seizes its moment', fail: 'is too slow to interrupt, and keeps its card' },
};

function tested({ unit, figure, purpose, test }: SeenOf<'tested'>): LogLine {
  const { rule, pass, fail } = TESTS[purpose];
  return {
    text: `${figure ?? unit} ${test.passed ? pass : fail}.`,
    working: working(test, figure === undefined ? 'TAC' : 'Morale'),
    rules: [rule, 'AF-2'],
    unit: figure ?? unit,
  };
}

function modeChanged({ unit, mode, cause }: SeenOf<'mode-changed'>): LogLine {
  if (cause === 'order') return { text: `${unit} is now in ${MODE_NAMES[mode]} mode.`, rules: ['AF-14'], unit };
  const text = cause === 'scattered' ? `${unit} has spread too far, and is Confused.` : `${unit} is Confused.`;
  return {
    text,
    rules: [{ muddle: 'AF-14', scattered: 'AF-22', losses: 'AF-5', nerve: 'AF-39', event: 'AF-37' }[cause]],
    unit,
  };
}

function joker(card: string, battle: Battle): LogLine {
  const threatens = card === RED_JOKER && battle.deck.includes(BLACK_JOKER) && eventDie(battle.setting).length > 0;
  const omen = threatens ? ': if the black one follows this turn, something happens' : ', and nothing comes of it';
  return {
    text: `The card is ${nameCard(card)}${bringsEvent(battle, card) ? ', after the red' : omen}.`,
    rules: ['AF-36'],
  };
}

function befell({ unit, event, roll }: SeenOf<'befell'>, { setting }: Battle): LogLine {
  const { name = event, effect } = must(setting.events?.[event]);
  const working = [`${unit} is drawn by lot`, `d${eventDie(setting).length} rolls ${roll} on the event table`];
  return { text: `${name}: ${unit} ${EVENTS[effect]}.`, working, rules: ['AF-36', 'AF-37'], unit };
}

function drew({ card, units, skipped, rooted }: SeenOf<'drew'>): LogLine {
  if (rooted) {
    const text = `The card is ${nameCard(card)}, for ${listWords(units)}. ${listWords(rooted)} may not move on it, after opportunity fire.`;
    return { text, rules: ['AF-9', 'AF-40'] };
  }
  const acting = units.length > 0 ? `, for ${listWords(units)}` : skipped.length > 0 ? '' : ', for a unit that is gone';
  const gaveUp = skipped.length > 0 ? ` ${listWords(skipped)} gave it up for opportunity fire.` : '';
  return { text: `The card is ${nameCard(card)}${acting}.${gaveUp}`, rules: gaveUp ? ['AF-9', 'AF-17'] : ['AF-9'] };
}

function searched({ unit, target, roll, test }: SeenOf<'searched'>): LogLine {
  return {
    text: `${unit} looks for ${target} and ${test ? 'finds it' : 'sees nothing'}.`,
    working: test
      ? working(test, 'TAC')
      : [`The die shows ${roll}`, 'Either that is too low, or there is nothing in sight'],
    rules: ['AF-15', 'AF-30'],
    unit,
  };
}

function harmed({ unit, figure, harm }: SeenOf<'harmed'>, battle: Battle): LogLine {
  const hard = isHard(battle, unitNamed(battle, unit));
  const words = hard ? { wounded: 'disabled', out: 'destroyed' } : { wounded: 'wounded', out: 'out of the game' };
  return { text: `${figure} is ${words[harm]}.`, rules: [hard ? 'AF-8' : 'AF-7'], unit: figure };
}

export function narrate(seen: Seen, battle: Battle): LogLine | null {
  const line = (text: string, rule: string): LogLine => ({
    text,
    rules: [rule],
    ...('unit' in seen && { unit: seen.unit }),
  });
  switch (seen.type) {
    case 'turn-began':
      return line(`Turn ${seen.round}: ${counted(seen.deck.length, 'card is', 'cards are')} shuffled.`, 'AF-10');
    case 'drew':
      return isJoker(seen.card) ? joker(seen.card, battle) : drew(seen);
    case 'befell':
      return befell(seen, battle);
    case 'raced': {
      const rolls = seen.rolls.map(({ unit, roll, tac }) => `${unit} rolls ${roll} against TAC ${tac}`);
      return {
        ...line(`Both sides are on the card. First to act: ${sideName(battle, seen.first)}.`, 'AF-10'),
        working: rolls,
      };
    }
    case 'ended':
      return line(`${seen.unit} is done.`, 'AF-9');
    case 'held':
      return line(`${seen.unit} keeps ${nameCard(seen.card)} for later.`, 'AF-19');
    case 'played':
      if (seen.kind === 'held') return line(`${seen.unit} plays ${nameCard(seen.card)}, out of turn.`, 'AF-20');
      return line(`The deck is out: ${seen.unit} must play ${nameCard(seen.card)} or lose it.`, 'AF-21');
    case 'passed':
      return line(`${sideName(battle, seen.side)} will pass for the rest of the turn.`, 'AF-26');
    case 'tested':
      return tested(seen);
    case 'mode-changed':
      return modeChanged(seen);
    case 'overwatch-set':
      return line(
        `${seen.unit} has a new standing order for opportunity fire: ${describeOverwatch(seen.order, seen.fallback)}.`,
        'AF-18',
      );
    case 'moved': {
      const end = placeInWords(battle.setting.board.grid, must(seen.path.at(-1)));
      const text = `${seen.figure} moves ${showInches(pathLength(seen.path))} to ${end}.`;
      return { text, rules: ['AF-22'], unit: seen.figure, motion: { kind: 'move', points: seen.path } };
    }
    case 'asked':
      return line(`${seen.unit} has a chance to fire at ${seen.figure}.`, 'AF-18');
    case 'answered':
      return seen.fire ? null : line(`${seen.unit} holds its fire.`, 'AF-18');
    case 'reacted':
      return line(
        `${seen.unit} takes opportunity fire at ${seen.target}, and gives up ${priceOfFire(battle)}.`,
        'AF-16',
      );
    case 'searched':
      return searched(seen);
    case 'spotted':
    case 'revealed':
      return line(`${seen.unit} ${SIGHTINGS[seen.how]}.`, 'AF-15');
    case 'lost':
    case 'vanished':
      return line(`${seen.unit} is lost from sight.`, 'AF-15');
    case 'fired':
      return fired(seen, battle);
    case 'harmed':
      return harmed(seen, battle);
    case 'routed':
      return line(`${seen.unit} was already Confused, and leaves the table.`, 'AF-5');
    case 'game-ended':
      return narrateEnding(battle, seen.result, 'AF-23', PROTOCOL.roundName);
    case 'called':
    case 'began':
    case 'tasked':
    case 'discarded':
    case 'forestalled':
    case 'stepped':
    case 'paused':
    case 'watched':
      return null;
  }
}
