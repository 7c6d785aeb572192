import {
  InputError,
  matchWord,
  unknownWord,
  type GameTypes,
  type Odds,
  type OddsQuery,
  type Ruleset,
} from '../kernel/index.ts';
import { table } from './output.ts';

const BAR_WIDTH = 30;

/** The units or figures that two typed names mean, in any letter case. */
export function combatants(ruleset: Ruleset, view: GameTypes['view'], attacker: string, target: string): OddsQuery {
  const names = new Set([...ruleset.units(view), ...ruleset.scene(view).tokens].map(({ id }) => id));
  const named = (typed: string) => {
    const id = names.has(typed) ? typed : matchWord(typed, names);
    // A figure that has left the map has no token, and it is for the ruleset to say why it cannot fight.
    if (id === undefined && !matchWord(typed.replace(/\.\d+$/, ''), names)) {
      throw new InputError(unknownWord('unit', typed, names));
    }
    return id ?? typed;
  };
  return { attacker: named(attacker), target: named(target) };
}

const percent = (p: number) => (p > 0 && p < 0.00005 ? '<0.01%' : `${(p * 100).toFixed(2)}%`).padStart(7);

export function describeOdds({ outcomes, notes }: Odds): string {
  const rows = outcomes.map((outcome) => [
    'damage' in outcome ? `${outcome.damage} damage` : outcome.result,
    percent(outcome.p),
    '█'.repeat(Math.round(outcome.p * BAR_WIDTH)),
  ]);
  const damages = outcomes.filter((outcome) => 'damage' in outcome);
  const mean = damages.reduce((sum, { damage, p }) => sum + damage * p, 0);
  const average = damages.length > 0 ? [`On average, ${mean.toFixed(2)} damage.`] : [];
  return [...notes.map((note) => `  ${note}`), '', table(rows), ...average].join('\n');
}
