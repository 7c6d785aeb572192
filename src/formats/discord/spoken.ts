/** The parts of an embed that hold words. */
export interface Embed {
  title?: string;
  description?: string;
  fields?: readonly { name?: string; value?: string }[];
}

/** Some texts, one below another. */
export const joinTexts = (texts: readonly (string | null | undefined)[]): string =>
  texts.filter((text) => text?.trim()).join('\n');

/** A bot that takes orders by a form of its own posts them as an embed, a field for each line. */
export function embedText({ title, description, fields = [] }: Embed): string {
  return joinTexts([
    title,
    description,
    ...fields.map(({ name = '', value = '' }) => `${name.replace(/:$/, '')}: ${value}`),
  ]);
}
