import { Eye, EyeOff } from 'lucide-react';
import { useMemo, useState } from 'react';
import { boxAround } from '../../geometry/index.ts';
import { counted, REFEREE } from '../../kernel/index.ts';
import { describeOrder } from '../../rulesets/meta-campaign/index.ts';
import { isPassing } from '../api/client.ts';
import { useGameApi } from '../api/game.ts';
import { useCampaign } from '../campaign/context.ts';
import { boxOfUnits } from '../campaign/focus.ts';
import { MapScreen } from '../map/map-screen.tsx';
import { MapView, type MapViewProps } from '../map/map-view.tsx';
import { whereIs } from '../orders/unsent.ts';
import { someOf } from '../orders/options.ts';
import { OrderComposer, tapHint } from '../orders/order-composer.tsx';
import { useSendOrders } from '../orders/use-send-orders.ts';
import { BackButton } from '../ui/back-button.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Failure, Loading } from '../ui/states.tsx';
import { toast } from '../ui/toasts.tsx';
import './drawings.css';
import { endOf } from './entries.ts';
import { LaidPicture, ReadingLines } from './overlay.tsx';
import { PinForm } from './pin-form.tsx';
import { cornersOn, tapsFor } from './placing.ts';
import { TracedList } from './traced-list.tsx';
import { useEndDragging, usePictureDragging } from './use-dragging.ts';
import { useDrawing, type Source, type Taps } from './use-drawing.ts';
import { usePins } from './use-pins.ts';
import { useTracing } from './use-tracing.ts';

interface PictureDeskProps {
  source: Source;
  /** How many more pictures wait behind this one. */
  waiting: number;
  side: string;
  /** The units that the picture may order. Keep the same array while it is the same. */
  charge: readonly string[];
  /** Given the units that were ordered. */
  onClose: (ordered: string[]) => void;
}

