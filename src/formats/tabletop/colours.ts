/** The colours that tokens are sorted into, and how a side of each is drawn. */
export const COLOURS = {
  white: '#e8e6df',
  grey: '#8a8f94',
  black: '#3a3f45',
  brown: '#8a5a33',
  red: '#d1453b',
  orange: '#e8832a',
  yellow: '#e0c22e',
  green: '#3f9e4d',
  teal: '#2aa9a0',
  blue: '#3d7fd6',
  purple: '#9257c9',
  pink: '#e06fb4',
};

type Colour = keyof typeof COLOURS;

/** Where each hue ends, in degrees. */
// prettier-ignore
const HUES: [Colour, number][] = [
  ['red', 14], ['orange', 43], ['yellow', 70], ['green', 158], ['teal', 188], ['blue', 258], ['purple', 295], ['pink', 342],
];

/** Tints are picked by eye, so two tokens of one side are rarely the very same. Each part is from 0 to 1. */
export function colourName({ r, g, b }: { r: number; g: number; b: number }): Colour {
  const brightest = Math.max(r, g, b);
  const spread = brightest - Math.min(r, g, b);
  if (spread < 0.12) return brightest > 0.68 ? 'white' : brightest > 0.3 ? 'grey' : 'black';
  const sixths = brightest === r ? (g - b) / spread + 6 : brightest === g ? (b - r) / spread + 2 : (r - g) / spread + 4;
  const [name = 'red'] = HUES.find(([, end]) => (sixths * 60) % 360 < end) ?? [];
  return name === 'orange' && brightest < 0.65 ? 'brown' : name;
}

export function hexColourName(hex: string): Colour {
  const part = (start: number) => parseInt(hex.slice(start, start + 2), 16) / 255;
  return colourName({ r: part(1), g: part(3), b: part(5) });
}
