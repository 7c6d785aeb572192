import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { InputError, LIMITS } from '../../kernel/index.ts';
import { useGameApi } from './game.ts';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif';

const mutationKey = ['upload'];

/** Stores a picture where only the seat's side can see it, and gives its hash. */
export async function storePicture({ call }: ReturnType<typeof useGameApi>, file: Blob): Promise<string> {
  if (file.size > LIMITS.pictureBytes)
    throw new InputError(`A picture may be at most ${LIMITS.pictureBytes / 1024 / 1024} MB.`);
  // The server goes by the bytes, and a file with no known ending has no type of its own.
  const body = file.slice(0, file.size, 'application/octet-stream');
  return (await call('POST /api/games/:game/pictures', { body })).hash;
}

/**
 * A form's picture on its way to the server. `onStored` hears only of the latest, and of none that was abandoned or whose
 * form has closed. A failure has its own toast.
 */
export function useUpload(onStored: (hash: string) => void) {
  const api = useGameApi();
  const { mutate, reset, isPending } = useMutation({
    mutationKey,
    mutationFn: (file: Blob) => storePicture(api, file),
  });
  // The form may be typed in meanwhile.
  const latest = useRef(onStored);
  useEffect(() => void (latest.current = onStored));
  const start = (file: Blob) => mutate(file, { onSuccess: (hash) => latest.current(hash) });
  return { start, abandon: reset, isPending };
}

/** Whether any picture is on its way. A form that takes one must not be sent until it has come. */
export const useUploading = (): boolean => useIsMutating({ mutationKey }) > 0;

export const UPLOADING = 'Storing the picture…';