/** A picture laid over the map with our reading on top, to be accepted or put right. */
export function PictureDesk({ source, waiting, side, charge, onClose }: PictureDeskProps) {
  const { view } = useCampaign();
  const { grid } = view.board;
  const { pictureUrl } = useGameApi();
  const { hash = '', reading, isReading, error, retry, place } = useDrawing(source, side);
  const placed = reading?.outcome === 'placed' ? reading : undefined;
  const tracing = useTracing(reading, side, charge);
  const { traced, orders, composer, editing, edit } = tracing;
  const { send, busy } = useSendOrders();
  // What the picture is being put right with lasts until it has been read again.
  const [mending, setMending] = useState<{ reading: unknown; by: 'pins' | 'drag' }>();
  const by = reading?.outcome === 'not-placed' ? 'pins' : mending?.reading === reading ? mending?.by : undefined;
  const [isHidden, setHidden] = useState(false);
  // The GM's own screenshot may show what is hidden, and a picture that goes with an order is seen by its whole side.
  const mayBeSecret = view.viewer === REFEREE && !source.query;
  const [isShared, setShared] = useState(!mayBeSecret);
  const pins = usePins(grid, charge.length === 1 ? whereIs(view, charge[0] ?? '') : null);
  const ends = useEndDragging(grid, tracing);
  const { shown, onPaint } = usePictureDragging(placed?.placement, (moved) => place(tapsFor(grid, moved)));
  const focus = useMemo(() => {
    const marked = placed?.marks.flatMap(({ points }) => points) ?? [];
    if (marked.length > 0) return boxAround(marked, 1.5 * grid.size);
    return placed ? boxAround(cornersOn(placed.placement)) : boxOfUnits(view, charge, 3);
  }, [placed, grid, view, charge]);

  const accept = () => {
    const pictures = isShared ? [hash] : [];
    const filings = orders.map((order) => ({ unit: order.unit, order, pictures, query: source.query?.id }));
    const units = orders.map(({ unit }) => unit);
    const [only, more] = orders;
    send(filings, () => {
      toast(only && !more ? `${only.unit}: ${describeOrder(view, only)}.` : `Ordered ${someOf(units)}.`);
      onClose(units);
    });
  };
  const pin = (taps: Taps) => {
    setMending(undefined);
    place(taps);
  };
  const discard = <Button onClick={() => onClose([])}>Discard</Button>;

  const gestures = (): Partial<MapViewProps> => {
    if (editing !== null) return { onTap: composer.tap, hint: tapHint(composer) };
    if (isReading) return { hint: placed && 'Reading it again…' };
    if (by === 'pins') return { onTap: ({ point }) => pins.tapMap(point) };
    if (by === 'drag') return { tool: 'paint', onPaint, hint: 'Drag the picture into place' };
    const isDraggable = traced.some((one) => !one.entry.isLeftOut && endOf(one.entry, one));
    return { ...ends, hint: isDraggable && 'Blue is our reading. Its end can be dragged' };
  };
  const panel = () => {
    if (editing !== null) {
      return (
        <>
          <BackButton onClick={() => edit(null)}>The picture</BackButton>
          <h2>{editing}</h2>
          <OrderComposer
            composer={composer}
            action="Use this order"
            onSend={([order]) => order && tracing.keep(order)}
          />
        </>
      );
    }
    if (error || !reading || reading.outcome === 'refused') {
      const failure = error ?? (reading?.outcome === 'refused' && new Error(reading.reason));
      return (
        <>
          {failure ? (
            <Failure error={failure} onRetry={isPassing(error) ? retry : undefined} />
          ) : (
            <Loading>Reading the picture…</Loading>
          )}
          <div className="actions">{discard}</div>
        </>
      );
    }
    if (reading.outcome === 'not-placed' || by === 'pins') {
      const size = reading.outcome === 'placed' ? reading.placement : reading;
      return (
        <>
          <h2>Where is this on the map?</h2>
          {reading.outcome === 'not-placed' && <p className="small muted">{reading.reason}</p>}
          <PinForm grid={grid} src={pictureUrl(hash)} size={size} pins={pins} busy={isReading} onPlace={pin}>
            {placed ? <Button onClick={() => setMending(undefined)}>Back</Button> : discard}
          </PinForm>
        </>
      );
    }
    return (
      <>
        <h2>Is this what the picture means?</h2>
        <TracedList
          {...{ tracing, charge }}
          busy={busy || isReading}
          isMoving={by === 'drag'}
          onMove={(isMoving) => setMending(isMoving ? { reading, by: 'drag' } : undefined)}
          onPin={() => setMending({ reading, by: 'pins' })}
          onAccept={accept}
          choices={
            mayBeSecret && (
              <Checkbox checked={isShared} onChange={setShared}>
                Keep the picture with its orders, where their whole side can see it
              </Checkbox>
            )
          }
        >
          {discard}
        </TracedList>
      </>
    );
  };

  const map = (
    <MapView
      scene={composer.scene}
      label="Map, with the picture laid over it"
      pictureUrl={pictureUrl}
      focus={focus}
      overlay={
        shown &&
        by !== 'pins' && (
          <>
            {!isHidden && <LaidPicture src={pictureUrl(hash)} placement={shown} />}
            {by !== 'drag' && <ReadingLines view={view} traced={editing === null ? traced : tracing.edited} />}
          </>
        )
      }
      tools={
        shown && (
          <IconButton
            icon={isHidden ? Eye : EyeOff}
            label={isHidden ? 'Show the picture' : 'Hide the picture'}
            onClick={() => setHidden(!isHidden)}
          />
        )
      }
      {...gestures()}
    />
  );
  return (
    <MapScreen title="An order from a picture" map={map}>
      {waiting > 0 && (
        <Notice tone="plain">{counted(waiting, 'more picture waits', 'more pictures wait')} after this one.</Notice>
      )}
      {panel()}
    </MapScreen>
  );
}
