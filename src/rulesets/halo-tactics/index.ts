import type { Skirmish } from '../../kernel/index.ts';
import { commanderOf } from '../../skirmish/index.ts';
import { apply } from './apply.ts';
import { appraise } from './bot/appraisal.ts';
import { candidates } from './bot/candidates.ts';
import { CATALOGUE } from './catalogue.ts';
import { check } from './check.ts';
import { COMMAND_TYPES, commandSchema } from './commands.ts';
import { caution } from './display/cautions.ts';
import { footprint } from './display/footprint.ts';
import { narrate } from './display/narration.ts';
import { parse } from './display/notation.ts';
import { odds, preview } from './display/odds.ts';
import { PRIMER } from './display/primer.ts';
import { narrow, prompt } from './display/prompt.ts';
import { scene, units } from './display/scene.ts';
import { threat } from './display/threat.ts';
import { TERRAIN_CARDS, TYPE_CARDS, typeCards, typesOnOffer } from './display/type-cards.ts';
import { write } from './display/writing.ts';
import type { HaloTypes } from './events.ts';
import { execute } from './execute.ts';
import { PROTOCOL } from './protocol.ts';
import { throwAgain } from './recorded-dice.ts';
import { open } from './rules/phases.ts';
import { sees } from './rules/sight.ts';
import { score } from './rules/victory.ts';
import { fileSchema, readScenario } from './scenario.ts';
import { characterOf, copyFight, setup, stanceOf } from './state.ts';

export const haloTactics: Skirmish<HaloTypes> = {
  id: 'halo-tactics',
  title: 'Halo Tactics',
  version: 1,
  rules: CATALOGUE,
  dicePerUnit: false,
  fileSchema,
  commandSchema,
  commandTypes: COMMAND_TYPES,
  primer: PRIMER,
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
  throwAgain,
  toAct: PROTOCOL.toAct,

  // Nothing is secret, so every seat knows the state itself.
  view: (fight) => fight,
  project: (event) => [event],
  follow: apply,
  imagine: copyFight,

  parse,
  write,
  commander: (view, command) => commanderOf(PROTOCOL, view, command),
  prompt,
  narrow,
  preview,
  threat,
  caution,
  footprint,
  sees: (fight, unit, to) => sees(fight, stanceOf(characterOf(fight, unit)), to),
  odds,
  units,
  scene,
  narrate,

  candidates,
  appraise,
  score,
};
