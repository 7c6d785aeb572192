import type { Skirmish } from '../../kernel/index.ts';
import { check, execute } from './activation.ts';
import { apply } from './apply.ts';
import { appraise } from './appraisal.ts';
import { candidates } from './candidates.ts';
import { typesInPlay, typesOnOffer, unitTypes } from './cards.ts';
import { rules } from './catalogue.ts';
import { COMMAND_TYPES, commandSchema } from './commands.ts';
import type { DustTypes } from './events.ts';
import { narrate } from './narration.ts';
import { commander, parse, write } from './notation.ts';
import { odds, preview } from './odds.ts';
import { narrow, prompt } from './prompt.ts';
import { open } from './rounds.ts';
import { copyBattle, fileSchema, readScenario, setup } from './scenario.ts';
import { scene, units } from './scene.ts';
import { seesPoint } from './sight.ts';
import { TERRAIN } from './terrain.ts';
import { score } from './victory.ts';

export const dustTactics: Skirmish<DustTypes> = {
  id: 'dust-tactics',
  title: 'Dust Tactics',
  version: 1,
  rules,
  dicePerUnit: false,
  fileSchema,
  commandSchema,
  commandTypes: COMMAND_TYPES,
  unitTypes,
  typesOnOffer,
  typesInPlay,
  terrainKinds: TERRAIN.map(({ id, look, effect }) => ({ id, look, effect })),

  readScenario,
  terms: ({ terms }) => terms,
  setup,
  open,
  check,
  execute,
  apply,

  view: (battle) => battle,
  project: (event) => [event],
  follow: apply,
  toAct: (battle) => (battle.result ? null : battle.toAct),

  parse,
  write,
  commander,
  prompt,
  narrow,
  preview,
  sees: seesPoint,
  odds,
  units,
  scene,
  narrate,

  candidates,
  appraise,
  score,
  imagine: copyBattle,
};
