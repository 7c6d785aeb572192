import { InputError, matchWord, unknownWord, type DataPath, type Ruleset } from '../kernel/index.ts';
import { arcOfFire } from './arc-of-fire/index.ts';
import { dustTactics } from './dust-tactics/index.ts';
import { haloTactics } from './halo-tactics/index.ts';
import { metaCampaign } from './meta-campaign/index.ts';

/** Every game that Sandtable referees. */
export const rulesets: readonly Ruleset[] = [metaCampaign, dustTactics, arcOfFire, haloTactics];

/** The ruleset with an id. Throws, with the nearest one, if there is none. */
export function rulesetNamed(name: string, path: DataPath = []): Ruleset {
  const ids = rulesets.map(({ id }) => id);
  const ruleset = rulesets.find(({ id }) => id === matchWord(name, ids));
  if (!ruleset) throw new InputError(unknownWord('ruleset', name, ids), path);
  return ruleset;
}
