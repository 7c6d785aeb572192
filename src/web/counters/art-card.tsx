import { Trash2, Upload } from 'lucide-react';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { counted, lookUp } from '../../kernel/index.ts';
import { profileOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { Counter } from '../campaign/counter.tsx';
import { useCommands } from '../gm/actions.ts';
import { IconButton } from '../ui/button.tsx';

/** Pixels along the longer edge of stored art. Every player's phone fetches it, and a counter is seldom drawn larger. */
const ART_PIXELS = 320;

async function shrunk(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a PNG, JPEG, WebP or GIF picture.`);
  });
  const scale = Math.min(1, ART_PIXELS / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** A unit type, with the `units` that are of it. */
export function ArtCard({ type, units }: { type: string; units: readonly Unit[] }) {
  const { view, sides } = useCampaign();
  const { call } = useGameApi();
  const { name, symbol } = profileOf(view, { type, upgrades: [] });
  const art = lookUp(view.art ?? {}, type);
  const commands = useCommands(view, { done: `The counters of ${name} are changed.` });
  const choose = (picture: string | null) => commands.mutate([{ type: 'set-art', unitType: type, picture }]);
  const store = useMutation({
    mutationFn: async (file: File) => call('POST /api/games/:game/pictures', { body: await shrunk(file) }),
    onSuccess: ({ hash }) => choose(hash),
  });
  const input = useRef<HTMLInputElement>(null);
  return (
    <li className="card row">
      <Counter side={units[0]?.side ?? sides[0]?.id ?? ''} symbol={symbol} art={art} size={52} />
      <p className="grow">
        <strong>{name}</strong>
        <br />
        <span className="small muted">{counted(units.length, 'unit')}</span>
      </p>
      {art && <IconButton icon={Trash2} label={`Remove the art of ${name}`} onClick={() => choose(null)} />}
      <IconButton
        icon={Upload}
        label={`Upload art for ${name}`}
        disabled={store.isPending || commands.isPending}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif"
        onChange={({ target }) => {
          if (target.files?.[0]) store.mutate(target.files[0]);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </li>
  );
}
