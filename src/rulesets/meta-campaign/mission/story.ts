import { copy, InputError, requireWord } from '../../../kernel/index.ts';
import type { Interlude } from '../commands.ts';
import type { EventOf } from '../events.ts';
import { readSide } from './pieces.ts';
import type { Campaign } from '../state.ts';

type Story = Partial<Omit<Interlude, 'edits'>>;

/** A story, with the sides that may read it worked out: a battlegroup's story is its side's secret (MC-70). */
export function readStory(campaign: Campaign, story: Story): EventOf<'narrated'> {
  const { text = '', stage, channel, picture } = story;
  const sides = story.audience?.map((side) => readSide(campaign, side, []));
  const members = Object.values(campaign.units).filter(({ side }) => sides?.includes(side) ?? true);
  const names = [...new Set(members.flatMap(({ battlegroup }) => battlegroup ?? []))];
  if (story.battlegroups && names.length === 0) throw new InputError('There is no battlegroup to send that story to.');
  const battlegroups = story.battlegroups?.map((name) => requireWord('battlegroup', name, names, []));
  const theirs = battlegroups && members.filter(({ battlegroup = '' }) => battlegroups.includes(battlegroup));
  const audience = theirs ? [...new Set(theirs.map(({ side }) => side))] : (sides ?? (channel ? [] : undefined));
  return copy({ type: 'narrated', text, stage, audience, battlegroups, channel, picture });
}
