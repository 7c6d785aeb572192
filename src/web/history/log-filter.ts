import { lookUp } from '../../kernel/index.ts';
import { profileOf, type Campaign, type CampaignEvent, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { ReelLine } from '../playback/reel.ts';

export const TOPICS = {
  order: 'Orders',
  move: 'Moves',
  attack: 'Attacks',
  hit: 'Attacks that did damage',
  loss: 'Losses',
  death: 'Units destroyed',
  setback: 'Stopped short or could not act',
  support: 'Support and supply',
  gm: 'The GM’s changes',
};
export type Topic = keyof typeof TOPICS;

export interface LogFilter {
  search?: string;
  topic?: Topic;
  side?: string;
  battlegroup?: string;
}

// prettier-ignore
const BY_TYPE: Partial<Record<Topic, CampaignEvent['type'][]>> = {
  order: ['ordered'],
  move: ['moved', 'flew', 'pushed', 'backed-off', 'funnelled', 'sneaked', 'landed-badly', 'loaded', 'unloaded'],
  attack: ['attacked', 'charged', 'bombed', 'bombarded'],
  loss: ['damaged', 'burned'],
  setback: ['failed'],
  support: [
    'covered', 'supported', 'aided', 'treated', 'repaired', 'restored', 'built', 'resupplied', 'fire-fought', 'used', 'zone-added',
    'set-up', 'dug-in',
  ],
  gm: [
    'overruled', 'narrated', 'unit-placed', 'unit-removed', 'structure-changed', 'structure-removed', 'bombardment-changed',
    'effect-added', 'effect-lifted', 'rules-changed', 'wave-planned', 'wave-cancelled', 'wave-arrived', 'zone-set', 'briefing-changed',
    'map-changed',
  ],
};

/** The filters under which an event's line shows. */
export function topicsOf(event: CampaignEvent): Topic[] {
  const { type } = event;
  const besides: Partial<Record<Topic, unknown>> = {
    hit: type === 'attacked' && event.loss > 0,
    death: (type === 'damaged' && event.health === 0) || (type === 'unit-placed' && event.unit.health === 0),
    setback: (type === 'moved' && event.stopped) || (type === 'ordered' && event.problem),
    gm: type === 'attacked' && event.overruled,
  };
  return (Object.keys(TOPICS) as Topic[]).filter((topic) => Boolean(besides[topic]) || BY_TYPE[topic]?.includes(type));
}

/**
 * The test that a filter makes of a line, or undefined if it would keep them all. Each word of the search must be in the line, its
 * working or its rules, or in the type, player or battlegroup of a unit in it. A whole callsign finds that unit and no longer name.
 */
export function lineTest(view: Campaign, filter: LogFilter): ((line: ReelLine) => boolean) | undefined {
  const { search = '', topic, side, battlegroup } = filter;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0 && !topic && side === undefined) return undefined;
  const units = [...Object.values(view.units), ...Object.values(view.lastSeen).map(({ unit }) => unit)];
  const names = new Set(units.flatMap(({ id, player = id }) => [id.toLowerCase(), player.toLowerCase()]));
  const known = (id = '') => lookUp(view.units, id) ?? lookUp(view.lastSeen, id)?.unit ?? [];
  const isMeant = (unit: Unit) => unit.side === side && (battlegroup === undefined || unit.battlegroup === battlegroup);

  return (line) => {
    const parties = [line.unit, line.target].flatMap((id) => known(id));
    if ((topic && !line.topics?.includes(topic)) || (side !== undefined && !parties.some(isMeant))) return false;
    const about = parties.flatMap((unit) => [profileOf(view, unit).name, unit.player, unit.battlegroup]);
    const text = [line.text, ...(line.working ?? []), ...(line.rules ?? []), ...about].join(' ').toLowerCase();
    return words.every((word) => (names.has(word) ? hasWhole(text, word) : text.includes(word)));
  };
}

function hasWhole(text: string, name: string): boolean {
  const parts = text.split(name);
  return parts.some(
    (after, index) => index > 0 && !/^[\p{L}\p{N}-]/u.test(after) && !/[\p{L}\p{N}-]$/u.test(parts[index - 1] ?? ''),
  );
}
