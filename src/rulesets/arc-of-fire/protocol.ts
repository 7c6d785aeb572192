import type { Protocol } from '../../skirmish/index.ts';
import { findUnit, toAct, type Battle } from './state.ts';

export const PROTOCOL: Protocol<Battle> = {
  rules: { notation: 'AF-34', turn: 'AF-26', initiative: 'AF-9', givingUp: 'AF-26', end: 'AF-23' },
  roundName: 'turn',
  toAct,
  sideOf: (battle, unit) => findUnit(battle, unit)?.side,
};
