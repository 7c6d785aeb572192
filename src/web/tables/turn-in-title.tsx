import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { hasStandIn, isOneScreen, useTable } from './context.ts';

const LOOK_EVERY = 10_000;

function onVisibility(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

/** Tells a player who is in another tab that the table waits for them. `onLook` fetches the position again. */
export function TurnInTitle({ onLook }: { onLook: () => unknown }) {
  const { position } = useTable();
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  const playing = position.side !== null && position.toAct !== null && !isOneScreen(position) && !hasStandIn(position);
  const look = useEffectEvent(onLook);

  // A hidden tab gives up its live updates, so it has to ask.
  useEffect(() => {
    if (!hidden || !playing) return;
    const timer = setInterval(() => look(), LOOK_EVERY);
    return () => clearInterval(timer);
  }, [hidden, playing]);

  if (!playing || position.toAct !== position.side) return null;
  // React puts the newest title first. The key makes this one newer than that of any screen opened since.
  return <title key={String(hidden)}>{`Your turn · ${position.title} · Sandtable`}</title>;
}
