import { Layers } from 'lucide-react';
import { useGameApi } from '../api/game.ts';
import { PictureField } from '../campaign/picture-field.tsx';
import { Button } from '../ui/button.tsx';
import type { Composer } from './use-composer.ts';

interface OrderPicturesProps {
  unit: string;
  hashes: readonly string[];
  /** Has one read again, on the map. */
  onLayOver?: (hash: string) => void;
}

/** The pictures that came with an order. Each opens at its full size. */
export function OrderPictures({ unit, hashes, onLayOver }: OrderPicturesProps) {
  const { pictureUrl } = useGameApi();
  return hashes.map((hash) => (
    <div key={hash} className="stack tight">
      <a className="order-picture" href={pictureUrl(hash)} target="_blank" rel="noreferrer">
        <img src={pictureUrl(hash)} alt={`The picture sent with ${unit}'s order`} />
      </a>
      {onLayOver && (
        <Button icon={Layers} onClick={() => onLayOver(hash)}>
          Lay it over the map
        </Button>
      )}
    </div>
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
