import type { Skirmish } from '../../kernel/index.ts';
import { appraise } from './appraise.ts';
import { candidates } from './candidates.ts';
import { TERRAIN_CARDS, TYPE_CARDS, typeCards, typesOnOffer } from './cards.ts';
import { COMMAND_TYPES, commandSchema } from './commands.ts';
import { apply, type HaloTypes } from './events.ts';
import { narrate } from './narrate.ts';
import { parse } from './notation.ts';
import { odds, preview } from './odds.ts';
import { open } from './phases.ts';
import { narrow, prompt } from './prompt.ts';
import { check, commander, execute } from './referee.ts';
import { RULES } from './rules.ts';
import { fileSchema, readScenario } from './scenario.ts';
import { scene, units } from './scene.ts';
import { sees } from './sight.ts';
import { characterOf, copyFight, setup, stanceOf } from './state.ts';
import { score } from './victory.ts';
import { write } from './writing.ts';

export const haloTactics: Skirmish<HaloTypes> = {
  id: 'halo-tactics',
  title: 'Halo Tactics',
  version: 1,
  rules: RULES,
  dicePerUnit: false,
  fileSchema,
  commandSchema,
  commandTypes: COMMAND_TYPES,
  unitTypes: TYPE_CARDS,
  typesOnOffer,
  typesInPlay: ({ setting }) => typeCards(setting),
  terrainKinds: TERRAIN_CARDS,

  readScenario,
  terms: (scenario) => scenario,
  setup,
  open,
  check,
  execute,
  apply,
  toAct: (fight) => (fight.result ? null : fight.side),

  // Nothing is secret, so every seat knows the state itself.
  view: (fight) => fight,
  project: (event) => [event],
  follow: apply,
  imagine: copyFight,

  parse,
  write,
  commander,
  prompt,
  narrow,
  preview,
  sees: (fight, unit, to) => sees(fight, stanceOf(characterOf(fight, unit)), to),
  odds,
  units,
  scene,
  narrate,

  candidates,
  appraise,
  score,
};
