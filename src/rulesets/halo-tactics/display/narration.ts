import { listWords, type LogLine } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { placeInWords, sideName, signed } from '../../../kernel/phrases.ts';
import { narrateEnding } from '../../../skirmish/index.ts';
import type { Attacked, Cause, HaloEvent, Modifier } from '../events.ts';
import { attackOf, FUMBLE } from '../rules/combat.ts';
import { lengthName } from '../rules/movement.ts';
import { describePower, powerName, powerOf } from '../rules/powers.ts';
import { characterOf, isWounded, typeOf, type Firefight } from '../state.ts';

type EventOf<Type extends HaloEvent['type']> = Extract<HaloEvent, { type: Type }>;

export function describeModifier({ label, change, rule }: Modifier): string {
  return `${signed(change)} Attack ${label} (${rule}).`;
}

export function narrate(event: HaloEvent, fight: Firefight): LogLine | null {
  switch (event.type) {
    case 'initiative':
      return initiative(fight, event);
    case 'phase-began':
      return { text: `A phase begins for ${sideName(fight, event.side)}.`, rules: ['HT-2'] };
    case 'pushed':
      return about(event.unit, `${event.giver} gives up its activation to push ${event.unit}.`, 'HT-16');
    case 'moved':
      return moved(fight, event);
    case 'halted':
      return about(event.unit, `${event.unit} finds its way barred now, and stays where it is.`, 'HT-35');
    case 'door-opened':
      return about(event.unit, `${event.unit} opens door ${event.door}.`, 'HT-13');
    case 'door-closed':
      return { text: `Door ${event.door} slides shut.`, rules: ['HT-13'] };
    case 'attacked':
      return attacked(fight, event);
    case 'damaged':
      return damaged(fight, event);
    case 'knocked-back':
      return knockedBack(fight, event);
    case 'token-given':
      return tokenGiven(fight, event);
    case 'power-used':
      return powerUsed(fight, event);
    case 'activated':
      return event.passed ? about(event.unit, `${event.unit} does nothing.`, 'HT-14') : null;
    case 'round-ended': {
      const shields = fight.setting.rules.shieldsHold ? '' : ' and shields recharge';
      return { text: `Tokens are cleared${shields}. Round ${fight.round} begins.`, rules: ['HT-4'] };
    }
    case 'ended':
      return narrateEnding(fight, event, 'HT-24');
  }
}

function about(unit: string, text: string, ...rules: string[]): LogLine {
  return { text, unit, rules };
}

function initiative(fight: Firefight, { winner, throws }: EventOf<'initiative'>): LogLine {
  const shown = (dice: number[], side: number) => `${fight.sides[side]?.name ?? ''} ${dice.join(' + ')} = ${sum(dice)}`;
  return {
    text: `The initiative goes to ${sideName(fight, winner)}.`,
    working: throws.map((both) => both.map(shown).join(' against ')),
    rules: ['HT-1'],
  };
}

function moved(fight: Firefight, { unit, path, length, run }: EventOf<'moved'>): LogLine {
  const end = placeInWords(fight.setting.board.grid, characterOf(fight, unit).at);
  const text = `${unit} ${run ? 'runs' : 'moves'} ${lengthName(fight, length)} to ${end}.`;
  return { ...about(unit, text, run ? 'HT-6' : 'HT-5'), motion: { kind: 'move', points: path } };
}

