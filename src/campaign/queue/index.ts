export { isSettled, type Concern, type Matter } from './matter.ts';
export { queueOf } from './queue.ts';
