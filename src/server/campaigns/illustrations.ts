import { REFEREE, SPECTATOR, type Seat } from '../../kernel/index.ts';
import {
  areFriends,
  type Campaign,
  type CampaignCommand,
  type CampaignEvent,
} from '../../rulesets/meta-campaign/index.ts';
import { Declined } from '../failure.ts';
import { showPicture } from '../storage/picture-viewers.ts';
import { canSeePicture } from '../storage/pictures.ts';
import type { Reader, StoredRound, Writer } from '../storage/tables.ts';

/** The pictures of stories and maps. Each is the GM's own until the moment that it is told. */

export interface Showing {
  hash: string;
  viewer: Seat;
}

export function showingsIn(campaign: Campaign, events: readonly CampaignEvent[]): Showing[] {
  return events.flatMap((event): Showing[] => {
    if (event.type === 'map-changed' && event.board.picture)
      return [{ hash: event.board.picture.hash, viewer: SPECTATOR }];
    if (event.type !== 'narrated' || event.picture === undefined) return [];
    const { picture: hash, audience } = event;
    if (!audience) return [{ hash, viewer: SPECTATOR }];
    const told = campaign.sides.filter(({ id }) => audience.some((side) => areFriends(campaign, side, id)));
    return told.map(({ id }) => ({ hash, viewer: id }));
  });
}

/** The pictures that a round's stored entries name. They are searched as text, since parsing a large round's is slow. */
export function picturesNamed(entries: string): string[] {
  return [...new Set(entries.match(/(?<="picture":(?:\{"hash":)?")[0-9a-f]{64}/g))];
}

/** Those that lay under its map. */
export function groundsNamed({ snapshot, entries }: StoredRound): string[] {
  return [
    ...new Set([snapshot, entries].flatMap((text) => text.match(/(?<="picture":\{"hash":")[0-9a-f]{64}/g) ?? [])),
  ];
}

export async function show(writer: Writer, game: string, showings: readonly Showing[]): Promise<void> {
  for (const { hash, viewer } of showings) await showPicture(writer, game, hash, viewer);
}

function picturesIn(command: CampaignCommand): string[] {
  if (command.type === 'narrate') return command.picture === undefined ? [] : [command.picture];
  if (command.type === 'change-map') return command.image ? [command.image] : [];
  if (command.type !== 'resolve') return [];
  return (command.interludes ?? []).flatMap(({ picture, edits = [] }) => [
    ...(picture === undefined ? [] : [picture]),
    ...edits.flatMap(picturesIn),
  ]);
}

export async function expectPictures(reader: Reader, game: string, command: CampaignCommand): Promise<void> {
  for (const hash of new Set(picturesIn(command))) {
    if (!/^[0-9a-f]{64}$/.test(hash) || !(await canSeePicture(reader, game, REFEREE, hash)))
      throw new Declined('invalid', 'There is no such picture. Upload it first.');
  }
}
