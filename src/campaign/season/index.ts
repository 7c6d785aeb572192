export { attendanceOf, rollCallOf, type Attendance } from './attendance.ts';
export { carry } from './carry/index.ts';
export { chronicleOf, type Chronicle } from './chronicle.ts';
export { endOf } from './epitaph.ts';
export type { Claims } from './owners.ts';
export { HOUSE_PAYOUT, payOf, payoutCsv } from './payout.ts';
export { standingsOfGame } from './saved.ts';
export * from './standings.ts';
