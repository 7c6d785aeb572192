import { join } from 'node:path';
import type { Command } from 'commander';
import type { Period } from '../../campaign/channel/index.ts';
import { roundOf, type Reading, type ReadNote } from '../../campaign/reader/index.ts';
import { roundReport, type ReportOptions } from '../../campaign/report/index.ts';
import { withStaffOrders } from '../../campaign/staff/index.ts';
import { InputError, listWords, REFEREE, type Seat } from '../../kernel/index.ts';
import { DISPATCHES_FOLDER, HEADLINE_FILE } from '../../platform/dispatch-files.ts';
import { refuseToOverwrite } from '../../platform/files.ts';
import { saveGame } from '../../platform/load.ts';
import {
  areFriends,
  isCampaign,
  unitNamed,
  type CampaignGame,
  type OrderNote,
} from '../../rulesets/meta-campaign/index.ts';
import { exportedAmendments, exportedWith } from '../../server/campaigns/pending.ts';
import { openWithOptions, seatNamed, withGameOptions, type GameOptions } from '../game-options.ts';
import { GmFile, reportRefusal, type GmPart, type Refused } from '../gm-file.ts';
import { print, progress } from '../output.ts';
import { positionJson } from '../position.ts';
import { noteJson, queryJson, readOrderFiles, withPeriodOptions } from '../read-orders.ts';
import { copiesOf, ReportFolder, type Copy } from '../report-folder.ts';
import { roundText } from '../round-text.ts';

interface ResolveOptions extends GameOptions, Period {
  output?: string;
  report?: string;
  animation?: boolean;
  gm?: string;
  seat?: string;
}

export function resolveCommand(command: Command): void {
  command
    .argument('<game>')
    .argument('[files...]', "the round's orders; - is standard input. By default, those that the scenario carries")
    .option('-o, --output <next>', 'save the game, to go on from in the next round')
    .option('--report <folder>', "write the GM's report and maps, and each side's fogged copy and dispatches")
    .option('--animation', "with --report, add a GIF of the round to each side's folder")
    .option('--gm <file>', "a YAML file of the GM's edits, overrules and interludes")
    .option('--seat <side>', 'print the outcome as this side knows it, and read pictures on its map');
  withGameOptions(withPeriodOptions(command)).action(resolve);
}

async function resolve(source: string, files: string[], options: ResolveOptions): Promise<void> {
  const { game, entered } = await openWithOptions(source, options);
  if (!isCampaign(game)) {
    throw new InputError(
      `Only a campaign has rounds to resolve. This is a game of ${game.ruleset.title}: use "sandtable play".`,
    );
  }
  const viewer = seatNamed(game, options.seat);
  const copies = copiesOf(game, options.report);
  if (options.animation && copies.length === 0)
    throw new InputError('--animation needs --report, to say where it goes.');
  const inputs = [source, ...files, ...(options.gm === undefined ? [] : [options.gm])];
  if (inputs.filter((input) => input === '-').length > 1) throw new InputError('Only one file can be standard input.');
  if (options.output !== undefined) await refuseToOverwrite(options.output, inputs);

  const gm: GmPart | Refused = options.gm === undefined ? {} : (await GmFile.read(options.gm, game)).prepareRound(game);
  if ('reason' in gm) {
    reportRefusal(options, gm);
    return;
  }
  const reading = await readOrderFiles(game, files, options);
  const dice = game.diceKey();
  const command = {
    type: 'resolve',
    ...roundOf(reading),
    warnings: reading.warnings.map(bareNote),
    ...exportedAmendments(game),
    ...gm,
  } as const;
  const played = game.play(REFEREE, withStaffOrders(game.state, command, exportedWith(game)?.stances), entered);
  if (!played.ok) {
    reportRefusal(options, { ...played.refusal, line: null });
    return;
  }

  const replayOf = (seat: Seat) => game.replay(seat, { round: dice.round, entries: 0 });
  const reportOptions: ReportOptions = {
    dice,
    entered: game.rounds.at(-2)?.entries.some((entry) => entry.entered !== undefined),
    strays: reading.problems.filter(({ unit }) => unit === null),
  };
  const { pictures } = game;
  const folder = new ReportFolder(copies, replayOf, { ...reportOptions, pictures, animation: options.animation });
  await folder.protect(inputs, options.output);
  if (options.output !== undefined) await saveGame(game, options.output);
  await folder.write();

  const replay = replayOf(viewer);
  const known = notesFor(game, viewer, reading);
  const notes = {
    problems: known.problems.map(noteJson),
    warnings: known.warnings.map(noteJson),
    queries: known.queries.map(queryJson),
  };
  const advice = whatNext(game, options, copies);
  print(options, { ...positionJson(game, viewer, replay.seen), ...notes }, () => {
    const text = roundText(roundReport(replay, reportOptions), known);
    return viewer === REFEREE ? `${text}\n\n${advice}` : text;
  });
  // The advice may hold the seed, which is not for a side's eyes.
  if (viewer !== REFEREE && !options.json) progress(advice);
}

/** A side is told only of its own and its allies' orders. A note that is tied to no unit is the GM's. */
function notesFor(
  { state }: CampaignGame,
  seat: Seat,
  reading: Reading,
): Pick<Reading, 'problems' | 'warnings' | 'queries'> {
  if (seat === REFEREE) return reading;
  const ours = ({ unit }: Pick<ReadNote, 'unit'>) => {
    const side = unitNamed(state, unit ?? undefined)?.side;
    return side !== undefined && areFriends(state, side, seat);
  };
  return {
    problems: reading.problems.filter(ours),
    warnings: reading.warnings.filter(ours),
    queries: reading.queries.filter(ours),
  };
}

const bareNote = ({ unit, rule, reason }: OrderNote): OrderNote => ({ unit, rule, reason });

function whatNext(game: CampaignGame, { output, seed }: ResolveOptions, [gm, ...sides]: Copy[]): string {
  const lines = gm
    ? [
        `The GM's report is ${join(gm.folder, 'report.html')}, with report.md and the maps beside it.`,
        `Post only a side's own copy: ${listWords(
          sides.map(({ folder }) => folder),
          'or',
        )}.`,
        `There, ${HEADLINE_FILE} is for the whole side, and ${DISPATCHES_FOLDER} has each battlegroup's messages and maps.`,
      ]
    : ['For the report and the maps, add --report FOLDER.'];
  lines.push(
    output === undefined
      ? 'The new position was not saved. To keep it, add -o next.json.'
      : `Round ${game.state.round} is open in ${output}.`,
  );
  // From the second round on, the saved game has the seed.
  if (seed === undefined && game.rounds.length === 2) {
    lines.push(`To get the same dice again, add this, and keep it secret: --seed ${game.save().seed}`);
  }
  return lines.join('\n');
}
