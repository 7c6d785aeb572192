import { stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { pictureName } from '../formats/picture.ts';
import { scenarioText, type ScenarioFile } from '../formats/scenario-file.ts';
import { hashOf, LIMITS } from '../kernel/index.ts';
import { readBytes, refuseToOverwrite, writeWhole } from './files.ts';

interface Writing {
  /** The one that `map.image` names by its hash. */
  picture?: { type: string; bytes: Uint8Array };
  /** The files that must not change. */
  inputs: readonly string[];
}

/** Writes a scenario, as JSON if its name ends so and otherwise as YAML. Returns the path of the picture beside it, if any. */
export async function writeScenario(
  path: string,
  file: ScenarioFile,
  { picture, inputs }: Writing,
): Promise<string | null> {
  await refuseToOverwrite(path, inputs);
  const picturePath = picture ? await placePicture(path, picture) : null;
  const map = { ...file.map, image: picturePath === null ? undefined : basename(picturePath) };
  await writeWhole(path, scenarioText({ ...file, map }, extname(path).toLowerCase() === '.json' ? 'json' : 'yaml'));
  return picturePath;
}

/** Nobody asked for this file by name, so it never replaces another. One with the same bytes is used as it is. */
async function placePicture(scenario: string, { type, bytes }: NonNullable<Writing['picture']>): Promise<string> {
  const stem = basename(scenario, extname(scenario));
  const hash = hashOf(bytes);
  for (let copy = 1; ; copy++) {
    const path = join(dirname(scenario), pictureName(copy === 1 ? stem : `${stem}-${copy}`, type));
    const there = await stat(path).catch(() => null);
    if (!there && path !== join(scenario)) {
      await writeWhole(path, bytes);
      return path;
    }
    if (there?.isFile() && there.size === bytes.length && hashOf(await readBytes(path, LIMITS.pictureBytes)) === hash)
      return path;
  }
}
