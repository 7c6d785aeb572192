import { Crosshair, Eye, FastForward } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { boxAround, centreOf, tileAt, type Box, type Grid, type Point } from '../../geometry/index.ts';
import type { Mark } from '../../kernel/index.ts';
import { useGameApi } from '../api/game.ts';
import { MapView, type MapHit } from '../map/map-view.tsx';
import { frameAt } from '../playback/frame.ts';
import { IconButton } from '../ui/button.tsx';
import { recall, remember } from '../ui/remembered.ts';
import { useStore } from '../ui/store.ts';
import { useTable } from './context.ts';
import { aimsOn, nextMarks, planMarks, prospectMarks, tilesSeenBy, withGuides } from './guides.ts';
import { sideOnTheMove } from './news-panel.tsx';
import { isOnMap, readings } from './plans.ts';
import { endingAmong, tokensOf } from './selection.ts';
import type { Hand } from './use-hand.ts';
import type { News } from './use-news.ts';
import { useThreats } from './use-threats.ts';

/** A phone shows this many columns whole. */
const PHONE_COLUMNS = 14;
/** Inches. */
const PHONE_MARGIN = 9;
/** Milliseconds. A tap this soon after the map has changed was meant for what it showed before, or is half of a double click. */
const TOO_SOON = 350;

export function TableMap({ hand, news }: { hand: Hand; news: News }) {
  const table = useTable();
  const { pictureUrl } = useGameApi();
  const { footing, held, actions, plan, ways } = hand;
  const [wantsSight, setWantsSight] = useState(() => recall('sight') !== 'off');
  const [pointer, setPointer] = useState<Point | null>(null);
  const threats = useThreats(held);
  // The enemy's fire is hard to read over the shadows of the unit's own sight, so only one is shown.
  const showSight = wantsSight && !threats.shown;
  const time = useStore(news.clock);

  const tokens = useMemo(() => tokensOf(table, held), [table, held]);
  const seenTiles = useMemo(
    () =>
      showSight && held !== null && tokens.some(({ status }) => status !== 'remembered')
        ? tilesSeenBy(footing, held)
        : undefined,
    [showSight, footing, held, tokens],
  );
  const guides = useMemo(
    () =>
      plan
        ? [...nextMarks(table, footing, plan, ways), ...planMarks(table, footing, plan)]
        : prospectMarks(table, footing, actions),
    [table, footing, actions, plan, ways],
  );
  const guided = useMemo(() => withGuides(table.scene, guides), [table.scene, guides]);
  const ghost = useMemo(() => {
    const moves = actions.filter(({ blanks: [blank, second] }) => blank?.kind === 'path' && !second);
    const [likely] = pointer && !plan ? readings(footing, moves, [{ point: pointer, token: null }]) : [];
    return likely ? planMarks(table, footing, likely) : [];
  }, [table, footing, actions, plan, pointer]);
  const still = useMemo(() => {
    // The figures of a unit whose turn it is are lit already, and rings on the rest would pick out those that cannot act.
    const ringed = tokens.length > 1 && tokens.some(({ status }) => status === 'active') ? [] : tokens;
    const rings = ringed.map(({ id, at }): Mark => ({ kind: 'spot', style: 'selected', unit: id, at }));
    const marks = [...threats.marks, ...guided.marks, ...(plan ? [] : news.traces), ...ghost, ...rings];
    return { ...guided, marks, ...(seenTiles && { seenTiles }) };
  }, [threats.marks, guided, tokens, plan, news.traces, ghost, seenTiles]);

  const hover = (hit: MapHit | null) => {
    const { grid } = footing;
    const point = hit && !hit.token && (grid.shape === 'none' ? hit.point : centreOf(grid, tileAt(grid, hit.point)));
    if (String(point) !== String(pointer)) setPointer(point || null);
  };
  const deafUntil = useRef(0);
  const watching = sideOnTheMove(table, news) !== undefined;
  useEffect(() => {
    if (watching) return () => void (deafUntil.current = performance.now() + TOO_SOON);
  }, [watching]);
  // While the map shows the past, a tap only brings it to the present.
  const tap = (hit: MapHit) => {
    setPointer(null);
    if (news.reel) news.skip();
    else if (performance.now() < deafUntil.current || !hand.tap(hit)) return;
    deafUntil.current = performance.now() + TOO_SOON;
  };
  const toggleSight = () => {
    remember('sight', showSight ? 'off' : 'on');
    setWantsSight(!showSight);
    if (threats.shown) threats.toggle();
  };

  const hint = threats.shown && !plan && !hand.refusal ? threats.caption : hintFor(hand);
  const beat = news.reel?.beats[Math.floor(time)];
  return (
    <MapView
      scene={news.reel ? frameAt(news.reel, time) : still}
      pictureUrl={pictureUrl}
      reveal={surroundings(footing.grid, beat ? beat.marks.flatMap(pointsOf) : tokens.map(({ at }) => at))}
      hint={news.reel ? (beat?.title ?? beat?.lines[0]?.text) : hint}
      onHover={hover}
      onTap={tap}
      tools={
        <>
          {news.reel && <IconButton icon={FastForward} label="Skip to the present" onClick={news.skip} />}
          {threats.offered && (
            <IconButton
              icon={Crosshair}
              label="Show what the enemy can reach and hit"
              aria-pressed={threats.shown}
              onClick={threats.toggle}
            />
          )}
          <IconButton
            icon={Eye}
            label="Shade what the unit cannot see"
            aria-pressed={showSight}
            onClick={toggleSight}
          />
        </>
      }
    />
  );
}

const pointsOf = (mark: Mark) => (mark.kind === 'path' ? mark.points : []);

/** A phone follows the play, since a whole map is too small there to tap. A larger screen stays where its reader put it. */
function surroundings({ size, columns }: Grid, points: readonly Point[]): Box | null {
  const isPhone = matchMedia('(width < 800px)').matches;
  return isPhone && columns > PHONE_COLUMNS && points.length > 0
    ? boxAround(points, Math.max(PHONE_MARGIN, 4 * size))
    : null;
}

function hintFor({ held, actions, plan, ways, refusal }: Hand): string | undefined {
  if (refusal) return refusal.reason;
  if (plan?.next)
    return `${plan.action.label}: tap ${plan.next.kind === 'path' ? 'where to go' : `to choose the ${plan.next.label.toLowerCase()}`}`;
  if (plan?.line && plan.attacks.length === 0 && ways.some(aimsOn)) return 'Tap an enemy, or again to just move';
  if (plan?.line && ways.length > 0) return `${plan.action.label}: tap again to confirm`;
  const first = actions.flatMap(({ unavailable, blanks: [blank] }) => (unavailable || !blank ? [] : blank));
  const done = endingAmong(actions);
  if (!plan && done && !first.some(isOnMap)) return `When ${done.unit ?? ''} has finished, press “${done.label}”`;
  return !plan && first.some(({ kind }) => kind === 'path') ? `${held ?? ''}: tap a place, or an enemy` : undefined;
}
