export { ROSTER_FIELDS, type RosterField } from './columns.ts';
export { callsignsIn } from './founding.ts';
export { mergeRoster } from './merge.ts';
export { readSheets, type Sheet } from './sheet.ts';
export type * from './types.ts';
export { writeRoster } from './write.ts';
