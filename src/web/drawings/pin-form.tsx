import { MapPin } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { clamp } from '../../geometry/clamp.ts';
import { labelSpan, type Grid, type Point } from '../../geometry/index.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import type { Taps } from './use-drawing.ts';
import type { Pins } from './use-pins.ts';

interface PinFormProps {
  grid: Grid;
  src: string;
  size: { width: number; height: number };
  pins: Pins;
  busy: boolean;
  onPlace: (taps: Taps) => void;
  /** The way out. */
  children: ReactNode;
}

const NUDGES: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Places a picture by two tiles that are known in it. */
export function PinForm({ grid, src, size: { width, height }, pins, busy, onPlace, children }: PinFormProps) {
  const help = useId();
  const [cross, setCross] = useState<Point>([width / 2, height / 2]);
  const at = ([x, y]: Point) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = currentTarget.getBoundingClientRect();
    pins.tapPicture([((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height]);
  };
  const press = (event: KeyboardEvent) => {
    const [nudge, step] = [NUDGES[event.key], Math.max(width, height) / (event.shiftKey ? 10 : 100)];
    if (nudge) setCross([clamp(cross[0] + nudge[0] * step, 0, width), clamp(cross[1] + nudge[1] * step, 0, height)]);
    else if (event.key === 'Enter' || event.key === ' ') pins.tapPicture(cross);
    else return;
    event.preventDefault();
  };
  const place = () => pins.taps && !busy && onPlace(pins.taps);
  const next = pins.pins.findIndex(({ pixel }) => !pixel);
  const awaited = pins.tiles[next] === null ? 'a tile that you know' : pins.pins[next]?.tile.toUpperCase();
  return (
    <>
      <p role="status" className="pin-prompt">
        {next >= 0
          ? `In the picture, tap the middle of ${awaited ?? ''}${next > 0 ? ', well away from the first' : ''}.`
          : pins.isSame
            ? 'The pins must be in two different tiles.'
            : pins.taps
              ? 'Both pins are in. Tap again to move one.'
              : 'Say which tile each pin is in: type it, or tap it on the map.'}
      </p>
      <div
        className="pin-board"
        style={{ aspectRatio: width / height, maxWidth: `calc(var(--tallest) * ${width / height})` }}
        role="application"
        aria-label="The picture"
        aria-describedby={help}
        tabIndex={0}
        onClick={tap}
        onKeyDown={press}
      >
        <img src={src} alt="" draggable={false} />
        <span className="pin-cross" style={at(cross)} />
        {pins.pins.map(
          ({ pixel }, index) =>
            pixel && (
              <span key={index} className="pin" style={at(pixel)}>
                {index + 1}
              </span>
            ),
        )}
      </div>
      <p id={help} hidden>
        Arrow keys move the cross, faster with Shift, and Enter puts a pin under it.
      </p>
      <div className="actions bottom">
        <div className="row pin-tiles">
          {pins.pins.map(({ tile }, index) => (
            <Field key={index} className="grow" label={`Tile of pin ${index + 1}`}>
              <input
                maxLength={12}
                autoCapitalize="characters"
                placeholder={labelSpan(grid)}
                value={tile}
                onChange={({ target }) => pins.name(index, target.value)}
                onKeyDown={({ key }) => key === 'Enter' && place()}
              />
            </Field>
          ))}
        </div>
        {children}
        <Button look="primary" className="grow" icon={MapPin} disabled={!pins.taps} busy={busy} onClick={place}>
          Place it
        </Button>
      </div>
    </>
  );
}
