import type { Command } from 'commander';
import { foughtIn, nextName } from '../../formats/series.ts';
import { InputError, isSkirmish, narrateReplay, type Bookmark, type Game } from '../../kernel/index.ts';
import { capitalised, roundWord } from '../../kernel/phrases.ts';
import { readText, refuseToOverwrite } from '../../platform/files.ts';
import { saveGame } from '../../platform/load.ts';
import { openWithOptions, seatNamed, withGameOptions, type GameOptions } from '../game-options.ts';
import { describeRefusal, EXIT, print, progress } from '../output.ts';
import { describeLog, playScript, type Match } from '../play/match.ts';
import { playAtTerminal } from '../play/terminal.ts';
import { describeResult, positionJson, unitTable } from '../position.ts';

interface PlayOptions extends GameOptions {
  script?: string;
  output?: string;
  seat?: string;
}

export function playCommand(command: Command): void {
  command
    .argument('<game>')
    .option('--script <file>', 'commands in short notation, one a line; - is standard input')
    .option('-o, --output <next>', 'save the game here afterwards')
    .option('--seat <side>', "report a script's outcome as this side knows it");
  withGameOptions(command).action(play);
}

async function play(source: string, options: PlayOptions): Promise<void> {
  const script = options.script ?? (process.stdin.isTTY && !options.json ? undefined : '-');
  if (source === '-' && (script ?? '-') === '-') {
    throw new InputError('The game and the commands cannot both come from standard input. Add --script FILE.');
  }
  const { game, entered } = await openWithOptions(source, options);
  const { ruleset } = game;
  if (!isSkirmish(ruleset)) {
    throw new InputError(`"play" is for skirmishes, and this is a campaign. Use "sandtable resolve" for its rounds.`);
  }
  if (options.output !== undefined) await refuseToOverwrite(options.output, [source, script ?? source]);

  const match = { game, ruleset, entered };
  if (script === undefined) await playAtTerminal(match, { source, output: options.output, since: untold(game) });
  else await playFromScript(match, await readText(script), options);
  const fought = foughtIn(game);
  if (fought && nextName(fought) !== undefined) {
    progress(`The campaign goes on from the saved game: sandtable next ${options.output ?? 'SAVED'} -o NEXT.yaml`);
  }
}

/** Where the events to report begin. In a game that nobody has played yet, the opening is among them. */
function untold(game: Game): Bookmark {
  const begun = game.rounds.some(({ entries }) => entries.some(({ command }) => command));
  return begun ? game.bookmark() : { round: 0, entries: 0 };
}

async function playFromScript(match: Match, script: string, options: PlayOptions): Promise<void> {
  const { game, ruleset } = match;
  const seat = seatNamed(game, options.seat);
  const since = untold(game);
  const refused = playScript(match, script);

  if (refused) process.exitCode = EXIT.refused;
  if (options.output !== undefined) {
    if (!refused) await saveGame(game, options.output);
    progress(refused ? `${options.output} was not written.` : `The game is saved in ${options.output}.`);
  }

  const replay = game.replay(seat, since);
  const position = positionJson(game, seat, replay.seen);
  const units = () => unitTable(position.units, ruleset.scene(replay.after).board.grid);
  const ending = () => {
    if (refused) return `Line ${refused.line}. ${describeRefusal(refused)}`;
    if (position.result) return describeResult(game, replay.after, position.result);
    return `${capitalised(roundWord(ruleset))} ${position.round}. ${ruleset.prompt(replay.after, seat).title}`;
  };
  print(options, refused ? { refused, ...position } : position, () =>
    [describeLog(narrateReplay(ruleset, replay)), units(), ending()].filter(Boolean).join('\n\n'),
  );
}
