/** What the skirmishes share. There is no turn engine here: each game says for itself who acts next. */
export * from './ending.ts';
export * from './initiative.ts';
export * from './notation.ts';
export * from './offers.ts';
export * from './places.ts';
export * from './prompt.ts';
export * from './reckoning.ts';
export * from './sides.ts';
export * from './threat.ts';
export * from './words.ts';
