import { expect, test } from 'vitest';
import { DataFile } from './document.ts';
import { readScenario } from './game-file.ts';

const CLEAN =
  'ruleset: meta-campaign\ntitle: Hill\u00a0203\nmap:\n  columns: 4\n  rows: 4\nsides:\n  - { id: armco, name: Armco }\n';
const read = (text) => new DataFile('hill.yaml', text).read(readScenario).scenario;

test('a scenario that was copied from a chat or a web page reads as the clean one', () => {
  expect(read(`\`\`\`yaml\n${CLEAN}\`\`\`\n`)).toEqual(read(CLEAN));
  expect(read(CLEAN.replaceAll(' }', '}').replaceAll(' ', '\u00a0'))).toEqual(read(CLEAN));
  expect(read(CLEAN).title).toBe('Hill\u00a0203');
});

test('a field that was left empty is named, with its line', () => {
  expect(() => read(CLEAN.replace(/title.*/, 'title:'))).toThrow('hill.yaml:2: title: This is empty.');
});
