import { readPosts } from '../../campaign/reader/index.ts';
import { InputError, SPECTATOR, type Game } from '../../kernel/index.ts';
import { isCampaign, type CampaignGame } from '../../rulesets/meta-campaign/index.ts';
import { readSource, type Source } from '../source.ts';
import type { StoredPicture } from '../storage/pictures.ts';
import { saveOf, storedGame, type StoredGame } from '../storage/stored-game.ts';
import { showingsIn, type Showing } from './illustrations.ts';
import { exportedWith, type Pending } from './pending.ts';
import { weighDoubts } from './queries.ts';
import { gatherSayings, postedRow } from './sayings.ts';
import { embedded } from './tasks.ts';
import { traceOf } from './traces.ts';

// Reading and writing whole campaigns, which is done in workers.

/** A campaign ready to be stored. */
export interface Prepared {
  title: string;
  ended: boolean;
  stored: StoredGame;
  pictures: StoredPicture[];
  /** Who may see the pictures of its maps and stories. */
  shown: Showing[];
  pending: Pending;
}

export function writeCampaign(input: { stored: StoredGame; pictures: StoredPicture[]; pending: Pending }): Uint8Array {
  const save = { ...saveOf(input.stored), pictures: embedded(input.pictures), pending: input.pending };
  return new TextEncoder().encode(`${JSON.stringify(save)}\n`);
}

export function prepareCampaign({ source, now }: { source: Source; now: string }): Promise<Prepared> {
  return readSource(source, (game, pictures) => prepare(game, pictures, now));
}

export function prepare(game: Game, pictures: StoredPicture[], now: string): Prepared {
  if (!isCampaign(game)) throw new InputError(`This is a game of ${game.ruleset.title}, not a campaign.`);
  const { state } = game;
  const exported = exportedWith(game);
  const pending = exported?.round === state.round ? exported : freshPending(game, exported, now);
  const stored = storedGame(game.save());
  return {
    title: game.scenario.title,
    ended: state.result !== null,
    stored,
    pictures,
    shown: showingsOf(game).filter(({ hash }) => pictures.some((picture) => picture.hash === hash)),
    pending,
  };
}

function showingsOf({ state, rounds }: CampaignGame): Showing[] {
  const maps = rounds.flatMap(({ snapshot }) => snapshot.board.picture?.hash ?? []);
  const events = rounds.flatMap(({ entries }) => entries.flatMap((entry) => entry.events));
  return [...[...new Set(maps)].map((hash) => ({ hash, viewer: SPECTATOR })), ...showingsIn(state, events)];
}

/** Nothing pending but, in its opening round, the orders that a scenario carries. */
function freshPending({ scenario, state }: CampaignGame, exported: Pending | undefined, now: string): Pending {
  const settings = exported?.settings ?? { fieldNames: scenario.fieldNames, lineUp: scenario.lineUp };
  const text = state.round === scenario.position.round ? (scenario.orders ?? '') : '';
  const { sayings, doubts } = gatherSayings(readPosts(state, text, settings));
  return {
    round: state.round,
    settings,
    stances: exported?.stances,
    notes: exported?.notes,
    deadline: null,
    orders: sayings.map((saying) => postedRow(state, saying, { by: 'The scenario', at: now })),
    posts: Object.fromEntries(sayings.map(({ unit, traces }) => [unit, traces.map(traceOf)])),
    queries: weighDoubts([], doubts, { round: state.round, side: null, battlegroup: null, now }).changed,
    ready: [],
    amendments: { overrules: {}, interludes: [], judged: {} },
  };
}
