import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Work } from './model/work.ts';
import { shelve } from './shelf.ts';

/**
 * Stores each change as it is made, and gives false if the last one could not be.
 * Other tabs with the same work open `adopt` it, since their next change would otherwise be stored over it.
 */
export function useShelving(id: string, work: Work, adopt: (work: Work) => void): boolean {
  const [kept, setKept] = useState(true);
  const stored = useRef<Work | undefined>(work);
  const tabs = useRef<BroadcastChannel>(null);

  const hear = useEffectEvent((change: Work) => {
    stored.current = { ...(stored.current ?? work), ...change };
    adopt(stored.current);
  });
  useEffect(() => {
    const channel = new BroadcastChannel(`sandtable-scenario-${id}`);
    channel.onmessage = ({ data }: MessageEvent<Work>) => hear(data);
    tabs.current = channel;
    return () => channel.close();
  }, [id]);

  useEffect(() => {
    if (stored.current === work) return;
    const failed = () => {
      stored.current = undefined;
      setKept(false);
    };
    const { file, picture } = work;
    tabs.current?.postMessage(picture === stored.current?.picture ? { file } : { file, picture });
    shelve(id, work, stored.current).then(() => setKept(true), failed);
    stored.current = work;
  }, [id, work]);
  return kept;
}
