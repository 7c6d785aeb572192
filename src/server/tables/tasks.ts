import { z } from 'zod';
import { botNamed, BUDGETS, emptyTally, simulate, type Match, type Tally } from '../../bots/index.ts';
import { DataFile } from '../../formats/document.ts';
import { openGame } from '../../formats/game-file.ts';
import { placeIn, type Fought } from '../../formats/series.ts';
import {
  InputError,
  isSkirmish,
  SPECTATOR,
  Stream,
  type Game,
  type GameTypes,
  type Picture,
  type Skirmish,
} from '../../kernel/index.ts';
import { seriesSchema } from '../../kernel/series.ts';
import { bundledPath, bundledScenarios } from '../../platform/bundled.ts';
import { readText } from '../../platform/files.ts';
import { loadGame, randomSeed } from '../../platform/load.ts';
import { sceneThumbnail } from '../../platform/png.ts';
import { nextBattle } from '../../platform/series.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import type { Level, ListedSkirmish } from '../api/index.ts';
import { embedded } from '../campaigns/tasks.ts';
import { readSource, type Source } from '../source.ts';
import type { StoredPicture } from '../storage/pictures.ts';
import { saveOf, storedGame, type StoredGame } from '../storage/stored-game.ts';
import { skirmishNamed } from './open.ts';

// What workers do for tables.

/** The share of its decisions that the easy bot makes at random. */
const BLUNDERS = 0.4;
const THUMBNAIL_PIXELS = 640;

function chooseCommand(decision: {
  ruleset: string;
  view: GameTypes['view'];
  side: string;
  level: Level;
  seed: string;
}): GameTypes['command'] {
  const { ruleset, view, side, level, seed } = decision;
  const random = new Stream(seed);
  const blunders = level === 'easy' && random.fraction() < BLUNDERS;
  const bot = botNamed(blunders ? 'random' : level === 'hard' ? 'search' : 'greedy');
  return bot(skirmishNamed(ruleset), view, side, random, BUDGETS.table);
}

function skirmishOf({ ruleset }: Game): Skirmish {
  if (!isSkirmish(ruleset)) throw new InputError(`This is a game of ${ruleset.title}, not a skirmish.`);
  return ruleset;
}

function prepareTable(source: Source) {
  return readSource(source, (game, pictures) => {
    const ruleset = skirmishOf(game);
    const { sides, board } = ruleset.scene(game.state);
    return {
      stored: storedGame(game.save()),
      sides,
      briefing: ruleset.terms(game.scenario).briefing,
      pictures: pictures.filter(({ hash }) => hash === board.picture?.hash),
    };
  });
}

async function prepareSequel(fought: Fought) {
  const file = await nextBattle(fought);
  if (!file) return null;
  const game = openGame(file, { seed: randomSeed() });
  const { sides, briefing } = skirmishOf(game).terms(game.scenario);
  return { stored: storedGame(game.save()), sides, briefing };
}

function writeTable({ stored, pictures }: { stored: StoredGame; pictures: StoredPicture[] }): string {
  return `${JSON.stringify({ ...saveOf(stored), pictures: embedded(pictures) })}\n`;
}

const cardSchema = z.object({
  briefing: z.string().default(''),
  teaching: z.boolean().default(false),
  series: seriesSchema.optional(),
  units: z.array(z.unknown()).transform(({ length }) => length),
});

/** Lessons first, and then from the smallest battle up. */
async function listSkirmishes(): Promise<ListedSkirmish[]> {
  const skirmishes = (await bundledScenarios()).filter(({ ruleset }) => isSkirmish(rulesetNamed(ruleset)));
  const cards = skirmishes.map(async (scenario) => {
    const { data } = new DataFile(scenario.name, await readText(bundledPath(scenario.name)));
    const { series, ...card } = cardSchema.parse(data);
    const game = rulesetNamed(scenario.ruleset).title;
    return { ...scenario, game, ...card, ...(series && { series: placeIn(series, scenario.title) }) };
  });
  return (await Promise.all(cards)).sort((a, b) => Number(b.teaching) - Number(a.teaching) || a.units - b.units);
}

async function drawSkirmish(name: string): Promise<Uint8Array> {
  const game = await loadGame(bundledPath(name));
  const scene = game.ruleset.scene(game.view(SPECTATOR));
  return sceneThumbnail(scene, THUMBNAIL_PIXELS);
}

/** A match as it travels between threads. */
type SentMatch = Omit<Match, 'ruleset'> & { ruleset: string };

const received = (match: SentMatch): Match => ({ ...match, ruleset: skirmishNamed(match.ruleset) });

function prepareMatch(source: Source) {
  return readSource(source, (game) => {
    const { scenario, state, commitment: seed, pictures } = game;
    const bots = Object.fromEntries(state.sides.map(({ id }) => [id, 'greedy']));
    const match: SentMatch = { ruleset: skirmishOf(game).id, scenario, seed, bots, detailed: true };
    if (state.result) throw new InputError('This saved game is over, so there is nothing left for bots to play.');
    if (game.rounds.some(({ entries }) => entries.some(({ command }) => command))) match.position = state;
    return { match, tally: emptyTally(received(match)), pictures };
  });
}

function playBatch({ match, games, first }: { match: SentMatch; games: number; first: number }): Tally {
  return simulate(received(match), games, first);
}

async function writeBalance(run: {
  match: SentMatch;
  tally: Tally;
  pictures: Record<string, Picture>;
}): Promise<string> {
  const { balancePage } = await import('../../platform/balance/page.ts');
  return balancePage(received(run.match), run.tally, run.pictures);
}

export const tableTasks = {
  chooseCommand,
  prepareTable,
  prepareSequel,
  writeTable,
  listSkirmishes,
  drawSkirmish,
  prepareMatch,
  playBatch,
  writeBalance,
};
