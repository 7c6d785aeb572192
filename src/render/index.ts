export { paintCoordinates } from './coordinates.ts';
export { browserEasel, type Easel, type Viewport } from './easel.ts';
export { MapPainter } from './painter.ts';
export { FONT_FAMILIES } from './pen.ts';
export { keyOf, type KeyEntry } from './sheet/key.ts';
export { drawSheet, type SheetOptions } from './sheet/sheet.ts';
export { sideColour } from './sides.ts';
export { layoutTokens, tokenAt, type PlacedToken } from './tokens/layout.ts';
export { tokenIcon, type Art } from './tokens/symbols.ts';
