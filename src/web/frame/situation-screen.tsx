import { useMemo } from 'react';
import { lookUp } from '../../kernel/index.ts';
import { describeOrder, unitsOf, type Plan, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { Ground } from '../campaign/ground.tsx';
import { Targets } from '../campaign/targets.tsx';
import { UnitHeading, UnitNumbers } from '../campaign/unit-card.tsx';
import { UnitList } from '../campaign/unit-list.tsx';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView } from '../map/map-view.tsx';
import { Announcements } from '../mission/announcements.tsx';
import { Objectives } from '../mission/objectives.tsx';
import { useComposer } from '../orders/use-composer.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useParam } from '../ui/use-param.ts';

/** The position and the orders so far, to look at. It is all that a spectator needs. */
export function SituationScreen() {
  const { view, orders, problems } = useCampaign();
  const { pictureUrl } = useGameApi();
  const [picked, pick] = useParam('unit');
  const known = useMemo(() => [...unitsOf(view), ...Object.values(view.lastSeen).map(({ unit }) => unit)], [view]);
  const unit = known.find(({ id }) => id === picked);
  const units = useMemo(() => (unit && unit.health > 0 && lookUp(view.units, unit.id) ? [unit.id] : []), [view, unit]);
  const { scene, review } = useComposer({ view, units, orders, problems });
  const plans = new Map(review.plans.map((plan) => [plan.unit, plan]));

  const detail = ({ id }: Unit) => {
    const plan = plans.get(id);
    const lostIn = lookUp(view.lastSeen, id)?.lostIn;
    return plan ? describeOrder(view, plan.order) : lostIn && `Last seen in round ${lostIn}`;
  };
  const map = (
    <MapView
      scene={scene}
      pictureUrl={pictureUrl}
      reveal={unit && boxOfUnits(view, [unit.id], 4)}
      onTap={({ token }) => pick(token?.id ?? null)}
    />
  );
  return (
    <MapScreen title="Map" map={map}>
      {unit ? (
        <>
          <BackButton onClick={() => pick(null)}>All units</BackButton>
          <UnitDetails unit={unit} plan={plans.get(unit.id)} />
        </>
      ) : (
        <>
          <Announcements />
          <Objectives brief />
          <UnitList units={known} detail={detail} onPick={({ id }) => pick(id)} />
          <Ground />
        </>
      )}
    </MapScreen>
  );
}

function UnitDetails({ unit, plan }: { unit: Unit; plan: Plan | undefined }) {
  const { view } = useCampaign();
  const lostIn = lookUp(view.lastSeen, unit.id)?.lostIn;
  return (
    <>
      <UnitHeading unit={unit} />
      <UnitNumbers unit={unit} />
      {unit.player && <p className="muted">Played by {unit.player}</p>}
      {lostIn !== undefined && (
        <Notice rule="MC-7">This is how it was last seen, in round {lostIn}. It may have moved.</Notice>
      )}
      {plan && <p className="order-summary">{describeOrder(view, plan.order)}</p>}
      {lostIn === undefined && unit.health > 0 && <Targets unit={unit} plan={plan} />}
    </>
  );
}
