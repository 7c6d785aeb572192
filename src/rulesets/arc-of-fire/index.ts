import type { Skirmish } from '../../kernel/index.ts';
import { apply } from './apply.ts';
import { appraise, score } from './appraisal.ts';
import { candidates } from './candidates.ts';
import { CATALOGUE } from './catalogue.ts';
import { check } from './check.ts';
import { COMMAND_TYPES, commandSchema } from './commands.ts';
import { open } from './deck.ts';
import type { ArcTypes } from './events.ts';
import { execute } from './execute.ts';
import { imagine } from './imagine.ts';
import { narrate } from './narration.ts';
import { commander, parse, write } from './notation.ts';
import { odds, preview } from './odds.ts';
import { prompt } from './prompt.ts';
import { terrainKinds, typeCards, typesOnOffer, unitTypes } from './roster.ts';
import { fileSchema, readScenario, setup } from './scenario.ts';
import { scene } from './scene.ts';
import { follow, project, reveals, view } from './secrecy.ts';
import { sees } from './sight.ts';
import { toAct } from './state.ts';
import { units } from './summary.ts';

export const arcOfFire: Skirmish<ArcTypes> = {
  id: 'arc-of-fire',
  title: 'Arc of Fire',
  version: 2,
  rules: CATALOGUE,
  dicePerUnit: false,
  fileSchema,
  commandSchema,
  commandTypes: COMMAND_TYPES,
  unitTypes,
  typesOnOffer,
  typesInPlay: ({ setting }) => typeCards(setting),
  terrainKinds,
  readScenario,
  terms: ({ setting }) => setting.terms,
  setup,
  open,
  check,
  execute,
  apply,
  view,
  project,
  follow,
  reveals,
  toAct,
  prompt,
  units,
  scene,
  narrate,
  odds,
  preview,
  sees,
  lapse: ({ ask }) => ask && { type: 'react', unit: ask.unit, fire: true },
  parse,
  write,
  commander,
  candidates,
  appraise,
  score,
  imagine,
};
