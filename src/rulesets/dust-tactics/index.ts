import type { Skirmish } from '../../kernel/index.ts';
import { commanderOf } from '../../skirmish/index.ts';
import { apply } from './apply.ts';
import { appraise } from './bot/appraisal.ts';
import { score } from './bot/score.ts';
import { candidates } from './bot/candidates.ts';
import { favourite } from './bot/favourite.ts';
import { CATALOGUE } from './catalogue.ts';
import { check } from './check.ts';
import { COMMAND_TYPES, commandSchema } from './commands.ts';
import { narrate } from './display/narration.ts';
import { parse, write } from './display/notation.ts';
import { odds, preview } from './display/odds.ts';
import { PRIMER } from './display/primer.ts';
import { caution, narrow, prompt } from './display/prompt.ts';
import { scene, units } from './display/scene.ts';
import { threat } from './display/threat.ts';
import { typesInPlay, typesOnOffer, unitTypes } from './display/type-cards.ts';
import type { DustTypes } from './events.ts';
import { execute } from './execute.ts';
import { joinable } from './forces.ts';
import { PROTOCOL } from './protocol.ts';
import { open } from './rules/rounds.ts';
import { seesPoint } from './rules/sight.ts';
import { TERRAIN } from './rules/terrain.ts';
import { copyBattle, fileSchema, readScenario, setup } from './scenario.ts';
import { throwAgain } from './recorded-dice.ts';

export const dustTactics: Skirmish<DustTypes> = {
  id: 'dust-tactics',
  title: 'Dust Tactics',
  version: 1,
  rules: CATALOGUE,
  dicePerUnit: false,
  fileSchema,
  commandSchema,
  commandTypes: COMMAND_TYPES,
  primer: PRIMER,
  unitTypes,
  typesOnOffer,
  typesInPlay,
  joinable,
  terrainKinds: TERRAIN.map(({ id, look, effect }) => ({ id, look, effect })),

  readScenario,
  terms: ({ terms }) => terms,
  setup,
  open,
  check,
  execute,
  apply,
  throwAgain,

  view: (battle) => battle,
  project: (event) => [event],
  follow: apply,
  toAct: PROTOCOL.toAct,

  parse,
  write,
  commander: (view, command) => commanderOf(PROTOCOL, view, command),
  prompt,
  narrow,
  preview,
  threat,
  caution,
  sees: seesPoint,
  odds,
  units,
  scene,
  narrate,

  candidates,
  appraise,
  shortcut: { candidates, appraise, favourite },
  score,
  imagine: copyBattle,
};
