import { workerFor } from '../pool.ts';
import { readPicture } from './read.ts';

const tasks = { readPicture };
export type PictureTasks = typeof tasks;

export default workerFor(tasks);
