export { attendanceOf, rollCallOf, type Attendance, type RollCall } from './attendance.ts';
export { chronicleOf, type Chronicle } from './chronicle.ts';
