import { Ghost } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { resultScene } from '../../campaign/report/index.ts';

import type { Mark, Scene } from '../../kernel/index.ts';
import { profileOf, unitNamed, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { useGameApi, useGameQuery } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { Targets } from '../campaign/targets.tsx';
import { UnitHeading, UnitNumbers } from '../campaign/unit-card.tsx';
import type { Dropped } from '../drawings/dropped.ts';
import { FileCatcher } from '../drawings/file-catcher.tsx';
import { PictureDesk } from '../drawings/picture-desk.tsx';
import { sourceOf, sourcesIn, type Source } from '../drawings/use-drawing.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { Announcements } from '../mission/announcements.tsx';
import { tapHint } from '../orders/order-composer.tsx';
import { OthersToggle } from '../orders/others-toggle.tsx';
import { useComposer } from '../orders/use-composer.ts';
import { Notice } from '../ui/notice.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { toast } from '../ui/toasts.tsx';
import { useParam } from '../ui/use-param.ts';
import { LastRound } from './last-round.tsx';
import { MyOrder } from './my-order.tsx';
import { UnitSwitch } from './unit-switch.tsx';

type Tab = 'last' | 'order' | 'unit';

export function PlayerScreen() {
  const { view, seat, status } = useCampaign();
  const [picked, pick] = useParam('unit');
  const units = (status.units ?? []).flatMap((id) => unitNamed(view, id) ?? []);
  const unit = units.find(({ id }) => id === picked) ?? units.find(({ health }) => health > 0) ?? units[0];
  if (unit) {
    return (
      <Desk key={`${view.round} ${unit.id}`} unit={unit}>
        {units.length > 1 && <UnitSwitch units={units} value={unit.id} onChange={pick} />}
      </Desk>
    );
  }
  return (
    <Empty icon={Ghost} title={`${seat.unit ?? 'Your unit'} has left the campaign`}>
      <title>My unit · Sandtable</title>
      Your Tac-Com or GM can give you another unit. Your link stays the same.
    </Empty>
  );
}

function Desk({ unit, children }: { unit: Unit; children: ReactNode }) {
  const { view, status, seat, rows, orders, problems, ordersOpen } = useCampaign();
  const { pictureUrl } = useGameApi();
  const played = view.round > status.firstRound;
  const [others, showOthers] = useState(false);
  const alive = unit.health > 0;
  const units = useMemo(() => (alive ? [unit.id] : []), [alive, unit.id]);
  const composer = useComposer({
    view,
    units,
    orders,
    problems,
    rows,
    wording: status.settings,
    alone: alive && !others,
    closed: !ordersOpen,
    // An order that is given meanwhile, from elsewhere, must not be hidden behind an older one that was never sent.
    keptAs: `unsent.${seat.id}.${unit.id}.${rows.get(unit.id)?.revision ?? 0}`,
  });
  const begun = rows.has(unit.id) || composer.changed || composer.tooLate;
  const [tab, setTab] = useState<Tab>(played && !begun ? 'last' : 'order');
  const replay = useGameQuery('GET /api/campaigns/:game/rounds/:round/replay', {
    params: { round: view.round - 1 },
    enabled: played,
  });
  const result = useMemo(() => replay.data && ringed(resultScene(replay.data), unit.id), [replay.data, unit.id]);

  const [pictures, setPictures] = useState<Source[]>([]);
  const charge = useMemo(
    () => (status.units ?? []).filter((id) => (unitNamed(view, id)?.health ?? 0) > 0),
    [status.units, view],
  );
  const takePictures = (files: Dropped[]) => {
    if (!ordersOpen) {
      toast('Orders are closed, so the picture was not read.', 'bad');
      return;
    }
    const sources = sourcesIn(files);
    if (sources.length > 0) setPictures(sources);
  };
  const catcher = <FileCatcher hint="Drop the picture to read its order" onFiles={takePictures} />;
  const [source, ...waiting] = pictures;
  if (source) {
    const close = (ordered: string[]) => {
      if (ordered.includes(unit.id)) composer.reset();
      setPictures(waiting);
      setTab('order');
    };
    return (
      <>
        {catcher}
        <PictureDesk
          key={source.key}
          source={source}
          waiting={waiting.length}
          side={unit.side}
          charge={charge}
          onClose={close}
        />
      </>
    );
  }

  const ordering = tab !== 'last' && ordersOpen && alive;
  const tap = (hit: MapHit) => {
    composer.tap(hit);
    setTab('order');
  };
  const { speed, range, supportRange } = profileOf(view, unit);
  const map = (
    <MapView
      scene={(tab === 'last' && result) || composer.scene}
      pictureUrl={pictureUrl}
      focus={boxOfUnits(view, [unit.id], Math.min(5, Math.max(speed, range, supportRange) + 0.75))}
      onTap={ordering ? tap : undefined}
      tools={tab !== 'last' && <OthersToggle shown={others} onChange={showOthers} />}
      hint={
        tab === 'last'
          ? `What happened in round ${view.round - 1}`
          : ordering && !rows.get(unit.id)?.order && tapHint(composer)
      }
    />
  );
  const tabs: { value: Tab; label: string }[] = [
    ...(played ? [{ value: 'last' as const, label: 'Last round' }] : []),
    { value: 'order', label: 'Order' },
    { value: 'unit', label: 'Unit and odds' },
  ];
  return (
    <>
      {catcher}
      <MapScreen title="My unit" map={map}>
        {children}
        <UnitHeading unit={unit} />
        <Announcements />
        <Tabs label="My unit" tabs={tabs} value={tab} onChange={setTab}>
          {tab === 'last' && (
            <Loaded query={replay}>
              {(round) => <LastRound unit={unit} replay={round} onDone={() => setTab('order')} />}
            </Loaded>
          )}
          {tab === 'order' && composer.tooLate && (
            <Notice tone="warn">Orders closed before you sent the one that you were writing.</Notice>
          )}
          {tab === 'order' && (
            <MyOrder
              unit={unit}
              composer={composer}
              onPictures={takePictures}
              onLayOver={(hash) => setPictures([sourceOf(hash)])}
            />
          )}
          {tab === 'unit' && <UnitNumbers unit={unit} />}
          {tab === 'unit' && alive && (
            <Targets unit={unit} plan={composer.review.plans.find((plan) => plan.unit === unit.id)} />
          )}
        </Tabs>
      </MapScreen>
    </>
  );
}

function ringed(scene: Scene, unit: string): Scene {
  const own = scene.tokens.filter(({ id }) => id === unit);
  return {
    ...scene,
    marks: [...scene.marks, ...own.map(({ at }): Mark => ({ kind: 'spot', style: 'selected', unit, at }))],
  };
}
