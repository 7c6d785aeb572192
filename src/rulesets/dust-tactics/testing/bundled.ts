import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { dustTactics } from '../index.ts';

export function bundled(name) {
  const file = new URL(`../../../../content/scenarios/${name}.yaml`, import.meta.url);
  return dustTactics.readScenario(parse(readFileSync(file, 'utf8')));
}
