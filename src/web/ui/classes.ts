/** What a badge, notice or meter says by its colour. */
export type Tone = 'plain' | 'good' | 'warn' | 'bad' | 'info';

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
