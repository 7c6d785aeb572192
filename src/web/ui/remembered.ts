/** Small things that this browser keeps between visits. Where storage is forbidden or full, they are forgotten. */
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`sandtable.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`sandtable.${name}`, value);
  } catch {
    // Nothing that matters is kept here.
  }
}
