import { Flag } from 'lucide-react';
import { useMemo, useState } from 'react';
import { HOLD, STANCE_KINDS, type Stances } from '../../campaign/staff/index.ts';
import { centreOf, tileAt } from '../../geometry/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { tapHint } from '../orders/order-composer.tsx';
import { useComposer } from '../orders/use-composer.ts';
import { Ordering } from '../tac-com/ordering.tsx';
import '../tac-com/tac-com.css';
import { LeaveGuard } from '../ui/leave-guard.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useParam } from '../ui/use-param.ts';
import { ForecastPanel } from './forecast-panel.tsx';
import { lossMarks, selectionMarks, stanceMarks } from './marks.ts';
import { PlanPanel } from './plan-panel.tsx';
import { addPlaces, toggleUnits, type Posting } from './posting.ts';
import './staff.css';
import { StanceForm } from './stance-form.tsx';
import { useForecast } from './use-forecast.ts';
import { useStaff } from './use-staff.ts';

/** The GM's staff: stances for the enemy, the orders that follow from them, and what the round is likely to cost. */
export function StaffScreen() {
  const { view } = useCampaign();
  const held = useGameQuery('GET /api/campaigns/:game/stances');
  if (!view.result)
    return <Loaded query={held}>{({ stances }) => <StaffRoom key={view.round} stances={stances} />}</Loaded>;
  return (
    <Empty icon={Flag} title="The campaign is over">
      <title>The campaign is over · Sandtable</title>
      The staff has no more orders to write.
    </Empty>
  );
}

const TABS = [
  { value: 'orders', label: 'Stances and orders' },
  { value: 'forecast', label: 'Forecast' },
];
const NOBODY: string[] = [];

function StaffRoom({ stances }: { stances: Stances }) {
  const campaign = useCampaign();
  const { view, status } = campaign;
  const { pictureUrl } = useGameApi();
  const staff = useStaff(stances);
  const forecasting = useForecast();
  const [asked, setTab] = useParam('tab');
  const tab = asked === 'forecast' ? asked : 'orders';
  const [posting, setPosting] = useState<Posting | null>(null);
  const [editing, setEditing] = useState(NOBODY);
  const [shown, show] = useState<string | null>(null);
  // A forecast is of the orders that would be played, so those are the ones drawn under it.
  const { orders, problems } = tab === 'forecast' ? { orders: staff.settled, problems: campaign.problems } : staff;
  const composer = useComposer({ view, units: editing, orders, problems, wording: status.settings });

  const { forecast } = forecasting;
  const { postings, units } = staff;
  const scene = useMemo(() => {
    const drawn = composer.scene;
    const ours = new Set(units.map(({ id }) => id));
    const marks =
      tab === 'forecast'
        ? forecast
          ? [...drawn.marks.filter(({ unit }) => unit === undefined || unit === shown), ...lossMarks(view, forecast)]
          : drawn.marks
        : [
            ...(posting ? [posting] : postings).flatMap((one) => stanceMarks(view, one)),
            ...drawn.marks.filter(({ unit }) => unit === undefined || (!posting && ours.has(unit))),
            ...selectionMarks(view, posting?.units ?? []),
          ];
    return { ...drawn, marks };
  }, [composer.scene, view, tab, forecast, shown, posting, postings, units]);

  const isOurs = (id: string) => units.some((unit) => unit.id === id);
  const tap = (hit: MapHit) => {
    const own = hit.token && isOurs(hit.token.id) ? hit.token.id : null;
    const { grid } = view.board;
    if (tab === 'forecast') show(hit.token?.id ?? null);
    else if (posting) {
      setPosting(own ? toggleUnits(posting, [own]) : addPlaces(posting, [centreOf(grid, tileAt(grid, hit.point))]));
    } else if (own && !composer.changed) setEditing([own]);
    else composer.tap(hit);
  };
  const box = (tokens: { id: string }[]) => {
    if (tab === 'forecast' || editing.length > 0) return;
    const boxed = tokens.map(({ id }) => id).filter(isOurs);
    setPosting({ stance: HOLD, ...posting, units: boxed });
  };
  const hint = posting
    ? `Tap units to pick them${STANCE_KINDS[posting.stance.type].most > 0 ? ', and the ground for the place' : ''}`
    : tab === 'forecast'
      ? forecast && 'Expected loss · chance of being destroyed'
      : tapHint(composer);

  const map = (
    <MapView
      {...{ scene, pictureUrl, hint }}
      label="Map of the staff's plan"
      reveal={boxOfUnits(view, tab === 'forecast' && shown ? [shown] : editing, 2.5)}
      onTap={tap}
      onBox={box}
    />
  );
  return (
    <MapScreen wide title="The enemy staff" map={map}>
      {staff.afresh.length > 0 && (
        <LeaveGuard title="Leave the new plan unfiled?" action="Keep the filed orders">
          <p>The orders that were filed before will be played, and not those that you see here.</p>
        </LeaveGuard>
      )}
      {posting ? (
        <StanceForm staff={staff} posting={posting} onChange={setPosting} />
      ) : editing.length > 0 ? (
        <Ordering key={editing.join()} composer={composer} onClose={() => setEditing(NOBODY)} />
      ) : (
        <Tabs label="The staff's work" tabs={TABS} value={tab} onChange={setTab}>
          {tab === 'forecast' ? (
            <ForecastPanel {...forecasting} holding={composer.review.missing.length} onShow={show} />
          ) : (
            <PlanPanel staff={staff} onPost={setPosting} onEdit={(unit) => setEditing([unit])} />
          )}
        </Tabs>
      )}
    </MapScreen>
  );
}
