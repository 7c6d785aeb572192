/** `+2`, `−1`. */
export function signed(value: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sideName({ sides }: { sides: readonly { id: string; name: string }[] }, side: string): string {
  return sides.find(({ id }) => id === side)?.name ?? side;
}

/** A line of short notation up to any `#`, with single spaces. */
export function withoutComment(line: string): string {
  const hash = line.indexOf('#');
  return (hash < 0 ? line : line.slice(0, hash)).replace(/\s+/g, ' ').trim();
}
