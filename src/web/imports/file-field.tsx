import { useState, type ReactNode } from 'react';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { Field } from '../ui/fields.tsx';

interface FileFieldProps {
  label: string;
  accept?: string;
  hint?: ReactNode;
  /** In bytes. */
  limit?: number;
  /** Whatever this throws is shown under the field. */
  onRead: (bytes: Uint8Array, name: string) => unknown;
}

/** Reads a file in the browser. Nothing is sent anywhere. */
export function FileField({ label, accept, hint, limit = LIMITS.fileBytes, onRead }: FileFieldProps) {
  const [error, setError] = useState<string | null>(null);
  const read = async (file: File | undefined) => {
    if (!file) return;
    try {
      if (file.size > limit) throw new InputError(`This is over the limit of ${limit / 1024 / 1024} MB.`);
      await onRead(new Uint8Array(await file.arrayBuffer()), file.name);
      setError(null);
    } catch (mistake) {
      setError(`${file.name}: ${mistake instanceof Error ? mistake.message : 'It could not be read.'}`);
    }
  };
  return (
    <Field label={label} hint={hint} error={error}>
      <input
        type="file"
        accept={accept}
        // Otherwise choosing the same file again, after mending it, would do nothing.
        onClick={({ currentTarget }) => (currentTarget.value = '')}
        onChange={({ target }) => void read(target.files?.[0])}
      />
    </Field>
  );
}
