import type { Work } from './model/work.ts';

const addresses = new WeakMap<Blob, string>();

/** What a map needs to draw a work's picture, if it has one. */
export function pictureUrlOf({ picture }: Work): (() => string) | undefined {
  if (!picture) return undefined;
  const address = addresses.get(picture.bytes) ?? URL.createObjectURL(picture.bytes);
  addresses.set(picture.bytes, address);
  return () => address;
}
