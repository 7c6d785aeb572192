export { facingNotes } from './facing.ts';
export { anchorsAt, type Anchor } from './alignment.ts';
export { joinTabletop, type JoinedToken, type TabletopChoices, type TabletopJoin } from './join.ts';
export { isTabletop, readTabletop, tabletopOf, type Tabletop } from './save.ts';
export { scenarioOfTabletop } from './scenario.ts';
export { byReason, tokensOf, type LeftOut } from './tokens.ts';
export { writeTabletop, type TokenMove } from './write.ts';
