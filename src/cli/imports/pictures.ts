import { lookUp, type Game } from '../../kernel/index.ts';

/** The picture that a game's map names by its hash, to write beside a scenario. */
export function mapPicture(
  { pictures }: Pick<Game, 'pictures'>,
  hash = '',
): { type: string; bytes: Uint8Array } | undefined {
  const picture = lookUp(pictures, hash);
  return picture && { type: picture.type, bytes: Buffer.from(picture.base64, 'base64') };
}
