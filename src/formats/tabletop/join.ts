import { distance, onMap, within, type Grid, type Point } from '../../geometry/index.ts';
import { copy, isSkirmish, LIMITS, lookUp, matchWord, must, readPlace, writePlace } from '../../kernel/index.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { openGame } from '../game-file.ts';
import { commonest, finderOf } from '../names.ts';
import { gridOf, untilAccepted, type ScenarioFile, type ScenarioUnit } from '../scenario-file.ts';
import { lineUp, type Alignment, type Anchor } from './alignment.ts';
import { COLOURS, hexColourName } from './colours.ts';
import type { Tabletop } from './save.ts';
import { tokensOf, type LeftOut, type Token } from './tokens.ts';

export interface TabletopChoices {
  anchors?: readonly Anchor[];
  /** The side of each colour's new tokens. Null leaves them out. */
  sides?: Record<string, string | null>;
  /** A colour that fits no side becomes one. A running campaign's sides are fixed. */
  addSides?: boolean;
  /** By token id: its health, a new unit's type, or that it is to be skipped. */
  tokens?: Record<string, { health?: number; type?: string; skip?: boolean }>;
  /** Names to know tokens by, besides the file's own units'. */
  callsigns?: readonly string[];
}

export interface JoinedToken {
  token: Token;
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
  const knownAs = ({ id }: Token) => known.get(id.toLowerCase());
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
  const fielded = fieldedIn(original);

  const joined = tokens.map((token): JoinedToken => {
    const old = knownAs(token);
    const { health, type = old?.type ?? typeIn(token, findType), skip } = lookUp(choices.tokens ?? {}, token.id) ?? {};
    const side = old?.side ?? colours.get(token.colour) ?? '';
    const unit = { ...old, id: old?.id ?? token.id, side, type: type ?? must(Object.keys(types)[0]) };
    const at = alignment.toMap(token.at);
    // A passenger's token, or a wreck's, may lie anywhere.
    const moves = !old || fielded.has(old.id);
    const faces = moves && original.ruleset === metaCampaign.id && token.heading !== null;
    const changes = {
      at: moves ? placed(grid, at, old) : undefined,
      health,
      facing: faces ? alignment.facingOf(token.heading ?? 0) : undefined,
    };
    const problem = skip
      ? 'It is skipped.'
      : side === ''
        ? `No side is chosen for ${token.colour} tokens.`
        : moves && !onMap(grid, at)
          ? 'It lies off the map.'
          : undefined;
    return { token, unit: { ...unit, ...copy(changes) }, at, isNew: !old, untyped: type === undefined, problem };
  });

  const file = untilAccepted(
    () => withTokens(original, joined),
    ({ id }, reason) => {
      const culprit = joined.find(({ unit, problem }) => unit.id === id && problem === undefined);
      if (culprit) culprit.problem = reason;
      return culprit !== undefined;
    },
  );
  const present = new Set(joined.map(({ unit }) => unit.id));
  const absent = [...fielded].filter((id) => !present.has(id));
  return { file, alignment, tokens: joined, colours, newSides, types: Object.keys(types), leftOut, absent };
}

function placed(grid: Grid, at: Point, old: ScenarioUnit | undefined): ScenarioUnit['at'] {
  const stays = old?.at !== undefined && within(distance(readPlace(grid, old.at, []), at), 0);
  return stays ? old.at : writePlace(grid, at);
}

function fieldedIn(file: ScenarioFile): Set<string> {
  const { ruleset, state } = openGame(file, { seed: '' });
  const riders = ruleset === metaCampaign ? Object.values(metaCampaign.readScenario(file).position.units) : [];
  const aboard = new Set(riders.filter(({ at }) => at === null).map(({ id }) => id));
  return new Set(ruleset.units(state).flatMap(({ id, health }) => (health > 0 && !aboard.has(id) ? id : [])));
}

function withTokens<File extends ScenarioFile>(file: File, joined: readonly JoinedToken[]): File {
  const taken = joined.filter(({ problem }) => problem === undefined).map(({ unit }) => unit);
  const units = [...new Map([...(file.units ?? []), ...taken].map((unit) => [unit.id, unit])).values()];
  const sideIds = file.sides.map(({ id }) => id);
  const added = [...new Set(taken.map(({ side }) => side))].filter((side) => matchWord(side, sideIds) === undefined);
  return { ...file, sides: [...file.sides, ...added.map(colourSide)], units };
}

export const colourSide = (id: string): ScenarioFile['sides'][number] => copy({ id, colour: lookUp(COLOURS, id) });

/** A colour's side is that of its tokens that are known, or else the one side that is named or drawn in it. */
function sidesByColour(
  { sides }: ScenarioFile,
  tokens: readonly Token[],
  knownAs: (token: Token) => ScenarioUnit | undefined,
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

function typesOf(file: ScenarioFile): Record<string, { name?: string; aliases?: string[] }> {
  const ruleset = rulesetNamed(file.ruleset);
  if (isSkirmish(ruleset)) return Object.fromEntries(ruleset.unitTypes.map((type) => [type.id, type]));
  return metaCampaign.readScenario(file).position.data.types;
}

/** The type that a token's name, or the start of its description, gives. "Armour 2" there is a figure, and not a type. */
function typeIn({ name, description }: Token, find: (word: string) => string | undefined): string | undefined {
  const words = name.split(/[^\p{L}\p{N}]+/u).slice(0, 12);
  for (let length = 4; length > 0; length--) {
    const phrases = words
      .map((_, start) => words.slice(start, start + length))
      .filter((some) => some.length === length);
    const [type, rival] = new Set(phrases.flatMap((phrase) => find(phrase.join(' ')) ?? []));
    if (type !== undefined) return rival === undefined ? type : undefined;
  }
  const parts = description.slice(0, 400).split(/[\n,;|(]| - /);
  return parts.map((part) => find(part.replace(/^\s*(?:unit )?type\s*:/i, ''))).find(Boolean);
}
