import { useTabState } from '../ui/use-tab-state.ts';
import { useCampaign } from './context.ts';

/** A form that the GM has open. It is still there after a reload or a look at another screen, for as long as the round is. */
export function useOpenForm<Form>(name: string) {
  const { view, seat, status } = useCampaign();
  return useTabState<Form>(`${name}.${status.id}.${seat.id}.${view.round}.${status.attempt}`);
}
