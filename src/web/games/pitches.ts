/** Each game in a line, in the order that the home page offers them. They are apart from the rules, which it does not load. */
export const PITCHES = new Map([
  ['dust-tactics', 'Walkers, squads and artillery on a small board. The quickest to learn.'],
  ['halo-tactics', 'Heroes, grenades and doors. Push a teammate into acting twice, at a price.'],
  ['arc-of-fire', 'Hidden units on an open table, and a deck of cards that says who acts next.'],
]);
