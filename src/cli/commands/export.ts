import { Option, type Command } from 'commander';
import { payoutCsv } from '../../campaign/season/index.ts';
import { writeRoster } from '../../formats/roster/index.ts';
import { anchorsAt, writeTabletop, type Anchor } from '../../formats/tabletop/index.ts';
import { labelAt, onMap, type Point } from '../../geometry/index.ts';
import { counted, InputError, LIMITS, listWords, writePlace, type Game } from '../../kernel/index.ts';
import { nameOf, readBytes, refuseToOverwrite, withFile, writeWhole } from '../../platform/files.ts';
import { loadGame } from '../../platform/load.ts';
import { readAs } from '../../platform/misplaced.ts';
import { writeScenario } from '../../platform/scenario-files.ts';
import { campaignFile, isCampaign, type CampaignFile, type CampaignGame } from '../../rulesets/meta-campaign/index.ts';
import { exportedWith } from '../../server/campaigns/pending.ts';
import { JSON_FLAG } from '../game-options.ts';
import { anchorsOf, withAlignOption, type AlignOption } from '../imports/options.ts';
import { mapPicture } from '../imports/pictures.ts';
import { leftOutText } from '../imports/tabletop-text.ts';
import { print, table, type JsonOption } from '../output.ts';
import { PAY_FLAG, seasonOf, unplayedText, type PayOption } from '../season.ts';

interface ExportOptions extends JsonOption, AlignOption, PayOption {
  output?: string;
  roster?: string;
  payout?: string;
  tts?: string;
}

export function exportCommand(command: Command): void {
  command
    .argument('<game>')
    .option('-o, --output <file>', 'the scenario to write or, with --tts, the copy of the save')
    .addOption(new Option('--roster <file>', "write a campaign's units as CSV").conflicts(['output', 'tts']))
    .addOption(
      new Option('--payout <file>', "write a campaign's payout as CSV, a row to a player").conflicts([
        'output',
        'tts',
        'roster',
      ]),
    )
    .option(...PAY_FLAG)
    .option('--tts <save>', 'the save whose tokens are to be moved');
  withAlignOption(command)
    .option(...JSON_FLAG)
    .action(exportGame);
}

async function exportGame(source: string, options: ExportOptions): Promise<void> {
  const { roster, payout, tts } = options;
  const output = roster ?? payout ?? options.output;
  if (output === undefined)
    throw new InputError('Say what to write: -o SCENARIO, --roster FILE, --payout FILE, or --tts SAVE -o COPY.');
  if (options.align && tts === undefined) throw new InputError('--align goes with --tts.');
  if (options.pay && payout === undefined) throw new InputError('--pay goes with --payout.');
  const game = await loadGame(source);
  const inputs = tts === undefined ? [source] : [source, tts];
  await refuseToOverwrite(output, inputs);
  if (tts !== undefined) return moveTokens(game, tts, output, options);
  if (payout !== undefined) return writePayout(game, payout, options);
  if (!isCampaign(game)) {
    throw new InputError(
      `Only a campaign is written as a scenario or a roster, and this is a game of ${game.ruleset.title}.`,
    );
  }

  const file = scenarioOf(game);
  const written = [output];
  if (roster === undefined) {
    const picture = await writeScenario(output, file, { picture: mapPicture(game, file.map.image), inputs });
    if (picture !== null) written.push(picture);
  } else await writeWhole(output, writeRoster(file));
  const units = file.units?.length ?? 0;
  print(
    options,
    { written, units },
    () => `Wrote ${listWords(written)}: ${counted(units, 'unit')} of every side, hidden ones too.`,
  );
}

/** The position, with the briefing and the words that its reader has been taught. */
function scenarioOf(game: CampaignGame): CampaignFile {
  const { state, scenario } = game;
  const { fieldNames, places = [], payout } = exportedWith(game)?.settings ?? { fieldNames: scenario.fieldNames };
  const file = campaignFile(state);
  for (const { name, at } of places) file.map.places = { ...file.map.places, [name]: writePlace(state.board.grid, at) };
  if (Object.keys(fieldNames).length > 0) file.fieldNames = fieldNames;
  const points = lineUpOf(game);
  return {
    ...file,
    tabletop: points && { points },
    briefing: scenario.briefing,
    payout: payout ? { ...scenario.payout, ...payout } : scenario.payout,
    season: scenario.season,
    orders: state.round === scenario.position.round ? scenario.orders : undefined,
  };
}

const lineUpOf = (game: CampaignGame) => exportedWith(game)?.settings.lineUp ?? game.scenario.lineUp;

function anchorsFor(game: Game, options: AlignOption): Anchor[] {
  return options.align || !isCampaign(game) ? anchorsOf(options) : anchorsAt(game.state.board.grid, lineUpOf(game));
}

async function writePayout(game: Game, output: string, options: ExportOptions): Promise<void> {
  const { sides, payout } = seasonOf(game, options);
  await writeWhole(output, payoutCsv(sides, payout));
  const players = sides.flatMap((side) => side.players).length;
  const unplayed = sides.flatMap((side) => side.unplayed.map(({ id }) => id));
  print(options, { written: [output], players, unplayed, payout }, () =>
    [
      `Wrote ${output}: the pay of ${counted(players, 'player')}, in ${payout.currency}.`,
      ...(game.state.result ? [] : ['The campaign has not ended, so nobody is paid for a victory.']),
      ...unplayedText(sides),
    ].join('\n'),
  );
}

async function moveTokens(game: Game, save: string, output: string, options: ExportOptions): Promise<void> {
  const original = await readBytes(save, LIMITS.saveBytes);
  const { bytes, alignment, moved, moves, warnings, unmatched } = await withFile(nameOf(save), () =>
    readAs(original, ['tabletop'], () => writeTabletop(original, game, anchorsFor(game, options))),
  );
  await writeWhole(output, bytes);
  const json = {
    written: [output],
    alignment: alignment.description,
    moved,
    moves,
    warnings,
    unmatched: unmatched.map(({ name, reason }) => ({ name, reason })),
  };
  const { grid } = game.ruleset.scene(game.state).board;
  const tile = (at: Point) => (onMap(grid, at) ? labelAt(grid, at) : 'off the map');
  const rows = moves.map(({ unit, from, to, facing = '' }) => [unit, tile(from), tile(to), facing]);
  print(options, json, () =>
    [
      alignment.description,
      rows.length > 0 && table([['TOKEN', 'FROM', 'TO', 'TURNS TO'], ...rows]),
      ...warnings.map((warning) => `Warning: ${warning} See --align.`),
      leftOutText('To see to by hand', unmatched),
      `Wrote ${output}, with ${counted(moved.length, 'token')} moved or turned.`,
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
}
