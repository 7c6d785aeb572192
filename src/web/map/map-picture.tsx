import { use, useEffect, useRef } from 'react';
import { extent } from '../../geometry/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { browserEasel, MapPainter } from '../../render/index.ts';
import { pictureSources } from './pictures.ts';
import { mapFont } from './scene-layer.ts';

/** Pixels along its longer edge. It is drawn twice as sharp, and stretched to fit its place. */
const SIZE = 720;
const RATIO = 2;

interface MapPictureProps {
  scene: Scene;
  label: string;
  pictureUrl: (hash: string) => string;
}

/** A whole map that does not move. It is drawn here because the server's own picture is several megabytes. */
export function MapPicture({ scene, label, pictureUrl }: MapPictureProps) {
  use(mapFont);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [across, down] = extent(scene.board.grid);
  const scale = SIZE / Math.max(across, down);
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    let wanted = true;
    const paint = () => {
      if (wanted) painter.paint(context, scene, { scale, origin: [0, 0], width, height, ratio: RATIO });
    };
    const painter = new MapPainter(browserEasel, pictureSources(pictureUrl, paint));
    paint();
    return () => {
      wanted = false;
    };
  }, [scene, pictureUrl, scale, width, height]);

  return <canvas ref={canvas} role="img" aria-label={label} width={width * RATIO} height={height * RATIO} />;
}
