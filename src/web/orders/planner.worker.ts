import { staffOrders, stanceOrders } from '../../campaign/staff/index.ts';
import type { Request } from './use-planner.ts';

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  postMessage(
    data.task === 'stances'
      ? stanceOrders(data.view, data.given, data.stances)
      : staffOrders(data.view, data.side, data.stances, data.given),
  );
});
