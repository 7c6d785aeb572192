import { inspectPicture } from '../formats/picture.ts';
import { workerFor } from '../platform/pool.ts';
import { prepareCampaign, writeCampaign } from './campaigns/campaign-file.ts';
import {
  accounts,
  channelStories,
  dispatchDrawing,
  dispatches,
  readSayings,
  replay,
  report,
  resolveRound,
} from './campaigns/tasks.ts';
import { discordTasks } from './discord/tasks.ts';
import { seasonTasks } from './season/tasks.ts';
import { tableTasks } from './tables/tasks.ts';

const tasks = {
  ...tableTasks,
  ...discordTasks,
  ...seasonTasks,
  inspectPicture,
  prepareCampaign,
  writeCampaign,
  readSayings,
  resolveRound,
  replay,
  report,
  dispatches,
  dispatchDrawing,
  channelStories,
  accounts,
};
export type Tasks = typeof tasks;

export default workerFor(tasks);
