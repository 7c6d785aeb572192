import { Trash2 } from 'lucide-react';
import { useGameApi } from '../api/game.ts';
import { PICTURE_TYPES, UPLOADING } from '../api/upload.ts';
import { IconButton } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';

interface PictureFieldProps {
  label?: string;
  hint?: string;
  /** The hash of the picture that is chosen. */
  value: string | undefined;
  isPending: boolean;
  onChoose: (file: File) => void;
  onRemove: () => void;
}

/** Shows exactly the picture that its form would send. */
export function PictureField({ label = 'Picture', hint, value, isPending, onChoose, onRemove }: PictureFieldProps) {
  const { pictureUrl } = useGameApi();
  return (
    <>
      <Field label={label} hint={isPending ? UPLOADING : hint}>
        <input
          type="file"
          accept={PICTURE_TYPES}
          onChange={({ target }) => {
            if (target.files?.[0]) onChoose(target.files[0]);
            // Its name would otherwise outlast a picture that was refused or removed.
            target.value = '';
          }}
        />
      </Field>
      {value !== undefined && (
        <div className="row">
          <img className="chosen-picture" src={pictureUrl(value)} alt="The chosen picture" />
          <IconButton icon={Trash2} label="Remove the picture" onClick={onRemove} />
        </div>
      )}
    </>
  );
}
