import { useGameApi } from '../api/game.ts';
import { PictureField } from '../ui/picture-field.tsx';
import type { Composer } from './use-composer.ts';

/** The pictures that came with an order. Each opens at its full size. */
export function OrderPictures({ unit, hashes }: { unit: string; hashes: readonly string[] }) {
  const { pictureUrl } = useGameApi();
  return hashes.map((hash) => (
    <a key={hash} className="order-picture" href={pictureUrl(hash)} target="_blank" rel="noreferrer">
      <img src={pictureUrl(hash)} alt={`The picture sent with ${unit}'s order`} />
    </a>
  ));
}

/** The picture that will go with the order in the making. */
export function SketchField({ composer, hint }: { composer: Composer; hint: string }) {
  const { picture, uploading, attach } = composer;
  return (
    <PictureField
      hint={hint}
      value={picture ?? undefined}
      isPending={uploading}
      onChoose={attach}
      onRemove={() => attach(null)}
    />
  );
}
