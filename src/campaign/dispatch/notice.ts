import type { Dispatches } from './model.ts';

/** The characters that a headline and a dispatch's first message leave for a line that is not of the round, such as the next deadline. */
export const NOTICE_ROOM = 80;

/** Dispatches with such a line under each title. */
export function withNotice(dispatches: Dispatches, notice: string): Dispatches {
  const noticed = (text: string, head = /^.*/) => text.replace(head, (title) => `${title}\n${notice}`);
  return {
    ...dispatches,
    headline: noticed(dispatches.headline, /^.*\n.*/),
    battlegroups: dispatches.battlegroups.map((dispatch) => ({
      ...dispatch,
      messages: dispatch.messages.map((text, index) => (index === 0 ? noticed(text) : text)),
    })),
  };
}