function attacked(fight: Firefight, event: Attacked): LogLine {
  const { unit, targets, power, modifiers, at } = event;
  const hit = targets.filter((target) => target.hit).map((target) => target.unit);
  const missed = targets.filter((target) => !target.hit).map((target) => target.unit);
  const outcomes = [hit.length > 0 && `hits ${listWords(hit)}`, missed.length > 0 && `misses ${listWords(missed)}`];
  const outcome = outcomes.filter(Boolean).join(', and ') || 'catches nobody';
  const fires = event.further ? 'fires again, for its doubles,' : 'fires';
  const text =
    event.with === 'grenade'
      ? `${unit} throws a grenade at ${placeInWords(fight.setting.board.grid, at)}. It ${outcome}.`
      : `${unit} ${power === null ? fires : `uses ${powerName(fight, power)}`} and ${outcome}.`;
  const own = { attack: 'HT-7', grenade: 'HT-22', power: 'HT-15' }[event.with];
  const cover = targets.some((target) => target.cover > 0) ? ['HT-21'] : [];
  const abilities = [...(event.lender === undefined ? [] : ['HT-37']), ...(event.further ? ['HT-38'] : [])];
  return {
    ...about(unit, text, own, 'HT-20', ...new Set(modifiers.map(({ rule }) => rule)), ...cover, ...abilities),
    working: targets.length > 0 ? working(event) : [],
    motion: { kind: hit.length > 0 ? 'hit' : 'miss', points: [characterOf(fight, unit).at, at] },
  };
}

function working(event: Attacked): string[] {
  const roll = sum(event.dice);
  const natural = roll === FUMBLE ? ': a natural 2 always misses' : roll === 12 ? ': a natural 12 always hits' : '';
  return [
    `Rolled ${event.dice.join(' + ')} = ${roll}${natural}.`,
    `Attack ${event.attack}${event.lender === undefined ? '' : `, which is that of ${event.lender}`}.`,
    ...event.modifiers.map(describeModifier),
    ...event.targets.map(({ unit, defense, cover, hit }) => {
      const needed = cover > 0 ? `${defense} + ${cover} for cover` : defense;
      return `${roll + attackOf(event)} against the Defense of ${unit}, ${needed}: ${hit ? 'a hit' : 'a miss'}.`;
    }),
  ];
}

const CAUSES: Record<Cause, [words: string, rule: string]> = {
  attack: ['', 'HT-20'],
  critical: [' from a natural 12', 'HT-20'],
  fumble: [' from its own natural 2', 'HT-20'],
  collision: [' from the collision', 'HT-23'],
  pushing: [' from pushing', 'HT-17'],
};

function damaged(fight: Firefight, { unit, damage, soaked, cause }: EventOf<'damaged'>): LogLine {
  const character = characterOf(fight, unit);
  const [words, rule] = CAUSES[cause];
  if (damage === 0) return about(unit, `The shield of ${unit} soaks up all ${soaked} damage${words}.`, rule, 'HT-33');
  const shield = soaked > 0 ? `, after its shield soaks up ${soaked},` : '';
  const left = `has ${character.health} of ${typeOf(fight, character).health} Health left`;
  const state = character.health === 0 ? 'is knocked out' : left + (isWounded(fight, character) ? ': wounded' : '');
  const rules = soaked > 0 ? [rule, 'HT-33', 'HT-19'] : [rule, 'HT-19'];
  return about(unit, `${unit} takes ${damage} damage${words}${shield} and ${state}.`, ...rules);
}

function knockedBack(fight: Firefight, { unit, from, to, stopped }: EventOf<'knocked-back'>): LogLine {
  const text = `${unit} is knocked back${stopped ? ' into an obstacle, and stops at' : ' to'} ${placeInWords(fight.setting.board.grid, to)}.`;
  return { ...about(unit, text, 'HT-23'), motion: { kind: 'move', points: [from, to] } };
}

function tokenGiven(fight: Firefight, { unit }: EventOf<'token-given'>): LogLine {
  return characterOf(fight, unit).tokens === 1
    ? about(unit, `${unit} is given an action token, and loses its activation.`, 'HT-27')
    : about(unit, `${unit} is given a second action token.`, 'HT-17');
}

function powerUsed(fight: Firefight, { unit, power, target, free, healed, shield }: EventOf<'power-used'>): LogLine {
  const effects = [
    `${unit} uses ${powerName(fight, power)}${target === unit ? '' : ` on ${target}`}.`,
    healed > 0 && `${target} regains ${healed} Health.`,
    shield > 0 && `The shield of ${target} is restored.`,
  ];
  return {
    ...about(unit, effects.filter(Boolean).join(' '), free ? 'HT-3' : 'HT-14', 'HT-34'),
    working: [`${powerName(fight, power)}: ${describePower(powerOf(fight, power))}.`],
  };
}
