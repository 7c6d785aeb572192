import { isSkirmish } from '../../kernel/index.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import type { ScenarioFile } from '../scenario-file.ts';
import type { TabletopToken } from './tokens.ts';

export function typesOf(file: ScenarioFile): Record<string, { name?: string; aliases?: string[] }> {
  const ruleset = rulesetNamed(file.ruleset);
  if (isSkirmish(ruleset)) return Object.fromEntries(ruleset.unitTypes.map((type) => [type.id, type]));
  return metaCampaign.readScenario(file).position.data.types;
}

/** The type that a token's name, or the start of its description, gives. "Armour 2" there is a figure, and not a type. */
export function typeIn(
  { name, description }: TabletopToken,
  find: (word: string) => string | undefined,
): string | undefined {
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
