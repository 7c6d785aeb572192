import { useUpload } from '../api/upload.ts';
import { PictureField } from '../campaign/picture-field.tsx';

interface UploadFieldProps {
  label: string;
  hint?: string;
  /** The picture's hash. */
  value: string | undefined;
  onChange: (hash: string | undefined) => void;
}

/** A picture of the GM's. It is stored at once, where nobody else can see it until it is used. */
export function UploadField({ onChange, ...field }: UploadFieldProps) {
  const { start, abandon, isPending } = useUpload(onChange);
  const remove = () => {
    abandon();
    onChange(undefined);
  };
  return <PictureField {...field} isPending={isPending} onChoose={start} onRemove={remove} />;
}
