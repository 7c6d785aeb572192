import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { FileKind } from '../../formats/recognise.ts';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { Field } from '../ui/fields.tsx';
import { takeHandedOver } from './handover.ts';

interface FileFieldProps {
  label: string;
  accept?: string;
  hint?: ReactNode;
  /** In bytes. */
  limit?: number;
  /** It opens with any file of these kinds that another screen has handed over. */
  takes?: readonly FileKind[];
  /** Has the first look at a file, and says whether it has led it to another screen. */
  divert?: (file: File) => Promise<boolean>;
  /** Whatever this throws is shown under the field. */
  onRead: (bytes: Uint8Array, name: string) => unknown;
}

/** Reads a file in the browser. Nothing is sent anywhere. */
export function FileField({ label, accept, hint, limit = LIMITS.fileBytes, takes, divert, onRead }: FileFieldProps) {
  const [error, setError] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const read = async (file: File | undefined) => {
    if (!file) return;
    try {
      if (await divert?.(file)) {
        if (input.current) input.current.value = '';
      } else {
        if (file.size > limit) throw new InputError(`This is over the limit of ${limit / 1024 / 1024} MB.`);
        await onRead(new Uint8Array(await file.arrayBuffer()), file.name);
      }
      setError(null);
    } catch (mistake) {
      setError(`${file.name}: ${mistake instanceof Error ? mistake.message : 'It could not be read.'}`);
    }
  };
  const receive = useEffectEvent(() => {
    const file = takes && takeHandedOver(takes);
    if (!file || !input.current) return;
    const chosen = new DataTransfer();
    chosen.items.add(file);
    input.current.files = chosen.files;
    input.current.dispatchEvent(new Event('change', { bubbles: true }));
  });
  useEffect(() => receive(), []);
  return (
    <Field label={label} hint={hint} error={error}>
      <input
        ref={input}
        type="file"
        accept={accept}
        // Otherwise choosing the same file again, after mending it, would do nothing.
        onClick={({ currentTarget }) => (currentTarget.value = '')}
        onChange={({ target }) => void read(target.files?.[0])}
      />
    </Field>
  );
}
