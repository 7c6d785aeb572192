import { useEffect, useState } from 'react';
import type { Advice, Stances } from '../../campaign/staff/index.ts';
import type { Campaign, Order, OrderNote } from '../../rulesets/meta-campaign/index.ts';

/** The arguments of `stanceOrders`, or of `staffOrders`. */
export type Request = { view: Campaign; stances: Stances } & (
  | { task: 'stances'; given: { orders: Order[]; problems: OrderNote[] } }
  | { task: 'side'; side: string; given: Order[] }
);

export interface Planned {
  /** While it is planning, the last that it gave on this position. */
  advice: Advice[];
  planning: boolean;
}

const NO_ADVICE: Advice[] = [];

/** One that has finished its work, kept because the next plan is quicker on warm code and known routes. */
let idle: Worker | undefined;

/** Plans in a worker, so that a large army never holds up the page. A plan that is no longer wanted is stopped. */
export function usePlanner(request: Request | null): Planned {
  const [answer, setAnswer] = useState<{ request: Request; advice: Advice[] | Error }>();
  useEffect(() => {
    if (!request) return;
    const worker = idle ?? new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' });
    idle = undefined;
    let working = true;
    worker.onmessage = ({ data }: MessageEvent<Advice[]>) => {
      idle?.terminate();
      [idle, working] = [worker, false];
      setAnswer({ request, advice: data });
    };
    worker.onerror = ({ message }) => {
      setAnswer({ request, advice: new Error(`The staff could not plan. ${message || 'Its code did not load.'}`) });
    };
    worker.postMessage(request);
    return () => {
      if (working) worker.terminate();
    };
  }, [request]);

  if (!request) return { advice: NO_ADVICE, planning: false };
  const planning = answer?.request !== request;
  const advice = answer?.request.view === request.view ? answer.advice : NO_ADVICE;
  if (advice instanceof Error) throw advice;
  return { advice, planning };
}
