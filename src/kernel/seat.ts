/** Who looks or acts: a side's id, the referee or a spectator. No side's id can start with `@`. */
export type Seat = string;

/** Knows everything. In a campaign this is the GM. */
export const REFEREE = '@referee';

/** Knows only what every side knows. */
export const SPECTATOR = '@spectator';
