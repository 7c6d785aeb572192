import { Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { LIMITS } from '../../kernel/index.ts';
import { useGameApi } from '../api/game.ts';
import { FileField } from '../imports/file-field.tsx';
import { IconButton } from '../ui/button.tsx';

interface UploadFieldProps {
  label: string;
  hint?: string;
  /** The picture's hash. */
  value: string | undefined;
  onChange: (hash: string | undefined) => void;
}

/** A picture of the GM's. It is stored at once, where nobody else can see it until it is used. */
export function UploadField({ label, hint, value, onChange }: UploadFieldProps) {
  const { call, pictureUrl } = useGameApi();
  // The form may be typed in, or closed, while the picture is on its way.
  const latest = useRef<typeof onChange>(null);
  useEffect(() => {
    latest.current = onChange;
    return () => void (latest.current = null);
  });
  const store = async (bytes: Uint8Array) => {
    const body = new Blob([bytes.slice()], { type: 'image/png' });
    const { hash } = await call('POST /api/games/:game/pictures', { body });
    latest.current?.(hash);
  };
  return (
    <>
      <FileField
        label={label}
        hint={hint}
        accept="image/png,image/jpeg,image/webp,image/gif"
        limit={LIMITS.pictureBytes}
        onRead={store}
      />
      {value !== undefined && (
        <div className="row">
          <img className="story-picture chosen" src={pictureUrl(value)} alt="The chosen picture" />
          <IconButton icon={Trash2} label="Remove the picture" onClick={() => onChange(undefined)} />
        </div>
      )}
    </>
  );
}
