import { onMap, type Grid, type Point } from '../../geometry/index.ts';
import { copy, LIMITS, lookUp, matchWord, must, validate, writePlace } from '../../kernel/index.ts';
import { campaignFileSchema, isCampaign, metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { openGame } from '../game-file.ts';
import { commonest, finderOf } from '../names.ts';
import { gridOf, untilAccepted, type ScenarioFile, type ScenarioUnit } from '../scenario-file.ts';
import { colourSide, painted, withoutSpareSides } from '../sides.ts';
import { lineUp, type Alignment, type Anchor } from './alignment.ts';
import { COLOURS, hexColourName } from './colours.ts';
import type { Tabletop } from './save.ts';
import { spotsByUnit, spotUnder } from './stacks.ts';
import { tokensOf, type LeftOut, type TabletopToken } from './tokens.ts';
import { typeIn, typesOf } from './unit-types.ts';

interface TokenChoice {
  health?: number;
  /** For a new unit. */
  type?: string;
  skip?: boolean;
}

export interface TabletopChoices {
  anchors?: readonly Anchor[];
  /** The side of each colour's new tokens. Null leaves them out. */
  sides?: Record<string, string | null>;
  /** For a scenario in the making: a colour that fits no side becomes one. A running campaign's sides are fixed. */
  addSides?: boolean;
  /** By token id. */
  tokens?: Record<string, TokenChoice>;
  /** Names to know tokens by, besides the file's own units'. */
  callsigns?: readonly string[];
}

export interface JoinedToken {
  token: TabletopToken;
  unit: ScenarioUnit;
  /** Where it falls, which may be off the map. */
  at: Point;
  isNew: boolean;
  /** Nothing said what type it is, so it has the game's first. */
  untyped: boolean;
  /** Why it changes nothing. */
  problem?: string;
}

export interface TabletopJoin<File> {
  file: File;
  alignment: Alignment;
  tokens: JoinedToken[];
  /** The side that each colour of new token is given. */
  colours: Map<string, string | null>;
  /** The colours that may become sides of their own. */
  newSides: string[];
  /** The ids of the types that a new unit may have. */
  types: string[];
  leftOut: LeftOut[];
  /** Units on the map that no token stands for. They stay as they are. */
  absent: string[];
}

/** Moves a scenario's units to where their tokens are, and adds a unit for each other token. */
export function joinTabletop<File extends ScenarioFile>(
  original: File,
  table: Tabletop,
  choices: TabletopChoices = {},
): TabletopJoin<File> {
  const known = new Map(original.units?.map((unit) => [unit.id.toLowerCase(), unit]));
  const knownAs = ({ id }: TabletopToken) => known.get(id.toLowerCase());
  const { tokens, leftOut } = tokensOf(table, [
    ...(choices.callsigns ?? []),
    ...[...known.values()].map(({ id }) => id),
  ]);
  const grid = gridOf(original);
  const alignment = lineUp(grid, tokens, choices.anchors);
  const roomy = choices.addSides && original.ruleset === metaCampaign.id && original.sides.length < LIMITS.sides;
  const newSides = roomy
    ? Object.keys(COLOURS).filter((colour) => !original.sides.some(({ id }) => id === colour))
    : [];
  const colours = sidesByColour(original, tokens, knownAs, { chosen: choices.sides, newSides });
  const types = typesOf(original);
  const findType = finderOf(types);
  const { fielded, spots } = fieldedIn(original);

  const setting = {
    grid,
    alignment,
    colours,
    fielded,
    spots,
    findType,
    faces: original.ruleset === metaCampaign.id,
    usualType: must(Object.keys(types)[0]),
  };
  const joined = tokens.map((token) =>
    joinToken(token, knownAs(token), lookUp(choices.tokens ?? {}, token.id) ?? {}, setting),
  );

  const merged = untilAccepted(
    () => withTokens(original, joined),
    ({ id }, reason) => {
      const culprit = joined.find(({ unit, problem }) => unit.id === id && problem === undefined);
      if (culprit) culprit.problem = reason;
      return culprit !== undefined;
    },
  );
  const founding = choices.addSides && original.ruleset === metaCampaign.id;
  const file = founding ? { ...merged, ...founded(original, merged, joined, alignment) } : merged;
  const present = new Set(joined.map(({ unit }) => unit.id));
  const absent = [...fielded].filter((id) => !present.has(id));
  return { file, alignment, tokens: joined, colours, newSides, types: Object.keys(types), leftOut, absent };
}

interface JoinContext {
  grid: Grid;
  alignment: Alignment;
  colours: ReadonlyMap<string, string | null>;
  /** The units that are alive and on the map. */
  fielded: ReadonlySet<string>;
  /** Where each one's token may stand without its having moved. */
  spots: ReadonlyMap<string, readonly Point[]>;
  findType: (word: string) => string | undefined;
  usualType: string;
  /** Whether the game's units have a facing. */
  faces: boolean;
}

function joinToken(
  token: TabletopToken,
  old: ScenarioUnit | undefined,
  chosen: TokenChoice,
  setting: JoinContext,
): JoinedToken {
  const { grid, alignment } = setting;
  const type = chosen.type ?? old?.type ?? typeIn(token, setting.findType);
  const side = old?.side ?? setting.colours.get(token.colour) ?? '';
  const unit: ScenarioUnit = { ...old, id: old?.id ?? token.id, side, type: type ?? setting.usualType };
  const at = alignment.toMap(token.at);
  // A passenger's token, or a wreck's, may lie anywhere.
  const moves = !old || setting.fielded.has(old.id);
  const stays = old?.at !== undefined && spotUnder(setting.spots.get(old.id), at);
  if (moves && !stays) unit.at = writePlace(grid, at);
  if (chosen.health !== undefined) unit.health = chosen.health;
  if (moves && setting.faces && token.heading !== null) unit.facing = alignment.facingOf(token.heading);

  const joined = { token, unit, at, isNew: !old, untyped: type === undefined };
  if (chosen.skip) return { ...joined, problem: 'It is skipped.' };
  if (side === '') return { ...joined, problem: `No side is chosen for ${token.colour} tokens.` };
  return moves && !onMap(grid, at) ? { ...joined, problem: 'It lies off the map.' } : joined;
}

function fieldedIn(file: ScenarioFile): Pick<JoinContext, 'fielded' | 'spots'> {
  const game = openGame(file, { seed: '' });
  const isAway = (id: string) => isCampaign(game) && game.state.units[id]?.at === null;
  const units = game.ruleset.units(game.state).filter(({ id, health }) => health > 0 && !isAway(id));
  return { fielded: new Set(units.map(({ id }) => id)), spots: spotsByUnit(gridOf(file), units) };
}

/** What a campaign in the making keeps of its table: its sides' colours, how it lies, and the units that a roster has yet to name. */
function founded(original: ScenarioFile, merged: ScenarioFile, joined: readonly JoinedToken[], { points }: Alignment) {
  const file = validate(campaignFileSchema, merged);
  const taken = joined.filter(({ problem }) => problem === undefined);
  const unlisted = [...(file.tabletop?.unlisted ?? []), ...taken.flatMap(({ isNew, unit }) => (isNew ? unit.id : []))];
  const worn = taken.map(({ unit: { side }, token: { colour } }) => ({ side, colour }));
  return {
    sides: painted(withoutSpareSides(original, file).sides, worn),
    tabletop: copy({ points, unlisted: unlisted.length > 0 ? [...new Set(unlisted)] : undefined }),
  };
}

function withTokens<File extends ScenarioFile>(file: File, joined: readonly JoinedToken[]): File {
  const taken = joined.filter(({ problem }) => problem === undefined).map(({ unit }) => unit);
  const units = [...new Map([...(file.units ?? []), ...taken].map((unit) => [unit.id, unit])).values()];
  const sideIds = file.sides.map(({ id }) => id);
  const added = [...new Set(taken.map(({ side }) => side))].filter((side) => matchWord(side, sideIds) === undefined);
  return { ...file, sides: [...file.sides, ...added.map(colourSide)], units };
}

/** A colour's side is that of its tokens that are known, or else the one side that is named or drawn in it. */
function sidesByColour(
  { sides }: ScenarioFile,
  tokens: readonly TabletopToken[],
  knownAs: (token: TabletopToken) => ScenarioUnit | undefined,
  { chosen = {}, newSides }: { chosen: TabletopChoices['sides']; newSides: readonly string[] },
): Map<string, string | null> {
  const sideOf = (colour: string) => {
    const wearers = new Set(tokens.flatMap((token) => (token.colour === colour ? (knownAs(token)?.side ?? []) : [])));
    const alike = sides.filter((side) => side.id === colour || (side.colour && hexColourName(side.colour) === colour));
    const [only, rival] = wearers.size > 0 ? wearers : alike.map(({ id }) => id);
    return rival === undefined ? (only ?? (newSides.includes(colour) ? colour : null)) : null;
  };
  const colours = commonest(tokens.filter((token) => !knownAs(token)).map(({ colour }) => colour));
  return new Map(colours.map((colour) => [colour, colour in chosen ? (chosen[colour] ?? null) : sideOf(colour)]));
}
