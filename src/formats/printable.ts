/** Control codes, which steer a terminal, and the marks that make text after them run backwards. */
const STEERING = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

/** A user's text, fit for a terminal or a spreadsheet. */
export const printable = (text: string): string => text.replace(STEERING, '');

/** JSON that is fit for a terminal, and parses to the same value. */
export function printableJson(value: unknown): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(STEERING, escaped);
}
