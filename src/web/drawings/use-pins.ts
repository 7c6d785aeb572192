import { useState } from 'react';
import { distance, labelAt, tileNamed, type Grid, type Point } from '../../geometry/index.ts';
import type { Taps } from './use-drawing.ts';

/** A spot in a picture, and the tile that someone says is there. */
interface Pin {
  pixel?: Point;
  tile: string;
}

export type Pins = ReturnType<typeof usePins>;

/** Two pins that place a picture. The first starts out as the tile of `home`, where a player's arrow begins. */
export function usePins(grid: Grid, home: Point | null) {
  const [pins, setPins] = useState<Pin[]>([{ tile: home ? labelAt(grid, home) : '' }, { tile: '' }]);
  const [latest, setLatest] = useState(0);
  const set = (index: number, changes: Partial<Pin>) => {
    setPins(pins.map((pin, at) => (at === index ? { ...pin, ...changes } : pin)));
    setLatest(index);
  };
  const tiles = pins.map(({ tile }) => tileNamed(grid, tile));
  const taps: Taps = pins.flatMap(({ pixel, tile }, at) =>
    pixel && tiles[at] !== null ? { pixel: [...pixel], tile } : [],
  );
  const isSame = tiles[0] !== null && tiles[0] === tiles[1];
  return {
    pins,
    tiles,
    isSame,
    taps: taps.length === 2 && !isSame ? taps : undefined,
    name: (index: number, tile: string) => set(index, { tile }),
    /** Sets the next pin or, once both are in, moves the nearer. */
    tapPicture(pixel: Point) {
      const away = pins.map((pin) => (pin.pixel ? distance(pin.pixel, pixel) : -1));
      set(away.indexOf(Math.min(...away)), { pixel });
    },
    /** Names the pin that was last set, unless the other still has no name. */
    tapMap(point: Point) {
      const isOtherWaiting = tiles[latest] !== null && tiles[1 - latest] === null && !!pins[1 - latest]?.pixel;
      set(isOtherWaiting ? 1 - latest : latest, { tile: labelAt(grid, point) });
    },
  };
}
