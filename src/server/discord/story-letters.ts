import { placeFor, storyOf } from '../../campaign/dispatch/index.ts';
import { REFEREE } from '../../kernel/index.ts';
import type { Letter } from '../storage/discord-letters.ts';
import type { Links } from '../storage/discord-links.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import type { Notification } from '../storage/outbox.ts';
import { storyLetters } from './dispatch-letters.ts';
import { addressOf } from './links.ts';

/** The letters of a story that the GM tells while orders are open, by address. It goes where its readers' dispatches do. */
export function toldLetters(
  { round, story, readers }: Extract<Notification, { type: 'story' }>,
  { reports }: Links,
  /** Null when there is no bot. */
  channels: readonly ChannelRow[] | null,
): Map<string, Letter[]> {
  const places = { reports, channels: channels ?? [] };
  const linked = [...places.reports, ...places.channels];
  const found = readers.flatMap(({ side, battlegroup }) => {
    const place = placeFor(places, side, battlegroup);
    // A side with no place of its own hears its news wherever its battlegroups do.
    return place ? [place] : linked.filter((link) => battlegroup === null && link.side === side);
  });
  const named = channels && story.channel !== undefined ? [{ channel: story.channel }] : [];
  const letters = storyLetters(storyOf(story, round), { viewer: REFEREE, round });
  return new Map([...found, ...named].map((place) => [addressOf(place, reports), letters]));
}
