/** Hands the browser a file that was made here. */
export function download(name: string, contents: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([typeof contents === 'string' ? contents : new Uint8Array(contents)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download has to start before its address is given up.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
