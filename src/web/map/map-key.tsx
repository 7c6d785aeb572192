import { CircleQuestionMark } from 'lucide-react';
import type { Scene } from '../../kernel/index.ts';
import { browserEasel, keyOf, type KeyEntry } from '../../render/index.ts';
import { IconButton } from '../ui/button.tsx';
import { Popover } from '../ui/popover.tsx';

const [WIDTH, HEIGHT, SHARPNESS] = [58, 34, 2];

/** Says what each kind of thing now on the map means. */
export function MapKey({ scene }: { scene: Scene }) {
  return (
    <Popover trigger={<IconButton icon={CircleQuestionMark} label="Key to the map" />} label="Key to the map">
      <h2>Key</h2>
      <Entries scene={scene} />
    </Popover>
  );
}

function Entries({ scene }: { scene: Scene }) {
  return (
    <ul className="map-key small">
      {keyOf(scene).map((entry, index) => (
        <li key={index} className="row">
          <canvas width={WIDTH * SHARPNESS} height={HEIGHT * SHARPNESS} ref={(canvas) => paintSample(canvas, entry)} />
          {entry.name}
        </li>
      ))}
    </ul>
  );
}

function paintSample(canvas: HTMLCanvasElement | null, { draw }: KeyEntry): void {
  const context = canvas?.getContext('2d');
  if (!context) return;
  context.setTransform(SHARPNESS, 0, 0, SHARPNESS, (WIDTH * SHARPNESS) / 2, (HEIGHT * SHARPNESS) / 2);
  context.clearRect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT);
  draw(browserEasel, context);
}
