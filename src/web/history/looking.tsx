import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { SPECTATOR } from '../../kernel/index.ts';
import { metaCampaign, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { RoundReplay } from '../../server/api/index.ts';
import { CampaignContext, useCampaign } from '../campaign/context.ts';
import { prefersStillness, usePlayback, type Playback } from '../playback/use-playback.ts';
import { Field } from '../ui/fields.tsx';
import { useParam } from '../ui/use-param.ts';
import { roundReel } from './round-reel.ts';

interface ViewerFieldProps {
  label: string;
  unlabelled?: boolean;
  /** A side or the spectator, and otherwise the GM. */
  value: string | undefined;
  onChange: (viewer: string | undefined) => void;
}

export function ViewerField({ value, onChange, ...field }: ViewerFieldProps) {
  const { view } = useCampaign();
  return (
    <Field {...field} className="grow">
      <select value={value ?? ''} onChange={({ target }) => onChange(target.value || undefined)}>
        <option value="">As the GM: everything</option>
        {view.sides.map(({ id, name }) => (
          <option key={id} value={id}>
            As seen by {name}
          </option>
        ))}
        <option value={SPECTATOR}>As seen by a spectator</option>
      </select>
    </Field>
  );
}

/** The side that the GM is looking as, and the field that changes it. Other seats have only their own eyes. */
export function useLookingAs(): [query: { as?: string }, picker: ReactNode] {
  const { seat } = useCampaign();
  const [as, setAs] = useParam('as');
  if (seat.role !== 'gm') return [{}, null];
  const picker = (
    <ViewerField label="Look as" unlabelled value={as ?? undefined} onChange={(viewer) => setAs(viewer ?? null)} />
  );
  return [as === null ? {} : { as }, picker];
}

/**
 * Plays a round, by itself if it is `unwatched`. Later copies only redraw, where the timeline was left, and while one
 * is on its way the last stays, so that the map does not blink.
 */
export function useRoundPlayback(
  fetched: RoundReplay | undefined,
  unwatched: boolean,
): [Playback, RoundReplay | undefined] {
  const { view } = useCampaign();
  const [kept, keep] = useState(fetched);
  if (fetched && fetched !== kept) keep(fetched);
  const replay = fetched ?? kept;
  const round = useMemo(() => replay && roundReel(replay), [replay]);
  const reel = useMemo(() => round ?? { opening: metaCampaign.scene(view), beats: [] }, [round, view]);
  const playback = usePlayback(reel);

  const due = useRef(unwatched);
  const watch = useEffectEvent(() => {
    if (due.current && !prefersStillness()) playback.play();
    due.current = false;
  });
  useEffect(() => replay && watch(), [replay]);
  return [playback, replay];
}

/** Shows units as they are in another position than the open round's. */
export function InPosition({ view, children }: { view: Campaign; children: ReactNode }) {
  return <CampaignContext value={{ ...useCampaign(), view }}>{children}</CampaignContext>;
}
