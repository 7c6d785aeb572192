import type { Skirmish } from '../../kernel/index.ts';
import { commanderOf } from '../../skirmish/index.ts';
import { apply } from './apply.ts';
import { appraise, score } from './bot/appraisal.ts';
import { candidates } from './bot/candidates.ts';
import { favourite } from './bot/favourite.ts';
import { imagine } from './bot/imagine.ts';
import { CATALOGUE } from './catalogue.ts';
import { check } from './check.ts';
import { COMMAND_TYPES, commandSchema } from './commands.ts';
import { narrate } from './display/narration.ts';
import { parse, write } from './display/notation.ts';
import { odds, preview } from './display/odds.ts';
import { PRIMER } from './display/primer.ts';
import { prompt } from './display/prompt.ts';
import { scene } from './display/scene.ts';
import { units } from './display/summary.ts';
import { switchesOf } from './display/switches.ts';
import { threat } from './display/threat.ts';
import { terrainKinds, typeCards, typesOnOffer, unitTypes } from './display/type-cards.ts';
import { warnings } from './display/warnings.ts';
import type { ArcTypes } from './events.ts';
import { execute } from './execute.ts';
import { PROTOCOL } from './protocol.ts';
import { throwAgain } from './recorded-dice.ts';
import { open } from './rules/deck.ts';
import { follow, project, reveals, view } from './rules/secrecy.ts';
import { sees } from './rules/sight.ts';
import { fileSchema, readScenario, setup } from './scenario.ts';

export const arcOfFire: Skirmish<ArcTypes> = {
  id: 'arc-of-fire',
  title: 'Arc of Fire',
  version: 2,
  rules: CATALOGUE,
  dicePerUnit: false,
  fileSchema,
  commandSchema,
  commandTypes: COMMAND_TYPES,
  primer: PRIMER,
  unitTypes,
  typesOnOffer,
  typesInPlay: ({ setting }) => typeCards(setting),
  terrainKinds,
  readScenario,
  roundName: PROTOCOL.roundName,
  terms: ({ setting }) => setting.terms,
  switches: ({ setting }) => switchesOf(setting),
  warnings,
  setup,
  open,
  check,
  execute,
  apply,
  throwAgain,
  view,
  project,
  follow,
  reveals,
  toAct: PROTOCOL.toAct,
  prompt,
  units,
  scene,
  narrate,
  odds,
  preview,
  threat,
  sees,
  lapse: ({ ask }) => ask && { type: 'react', unit: ask.unit, fire: true },
  parse,
  write,
  commander: (view, command) => commanderOf(PROTOCOL, view, command),
  candidates,
  appraise,
  shortcut: { candidates, appraise, favourite },
  score,
  imagine,
};
