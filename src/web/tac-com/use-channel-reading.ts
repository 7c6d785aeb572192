import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { InputError, must } from '../../kernel/index.ts';
import type { Posts, PostsRead } from '../../server/api/index.ts';
import { failedAs } from '../api/client.ts';
import { useGameApi } from '../api/game.ts';
import { storePicture } from '../api/upload.ts';
import type { Dropped } from '../drawings/dropped.ts';
import { fileAt, textsAt } from './export-media.ts';

/** So many pictures go to be read in one request, which then takes seconds and not minutes. */
const AT_ONCE = 6;

type Options = { preview: true } | { skip: string[]; take: string[] };

/** Has a channel read. Of its `media`, only its text attachments and the pictures of the round's own posts leave the browser. */
export function useChannelReading(request: () => Promise<Posts>, media: readonly Dropped[]) {
  const api = useGameApi();
  const [progress, setProgress] = useState<{ done: number; all: number }>();
  // What is accepted must be what was previewed.
  const previewed = useRef<Posts>(null);
  const post = (options: Options) =>
    api.call('POST /api/campaigns/:game/posts', { body: { ...must(previewed.current, 'a preview'), ...options } });

  const store = async (pictures: Record<string, string>, address: string, file: File) => {
    try {
      pictures[address] = await storePicture(api, file);
    } catch (error) {
      // One that is too large or is no picture stays among those that the preview says were not read.
      if (!(error instanceof InputError || failedAs(error, 'invalid', 'too-large'))) throw error;
    }
  };
  const preview = async (): Promise<PostsRead> => {
    const pictures: Record<string, string> = {};
    previewed.current = { ...(await request()), pictures };
    let read = await post({ preview: true });
    const texts = await textsAt(media, read.unreadTexts ?? []);
    if (Object.keys(texts).length > 0) {
      previewed.current.texts = texts;
      read = await post({ preview: true });
    }
    const found = (read.unreadPictures ?? []).flatMap((address) => {
      const file = fileAt(media, address);
      return file ? { address, file } : [];
    });
    for (let done = 0; done < found.length; done += AT_ONCE) {
      setProgress({ done, all: found.length });
      for (const { address, file } of found.slice(done, done + AT_ONCE)) await store(pictures, address, file);
      read = await post({ preview: true });
    }
    return read;
  };
  const read = useMutation({
    mutationFn: (options: Options) => ('preview' in options ? preview() : post(options)),
    onSettled: () => setProgress(undefined),
  });
  return { read, progress };
}
