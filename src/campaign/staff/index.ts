export { forecastRound, type Forecast, type Spread } from './forecast.ts';
export { staffOrders } from './staff.ts';
export {
  describeStance,
  HOLD,
  STANCE_KINDS,
  STANCES,
  stanceOf,
  stanceSchema,
  type Stance,
  type Stances,
} from './stance.ts';
export { stanceFault } from './footing.ts';
export { stanceOrders, withStaffOrders } from './standing.ts';
export type { Advice } from './survey.ts';
