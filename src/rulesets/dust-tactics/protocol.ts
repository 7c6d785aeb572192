import type { Protocol } from '../../skirmish/index.ts';
import { findUnit } from './rules/units.ts';
import type { Battle } from './state.ts';

export const PROTOCOL: Protocol<Battle> = {
  rules: { notation: 'DT-32', turn: 'DT-2', initiative: 'DT-2', givingUp: 'DT-26', end: 'DT-23' },
  toAct: (battle) => (battle.result ? null : battle.toAct),
  isChoosing: (battle) => battle.choosing,
  sideOf: (battle, unit) => findUnit(battle, unit)?.side,
};
