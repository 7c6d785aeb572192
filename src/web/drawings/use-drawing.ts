import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { listWords } from '../../kernel/index.ts';
import type { BodyOf, QueryRow } from '../../server/api/index.ts';
import { newKey } from '../api/client.ts';
import { useGameApi } from '../api/game.ts';
import { storePicture } from '../api/upload.ts';
import { useCampaign } from '../campaign/context.ts';
import { toast } from '../ui/toasts.tsx';
import { isPictureFile, type Dropped } from './dropped.ts';

/** A picture to be read. */
export interface Source {
  key: string;
  /** A file, or the hash of one that is stored. */
  picture: File | string;
  /** The query that its orders will settle. */
  query?: QueryRow;
}

export const sourceOf = (picture: Source['picture'], query?: QueryRow): Source => ({ key: newKey(), picture, query });

/** The pictures among some files. Any other is named in a toast. */
export function sourcesIn(files: readonly Dropped[]): Source[] {
  const others = files.filter((file) => !isPictureFile(file)).map(({ file }) => file.name);
  const named = others.length > 3 ? `${others.length} files` : listWords(others);
  if (others.length > 0) toast(`Only a picture can be read here, and not ${named}.`, 'bad');
  return files.filter(isPictureFile).map(({ file }) => sourceOf(file));
}

export type Taps = NonNullable<BodyOf<'POST /api/campaigns/:game/drawings'>['taps']>;

const ONCE = { staleTime: 'static', gcTime: 0 } as const;

/** Stores a picture and has it read: by its looks, and again whenever it is placed by hand. */
export function useDrawing({ key, picture }: Source, side: string) {
  const api = useGameApi();
  const { round } = useCampaign().view;
  const [taps, place] = useState<Taps>();
  const stored = useQuery({
    ...ONCE,
    queryKey: ['drawing', key],
    queryFn: () => (typeof picture === 'string' ? picture : storePicture(api, picture)),
  });
  const hash = stored.data;
  const read = useQuery({
    ...ONCE,
    queryKey: ['drawing', key, round, taps],
    queryFn:
      hash === undefined
        ? skipToken
        : () => api.call('POST /api/campaigns/:game/drawings', { body: { round, side, picture: hash, taps } }),
    placeholderData: keepPreviousData,
    // A picture that is put back where it was is a new reading, with none of the changes made to the last.
    structuralSharing: false,
  });
  const failed = [stored, read].find(({ error }) => error);
  return {
    hash,
    reading: read.data,
    isReading: stored.isFetching || read.isFetching,
    error: failed?.error,
    retry: () => failed?.refetch(),
    place,
  };
}
