import { distance } from '../../../geometry/index.ts';
import {
  andThen,
  certain,
  counted,
  die,
  isRefusal,
  mapChances,
  matchWord,
  must,
  refuse,
  unknownWord,
  type Chances,
  type Odds,
  type OddsQuery,
  type Refusal,
} from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { perObject } from '../../../kernel/memo.ts';
import { signed } from '../../../kernel/phrases.ts';
import type { Command } from '../commands.ts';
import type { Rules } from '../data.ts';
import type { Modifier } from '../events.ts';
import { aim, armsAgainst, modifierOf, showInches, weaponName, whyNoShot, type Shot } from '../rules/aiming.ts';
import { effectOf, FATAL, shotsOf, testFor, woundsAfter } from '../rules/firing.ts';
import { moraleDie, passes } from '../rules/morale.ts';
import { mayReact } from '../rules/opportunity.ts';
import { findFigure, isFit, isHard, leaderOf, ownerOf, placeOf, unitNamed } from '../state.ts';
import type { Battle, Figure, Unit } from '../state.ts';

/** The chance of each thing that a shot can newly do to its target. */
interface Harm {
  nothing: number;
  broken: number;
  wounded: number;
  both: number;
  out: number;
}

/** Supposes that the target ends with so many wounds, which settles the die that all of its tests are taken on. */
function chancesOfBreaking(rules: Rules, shot: Shot, shift: number, wounds: number): Chances<boolean> {
  const { target } = shot;
  const faces = moraleDie(rules, wounds > 0);
  // Wounds and nerve in one number, so that equal outcomes merge: twice the wounds, and one more if a test has failed.
  let tally = certain(2 * Number(target.wounded));
  const effects = mapChances(die(rules.fireDie), (roll) => effectOf(rules, roll + shift));
  for (let rolled = 0; rolled < shot.dice; rolled++) {
    tally = andThen(tally, (sum) =>
      andThen(effects, (effect) => {
        const modifier = testFor(rules, effect);
        if (modifier === null || target.broken) return certain(2 * woundsAfter(sum >> 1, effect) + (sum & 1));
        return mapChances(die(faces), (roll) => (passes(faces, roll, modifier, target.morale) ? sum : sum | 1));
      }),
    );
  }
  return new Map([false, true].map((broken) => [broken, tally.get(2 * wounds + Number(broken)) ?? 0]));
}

function workOutHarm(rules: Rules, shot: Shot, shift: number): Harm {
  const split = (wounds: number) => [...chancesOfBreaking(rules, shot, shift, wounds).values()];
  const [nothing = 0, broken = 0] = split(Number(shot.target.wounded));
  const [wounded = 0, both = 0] = shot.target.wounded ? [] : split(1);
  return { nothing, broken, wounded, both, out: sum(split(FATAL)) };
}

const remembered = perObject<Rules, Map<number, Harm>>(() => new Map());

export function harmOf(battle: Battle, shot: Shot, working?: Modifier[]): Harm {
  const { rules } = battle.setting;
  const known = remembered(rules);
  const { morale, wounded, broken } = shot.target;
  const need = shot.factor - modifierOf(battle, shot, working);
  const key = ((need * 128 + shot.dice) * 16 + morale) * 4 + Number(wounded) * 2 + Number(broken);
  let harm = known.get(key);
  if (!harm) known.set(key, (harm = workOutHarm(rules, shot, -need)));
  return harm;
}

export const showModifier = ({ reason, change }: Modifier) => `${signed(change)} ${reason}`;

function oddsOf(battle: Battle, shot: Shot): Odds {
  const { firer, target, enemy } = shot;
  const modifiers: Modifier[] = [];
  const harm = harmOf(battle, shot, modifiers);
  const [wounded, out] = isHard(battle, enemy) ? ['disabled', 'destroyed'] : ['wounded', 'out'];
  const away = showInches(distance(placeOf(firer), placeOf(target)));
  return {
    outcomes: [
      { result: 'nothing', p: harm.nothing },
      { result: 'broken', p: harm.broken },
      { result: wounded, p: harm.wounded },
      { result: `${wounded} and broken`, p: harm.both },
      { result: out, p: harm.out },
    ].filter(({ p }) => p > 0),
    notes: [
      `${firer.id} at ${target.id}, ${away} away`,
      `${weaponName(battle, shot.weapon)}: ${counted(shot.dice, 'die', 'dice')} against a factor of ${shot.factor}`,
      ...modifiers.map(showModifier),
      `Morale ${target.morale}${target.wounded ? `, ${wounded}` : ''}${target.broken ? ', Broken' : ''}`,
    ],
  };
}

/** A figure by its id. A unit's id means its first fit figure. */
function figureFor(battle: Battle, id: string): { unit: Unit; figure: Figure } | Refusal {
  const unit = ownerOf(battle, id);
  const ids = () => battle.units.flatMap(({ id, figures }) => [id, ...figures.map((figure) => figure.id)]);
  if (!unit) return refuse('AF-34', unknownWord('unit or figure', id, ids()));
  const figure = findFigure(unit, id) ?? unit.figures.find(isFit) ?? leaderOf(unit);
  return figure && !figure.out ? { unit, figure } : refuse('AF-7', `${id} is out of the game.`);
}

/** One figure's fire at one figure, where they stand, whoever's card it is. */
export function odds(battle: Battle, query: OddsQuery): Odds | Refusal {
  const attacker = figureFor(battle, query.attacker);
  if (isRefusal(attacker)) return attacker;
  const target = figureFor(battle, query.target);
  if (isRefusal(target)) return target;
  if (query.manner !== undefined) return refuse('AF-6', 'Arc of Fire has only one manner of firing.');
  if (attacker.unit.side === target.unit.side) return refuse('AF-15', `${target.unit.id} is not an enemy.`);

  const weapon = query.weapon && (matchWord(query.weapon, attacker.figure.weapons) ?? query.weapon);
  const arms = armsAgainst(battle, attacker.figure, target.unit, weapon);
  if (isRefusal(arms)) return arms;
  const hidden = [attacker, target].find(({ figure }) => !figure.at);
  if (hidden) return refuse('AF-15', `${hidden.unit.id} has not been spotted.`);
  const shot = aim(battle, attacker.unit, attacker.figure, target.unit, target.figure, weapon);
  return shot ? oddsOf(battle, shot) : whyNoShot(battle, attacker.figure, target.unit, target.figure, weapon);
}

export function preview(battle: Battle, command: Command): { target: string; odds: Odds }[] {
  const shots = () => {
    if (command.type !== 'react') {
      const fires = command.type === 'fire' || command.type === 'volley';
      return fires ? shotsOf(battle, unitNamed(battle, command.unit), command) : [];
    }
    if (!command.fire || !battle.ask) return [];
    const unit = unitNamed(battle, command.unit);
    const enemy = must(ownerOf(battle, battle.ask.figure));
    const target = must(findFigure(enemy, battle.ask.figure));
    return unit.figures
      .filter((figure) => mayReact(unit, figure))
      .flatMap((firer) => aim(battle, unit, firer, enemy, target) ?? []);
  };
  return shots().map((shot) => ({ target: shot.target.id, odds: oddsOf(battle, shot) }));
}
