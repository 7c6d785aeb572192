import { DataFile } from '../../../formats/document.ts';
import { importScenario } from '../../../formats/import.ts';
import { pictureName, type PictureFacts } from '../../../formats/picture.ts';
import { blankScenario, gridOf, scenarioText, type ScenarioFile } from '../../../formats/scenario-file.ts';
import { extent, roundInches, type Grid } from '../../../geometry/index.ts';
import { InputError, isSave, sameJson, validate } from '../../../kernel/index.ts';
import { rulesetNamed } from '../../../rulesets/index.ts';
import type { EditionName } from '../../../rulesets/meta-campaign/index.ts';
import { fieldsOf, isEmpty, listOf, slugOf, textOf, tidy, without, withValue, type ScenarioData } from './data.ts';
import { editionIn } from './editions.ts';
import { gameOf } from './games.ts';
import { regrid } from './regrid.ts';

export interface MapPicture {
  bytes: Blob;
  width: number;
  height: number;
  /** It came with walls or doors, which belong where it shows them. */
  walled?: boolean;
}

/** What the editor edits: a scenario, and the picture that its `map.image` names. */
export interface Work {
  file: ScenarioData;
  picture?: MapPicture;
}

export const titleOf = (file: ScenarioData): string => textOf(file.title) || 'Untitled scenario';

/** The default edition goes unstated. */
export function underEdition(file: ScenarioData, edition: EditionName | undefined): ScenarioData {
  return withValue(file, ['edition'], edition === editionIn({}) ? undefined : edition);
}

export function blankWork(ruleset: string, edition?: EditionName): Work {
  return { file: underEdition({ ...blankScenario(ruleset, gameOf({ ruleset }).map) }, edition) };
}

/** Whether a scenario is as it was begun, with nothing of anyone's in it. */
export function isBlank(file: ScenarioData): boolean {
  return sameJson(tidy(file), tidy(blankWork(file.ruleset, editionIn({ edition: file.edition })).file));
}

/** A file must fit its game's schema, since a form has no place for a misspelled field. Other mistakes are mended here. */
export function readWork(name: string, text: string): Work {
  return new DataFile(name, text).read((data) => {
    if (isSave(data)) throw new InputError('This is a saved game. The editor opens scenarios.');
    const { ruleset: named } = fieldsOf(data);
    if (named === undefined) throw new InputError('This is no scenario: it does not say which "ruleset" it is for.');
    const ruleset = rulesetNamed(textOf(named), ['ruleset']);
    return { file: tidy(validate(ruleset.fileSchema, { ...fieldsOf(data), ruleset: ruleset.id }) as ScenarioData) };
  });
}

/** The files that are saved. Fields stand in the schema's order, whatever order they were filled in. */
export function filesOf({ file, picture }: Work): { file: File; picture?: File } {
  const ordered = validate(gameOf(file).ruleset.fileSchema, file) as ScenarioFile;
  return {
    file: new File([scenarioText(ordered, 'yaml')], `${slugOf(titleOf(file)) || 'scenario'}.yaml`),
    picture: picture && new File([picture.bytes], file.map.image ?? '', { type: picture.bytes.type }),
  };
}

function mapPicture({ bytes, type, width, height }: PictureFacts & { bytes: Uint8Array }): MapPicture {
  return { bytes: new Blob([bytes as Uint8Array<ArrayBuffer>], { type }), width, height };
}

/** Lays a picture or a Universal VTT map under a scenario. `notes` say what was assumed or left out. */
export function withMap(work: Work, grid: Grid, name: string, bytes: Uint8Array): { work: Work; notes: string[] } {
  const { file } = work;
  const imported = importScenario(bytes, { ruleset: file.ruleset });
  if (imported.kind === 'tabletop')
    throw new InputError('This is a Tabletop Simulator save: bring it in under Import.');
  const picture = imported.picture && mapPicture(imported.picture);
  const image = picture && pictureName(name.replace(/\.[^.]*$/, ''), picture.bytes.type);
  const laid = (base: ScenarioData, map: object) => {
    const whole = without({ ...base.map, image, ...map }, (value) => value === undefined);
    return { file: { ...base, map: whole as ScenarioData['map'] }, picture };
  };
  if (imported.kind === 'uvtt') {
    const { columns, rows, imageBox, walls, doors } = imported.file.map;
    const mapped = laid(regrid(file, grid, { ...grid, columns, rows }), { imageBox, walls, doors });
    return { work: { ...mapped, picture: picture && { ...picture, walled: true } }, notes: imported.notes };
  }
  // The picture that a scenario was waiting for lies where the scenario says.
  if (!picture || (file.map.image !== undefined && !work.picture)) return { work: laid(file, {}), notes: [] };
  const { columns, rows } = isBare(file) ? imported.file.map : grid;
  const resized = { ...grid, columns, rows };
  const [width, height] = extent(resized);
  const scale = Math.min(width / picture.width, height / picture.height);
  const imageBox = [0, 0, roundInches(picture.width * scale), roundInches(picture.height * scale)];
  return { work: laid(regrid(file, grid, resized), { imageBox }), notes: [] };
}

/** A new scenario on a picture or a Universal VTT map. */
export function workOnMap(ruleset: string, name: string, bytes: Uint8Array): { work: Work; notes: string[] } {
  const blank = blankWork(ruleset);
  const { work, notes } = withMap(blank, gridOf(blank.file), name, bytes);
  return { work: { ...work, file: tidy(work.file) }, notes };
}

/** Whether the map is as it began, and so may take the shape of its picture. */
function isBare(file: ScenarioData): boolean {
  const { map, units, structures, objectives } = file;
  const { columns, rows } = gameOf(file).map;
  const things = [units, structures, objectives, map.walls, map.doors].flatMap(listOf);
  return (
    map.columns === columns && map.rows === rows && things.length === 0 && isEmpty({ ...map.terrain, ...map.places })
  );
}
