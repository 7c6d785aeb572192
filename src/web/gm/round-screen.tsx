import type { Draft } from '../../server/api/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { DiscordTroubles } from '../discord/troubles.tsx';
import { useLookingAs, useRoundPlayback } from '../history/looking.tsx';
import { MapScreen } from '../map/map-screen.tsx';
import { PlaybackMap } from '../playback/playback-map.tsx';
import { Redirect } from '../ui/redirect.tsx';
import { Failure, Loaded, Loading } from '../ui/states.tsx';
import { useParam } from '../ui/use-param.ts';
import { useResolve } from './actions.ts';
import type { Desk, DeskStep } from './desk.ts';
import { DraftStep } from './draft-step.tsx';
import { EventPanel } from './event-panel.tsx';
import './gm.css';
import { OrdersStep } from './orders-step.tsx';
import { OverrulePanel } from './overrule-panel.tsx';
import { PublishStep } from './publish-step.tsx';
import { editsLeftOut, useQueue } from './queue/use-queue.ts';
import { Steps } from './steps.tsx';
import { useJudging, useWriting } from './use-amending.ts';
import { useDraftReplay } from './use-draft-replay.ts';

/** The GM's week: gather the orders, resolve and amend a private draft, and publish it. */
export function RoundScreen() {
  const { view, status, href } = useCampaign();
  const pending = useGameQuery('GET /api/campaigns/:game/draft', { enabled: !view.result });
  if (view.result) return <Redirect to={href('season')} />;
  return <Loaded query={pending}>{(draft) => <Round key={`${draft.round} ${status.attempt}`} draft={draft} />}</Loaded>;
}

function useStep({ result }: Draft): [DeskStep, (step: DeskStep) => void] {
  const [asked, ask] = useParam('step');
  const step = !result || asked === 'orders' ? 'orders' : asked === 'publish' ? asked : 'draft';
  const go = (next: DeskStep) => {
    // The button that was pressed is about to go, and the keyboard must not lose its place.
    document.activeElement?.closest<HTMLElement>('.panel')?.focus();
    ask(next);
  };
  return [step, go];
}

function Round({ draft }: { draft: Draft }) {
  const { view } = useCampaign();
  const { pictureUrl } = useGameApi();
  const [step, go] = useStep(draft);
  const looking = useLookingAs();
  const truth = useDraftReplay(draft).data;
  const fetched = useDraftReplay(draft, looking[0]);
  const [playback, replay] = useRoundPlayback(fetched.data, !draft.result);
  const { judging, setJudging, composer, reordering, overrule, tap, hint } = useJudging(draft, truth, playback);
  const { writing, setWriting, bench, openEvent } = useWriting(draft, truth);

  const resolve = useResolve(() => go('draft'));
  const queue = useQueue(draft, truth);
  const desk: Desk = {
    ...{ draft, queue, go, overrule, openEvent },
    show: playback.single,
    review: composer.review,
    leftOut: truth ? editsLeftOut(draft, truth) : [],
    resolve: () => resolve.mutate(),
    resolving: resolve.isPending,
  };

  const planning = step === 'orders' || reordering || !replay;
  const shown = playback.spotlight?.unit ?? judging?.unit;
  const map = (
    <PlaybackMap
      playback={playback}
      pictureUrl={pictureUrl}
      selected={reordering ? null : judging?.unit}
      reveal={shown ? boxOfUnits(planning ? view : replay.after, [shown], 3) : null}
      {...(writing ? bench.map : { scene: planning ? composer.scene : null, onTap: tap })}
      hint={
        writing
          ? bench.map.hint
          : (hint ?? (step === 'draft' && !judging && playback.ended && 'A private draft. Tap a unit to overrule it.'))
      }
    />
  );
  return (
    <MapScreen wide title={`The GM’s round ${draft.round}`} map={map}>
      {writing ? (
        <EventPanel {...{ draft, writing, bench }} onChange={setWriting} onClose={() => setWriting(null)} />
      ) : judging ? (
        <OverrulePanel
          key={judging.unit}
          {...{ desk, judging, truth, playback, composer }}
          onChange={setJudging}
          onClose={() => setJudging(null)}
        />
      ) : (
        <>
          <Steps desk={desk} step={step} />
          <DiscordTroubles />
          {step === 'orders' && <OrdersStep desk={desk} />}
          {step === 'publish' && <PublishStep desk={desk} />}
          {step === 'draft' &&
            (fetched.error ? (
              <Failure error={fetched.error} onRetry={fetched.refetch} />
            ) : replay ? (
              <DraftStep {...{ desk, replay, playback, looking }} />
            ) : (
              <Loading>Rolling the dice…</Loading>
            ))}
        </>
      )}
    </MapScreen>
  );
}
