import { useMutation } from '@tanstack/react-query';
import { useGameApi } from '../api/game.ts';
import { Field } from '../ui/fields.tsx';

/** The pictures that came with an order. Each opens at its full size. */
export function OrderPictures({ unit, hashes }: { unit: string; hashes: readonly string[] }) {
  const { pictureUrl } = useGameApi();
  return hashes.map((hash) => (
    <a key={hash} className="order-picture" href={pictureUrl(hash)} target="_blank" rel="noreferrer">
      <img src={pictureUrl(hash)} alt={`The picture sent with ${unit}'s order`} />
    </a>
  ));
}

export function PictureField({ hint, onStored }: { hint: string; onStored: (hash: string) => void }) {
  const api = useGameApi();
  const store = useMutation({
    mutationFn: (body: File) => api.call('POST /api/games/:game/pictures', { body }),
    onSuccess: ({ hash }) => onStored(hash),
  });
  return (
    <Field label="Picture" hint={store.isPending ? 'Sending…' : hint}>
      <input
        type="file"
        accept="image/*"
        onChange={({ target }) => target.files?.[0] && store.mutate(target.files[0])}
      />
    </Field>
  );
}
