import {
  ANIMATION_FILE,
  mapFiles,
  placeFor,
  PLANNING_FILE,
  type Dispatch,
  type Story,
} from '../../campaign/dispatch/index.ts';
import { markdownText } from '../../campaign/report/index.ts';
import { REFEREE } from '../../kernel/index.ts';
import { roundDispatches, storiesForChannels } from '../campaigns/dispatches.ts';
import type { Context } from '../context.ts';
import type { Letter } from '../storage/discord-letters.ts';
import type { Links } from '../storage/discord-links.ts';
import type { ChannelRow } from '../storage/discord-tables.ts';
import { addressOf } from './links.ts';
import { gmOf } from './people.ts';

interface Published {
  game: string;
  round: number;
}

/** A published round's letters, by address: each side's headline in its place, and each battlegroup's dispatch in its own. */
export async function dispatchLetters(
  context: Context,
  { game, round }: Published,
  { reports }: Links,
  /** Null when there is no bot, and so no way to post in a channel. */
  channels: readonly ChannelRow[] | null,
): Promise<Map<string, Letter[]>> {
  const places = { reports, channels: channels ?? [] };
  const letters = new Map<string, Letter[]>();
  const post = (address: string, ...more: Letter[]) => letters.set(address, [...(letters.get(address) ?? []), ...more]);

  for (const viewer of new Set([...places.reports, ...places.channels].map(({ side }) => side))) {
    const { headline, stories, battlegroups } = await roundDispatches(context, gmOf(game), round, viewer);
    const addressFor = (battlegroup: string | null) => {
      const place = placeFor(places, viewer, battlegroup);
      return place ? [addressOf(place, reports)] : [];
    };
    const to = { viewer, round };
    // A side with no place of its own hears its news wherever its battlegroups do.
    const common = addressFor(null);
    const everywhere = battlegroups.flatMap(({ battlegroup }) => addressFor(battlegroup));
    for (const address of new Set(common.length > 0 ? common : everywhere)) {
      const [film, planning] = ['The round, animated', 'The planning map'];
      post(
        address,
        { content: headline, picture: { ...to, description: film, dispatch: { file: ANIMATION_FILE } } },
        ...stories.flatMap((story) => storyLetters(story, to)),
        ...(common.length > 0 ? reportLetters(to) : []),
        {
          content: '**The planning map, to draw your next orders on**',
          picture: { ...to, description: planning, dispatch: { file: PLANNING_FILE } },
        },
      );
    }
    for (const dispatch of battlegroups)
      for (const address of addressFor(dispatch.battlegroup)) post(address, ...battlegroupLetters(dispatch, to));
  }
  for (const { channel, ...story } of channels ? await storiesForChannels(context, gmOf(game), round) : [])
    post(addressOf({ channel }, reports), ...storyLetters(story, { viewer: REFEREE, round }));
  return letters;
}

interface To {
  viewer: string;
  round: number;
}

const REPORT_PARTS = [
  ['intentions.png', 'what was ordered'],
  ['result.png', 'how it ended'],
  ['report.md', 'the full report'],
] as const;

function reportLetters(to: To): Letter[] {
  return REPORT_PARTS.map(([file, what]) => {
    const description = `Round ${to.round}: ${what}`;
    return { content: `**${description}**`, picture: { ...to, description, file } };
  });
}

export function storyLetters({ messages, picture: hash }: Story, to: To): Letter[] {
  return messages.map((content, part) =>
    part === 0 && hash !== undefined
      ? { content, picture: { ...to, description: "The GM's picture", hash } }
      : { content },
  );
}

/** A map to a message, since Discord shrinks pictures that share one. Those that are left over follow by themselves. */
function battlegroupLetters(dispatch: Dispatch, to: To): Letter[] {
  const { battlegroup, name, messages, stories } = dispatch;
  const maps = mapFiles(dispatch).map((file, index) => ({
    ...to,
    description: `${name}: map ${index + 1} of ${dispatch.maps} for round ${to.round}`,
    dispatch: { file, battlegroup },
  }));
  const [first] = maps;
  return [
    ...messages.map((content, part) => ({ content, ...(part === messages.length - 1 && first && { picture: first }) })),
    ...maps.slice(1).map((picture) => ({ content: `-# ${markdownText(picture.description)}`, picture })),
    ...stories.flatMap((story) => storyLetters(story, to)),
  ];
}
