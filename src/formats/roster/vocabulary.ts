import { copy, InputError, lookUp, matchWord, nearestWord, unknownWord } from '../../kernel/index.ts';
import type { Campaign, UnitType } from '../../rulesets/meta-campaign/index.ts';
import { asId, finderOf, plain } from '../names.ts';
import type { Cells, Vocabulary } from './cells.ts';
import type { RosterChoices, RosterMerge } from './types.ts';

interface Additions {
  types: Record<string, UnitType>;
  sides: { id: string; name?: string }[];
}

const sideFinder = ({ sides }: Campaign) => finderOf(Object.fromEntries(sides.map((side) => [side.id, side])));

/** The words for types and sides that a campaign lacks, each once. */
export function unknownWords(campaign: Campaign, rows: readonly Cells[]): RosterMerge['unknown'] {
  const lacking = (field: 'type' | 'side', find: (word: string) => string | undefined) => {
    const words = rows.flatMap((cells) => cells[field] ?? []).filter((word) => find(word) === undefined);
    return [...new Map(words.map((word) => [plain(word), word])).values()];
  };
  const ids = Object.keys(campaign.data.types);
  const nearest = (word: string) => (isVtol(word) ? 'air-transport' : nearestWord(word, ids));
  return {
    types: lacking('type', finderOf(campaign.data.types)).map((word) => ({ word, nearest: nearest(word) })),
    sides: lacking('side', sideFinder(campaign)),
  };
}

const isVtol = (word: string) => plain(word).includes('vtol');

function chosenFor<Choice>(choices: Record<string, Choice> = {}, word: string): Choice | undefined {
  return Object.entries(choices).find(([chosen]) => plain(chosen) === plain(word))?.[1];
}

function insist(what: string, find: (word: string) => string | undefined, valid: string[]): (word: string) => string {
  return (word) => {
    const id = find(word);
    if (id === undefined) throw new InputError(unknownWord(what, word, valid));
    return id;
  };
}

/** The types and sides that the choices add to a campaign. */
export function additionsTo(campaign: Campaign, unknown: RosterMerge['unknown'], choices: RosterChoices): Additions {
  const { types } = campaign.data;
  const known = insist('unit type', finderOf(types), Object.keys(types));
  const newTypes = unknown.types.flatMap(({ word }): [string, UnitType][] => {
    const choice = chosenFor(choices.types, word);
    const model = choice?.isNew && asId(word) !== '' ? lookUp(types, known(choice.like)) : undefined;
    if (!model) return [];
    const vtol = (isVtol(word) && model.class === 'aircraft') || model.vtol;
    const name = word.replaceAll('_', ' ').slice(0, 80);
    return [[asId(word), copy({ ...model, name, vtol, aliases: undefined, published: undefined })]];
  });
  const sides = (choices.addSides ? unknown.sides : [])
    .filter((word) => asId(word) !== '' && chosenFor(choices.sides, word) === undefined)
    .map((word) => copy({ id: asId(word), name: word === asId(word) ? undefined : word.slice(0, 80) }));
  return { types: Object.fromEntries(newTypes), sides };
}

/** `campaign` has the additions already. */
export function vocabularyOf(campaign: Campaign, choices: RosterChoices): Vocabulary {
  const { types, upgrades } = campaign.data;
  const findType = finderOf(types);
  const findSide = sideFinder(campaign);
  const sideIds = campaign.sides.map(({ id }) => id);
  const battlegroups = new Set(Object.values(campaign.units).flatMap(({ battlegroup }) => battlegroup ?? []));
  return {
    grid: campaign.board.grid,
    type: (word) => {
      const choice = chosenFor(choices.types, word);
      const id = findType(choice && !choice.isNew ? choice.like : word);
      if (id !== undefined) return id;
      if (choice) throw new InputError(unknownWord('unit type', choice.like, Object.keys(types)));
      throw new InputError(`There is no unit type "${word.slice(0, 60)}". Match it to one, or make it a new type.`);
    },
    side: (word) => insist('side', findSide, sideIds)(chosenFor(choices.sides, word) ?? word),
    upgrade: insist('upgrade', finderOf(upgrades), Object.keys(upgrades)),
    battlegroup: (word) => {
      const name = battlegroups.has(word) ? word : (matchWord(word, battlegroups) ?? word);
      battlegroups.add(name);
      return name;
    },
  };
}
