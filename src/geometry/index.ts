export * from './compass.ts';
export * from './crossing.ts';
export * from './grid.ts';
export * from './labels.ts';
export * from './point.ts';
export * from './route.ts';
export * from './segment.ts';
export * from './spatial-index.ts';
