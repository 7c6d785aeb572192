import { Lock } from 'lucide-react';
import { Suspense, useMemo, type ReactNode } from 'react';
import { Link, Outlet, useMatch, useParams, useSearchParams } from 'react-router';
import { dressIn, metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import type { CampaignPosition, CampaignStatus, OrderRow } from '../../server/api/index.ts';
import { SittingContext, useGameQuery, useSitting } from '../api/game.ts';
import { LiveUpdates } from '../api/live.tsx';
import { Claim } from '../entry/claim.tsx';
import { GameUnavailable, isShutOut } from '../entry/dead-ends.tsx';
import { Redirect } from '../ui/redirect.tsx';
import { RulesContext } from '../ui/rule-chip.tsx';
import { Shell } from '../ui/shell.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import '../campaign/campaign.css';
import { CampaignContext, type OpenCampaign } from '../campaign/context.ts';
import { CampaignHeading, DiceSeal } from '../campaign/heading.tsx';
import { applyChanges } from '../campaign/updates.ts';
import { Navigation } from './navigation.tsx';
import { CAMPAIGN_SCREENS } from './screens.ts';
import { SeatMenu } from './seat-menu.tsx';

/** What surrounds every screen of a campaign: its data, its live updates and its bar. */
export function CampaignFrame() {
  const { game = '' } = useParams();
  const seat = useSearchParams()[0].get('seat');
  const sitting = useMemo(() => ({ game, seat }), [game, seat]);
  return (
    <SittingContext value={sitting}>
      <RulesContext value={metaCampaign.rules}>
        <Gate key={`${game} ${seat ?? ''}`} />
      </RulesContext>
    </SittingContext>
  );
}

function Gate() {
  const { data: status, error, refetch } = useGameQuery('GET /api/campaigns/:game');
  if (error && (!status || isShutOut(error))) return <GameUnavailable error={error} onRetry={refetch} />;
  if (!status)
    return (
      <Shell>
        <Loading />
      </Shell>
    );
  return status.seat.role === 'recruit' ? <Claim status={status} /> : <Seated status={status} />;
}

function Seated({ status }: { status: CampaignStatus }) {
  const sitting = useSitting();
  const position = useGameQuery('GET /api/campaigns/:game/view');
  const pending = useGameQuery('GET /api/campaigns/:game/orders');
  const path = useMatch('/campaigns/:game/:screen/*')?.params.screen;
  const screens = CAMPAIGN_SCREENS.filter(({ roles }) => roles.includes(status.seat.role));
  const href: OpenCampaign['href'] = (screen, query) => {
    const search = new URLSearchParams({ ...(sitting.seat && { seat: sitting.seat }), ...query }).toString();
    return `/campaigns/${status.id}/${screen}${search && `?${search}`}`;
  };
  const first = href(screens[0]?.path ?? '');
  const error = position.error ?? pending.error;

  function content(): ReactNode {
    if (!path) {
      return (
        <>
          <Redirect to={first} />
          <Loading>Unrolling the map…</Loading>
        </>
      );
    }
    if (!screens.some((screen) => screen.path === path)) return <NotThisSeat way={first} />;
    if (position.data && pending.data) {
      // For a moment after a round is published, the two may be of different rounds.
      const rows = pending.data.round === position.data.view.round ? pending.data.rows : NO_ROWS;
      return <Screen status={status} position={position.data} rows={rows} href={href} />;
    }
    return error ? (
      <Failure error={error} onRetry={() => applyChanges(sitting, [{ type: 'reset' }])} />
    ) : (
      <Loading>Unrolling the map…</Loading>
    );
  }

  return (
    <Shell
      heading={<CampaignHeading status={status} />}
      navigation={<Navigation screens={screens} open={path} href={href} />}
      tools={
        <>
          <DiceSeal status={status} />
          <SeatMenu seat={status.seat} />
        </>
      }
      banner={
        <LiveUpdates
          cursor={status.cursor}
          onChanges={(changes) => applyChanges(sitting, changes)}
          onDrop={() => applyChanges(sitting, [{ type: 'status' }])}
        />
      }
    >
      {content()}
    </Shell>
  );
}

const NO_ROWS: OrderRow[] = [];

interface ScreenProps extends Pick<OpenCampaign, 'status' | 'href'> {
  position: CampaignPosition;
  rows: OrderRow[];
}

function Screen({ status, position: { view, notices, stories }, rows, href }: ScreenProps) {
  const sides = useMemo(() => metaCampaign.scene(view).sides, [view]);
  const dress = useMemo(() => dressIn(view, sides), [view, sides]);
  const pending = useMemo(
    () => ({
      rows: new Map(rows.map((row) => [row.unit, row])),
      orders: rows.flatMap(({ order }) => order ?? []),
      problems: rows.flatMap(({ problem }) => problem ?? []),
    }),
    [rows],
  );
  const { seat, result, locked } = status;
  const ordersOpen = !result && seat.role !== 'spectator' && (!locked || seat.role === 'gm');
  return (
    <CampaignContext value={{ status, seat, view, sides, dress, notices, stories, ordersOpen, href, ...pending }}>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </CampaignContext>
  );
}

function NotThisSeat({ way }: { way: string }) {
  return (
    <Empty
      icon={Lock}
      title="This screen is for another seat"
      actions={
        <Link className="button" to={way}>
          Go to my own
        </Link>
      }
    >
      <title>Another seat · Sandtable</title>
      If this browser holds that seat too, switch to it from the menu at the top.
    </Empty>
  );
}
