import type { Protocol } from '../../skirmish/index.ts';
import { findCharacter, type Firefight } from './state.ts';

export const PROTOCOL: Protocol<Firefight> = {
  rules: { notation: 'HT-36', turn: 'HT-2', initiative: 'HT-1', givingUp: 'HT-26', end: 'HT-24' },
  toAct: (fight) => (fight.result ? null : fight.side),
  isChoosing: (fight) => fight.choosing,
  sideOf: (fight, unit) => findCharacter(fight, unit)?.side,
};
