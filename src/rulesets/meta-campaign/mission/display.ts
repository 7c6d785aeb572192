import { columnOf, labelAt, labelOf, rowOf, type Grid, type Tile } from '../../../geometry/index.ts';
import { blocksOf } from '../../../kernel/blocks.ts';
import { listWords, lookUp, REFEREE, type Fixture, type LogLine, type Mark } from '../../../kernel/index.ts';
import { sideOf } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import type { MissionEvent } from './events.ts';
import type { Objective, Wave } from './state.ts';
import { zoneName, zoneOf } from './zones.ts';

const sideName = (view: Campaign, side: string) => sideOf(view, side)?.name ?? side;

/** Such as "held by Armco, contested". */
export function objectiveStanding(view: Campaign, { holder, state }: Objective): string {
  const held = holder === null ? [] : [`held by ${sideName(view, holder)}`];
  return [...held, ...(state === 'open' ? [] : [state])].join(', ') || 'not held';
}

/** An area by its blocks, "A1 to C3 and D2", or if they are many, by the block that it lies in. */
export function areaSpan(grid: Grid, tiles: readonly Tile[]): string {
  const blocks = blocksOf(grid, tiles);
  const told = (ends: Tile[]) => [...new Set(ends)].map((tile) => labelOf(grid, tile)).join(' to ');
  if (blocks.length <= 3) return listWords(blocks.map(told));
  const corner = (pick: typeof Math.min) => {
    const line = (of: typeof rowOf) =>
      blocks
        .flat()
        .map((tile) => of(grid, tile))
        .reduce((a, b) => pick(a, b));
    return line(rowOf) * grid.columns + line(columnOf);
  };
  return `parts of ${told([corner(Math.min), corner(Math.max)])}`;
}

/** The start of some Markdown of the GM's, as one plain line. */
export function excerpt(text: string, most = 300): string {
  const plain = text
    .replace(/^\s*(?:#+|[-*>])\s+|\*\*/gm, '')
    .trim()
    .replace(/\s*\n\s*/g, ' / ');
  return plain.length <= most ? plain : `${plain.slice(0, most).replace(/\s+\S*$|[\uD800-\uDBFF]$/, '')}…`;
}

/** A change to the briefing, by the sentences that are new in it. */
export function briefingNews(before: string | undefined, after: string): string {
  const sentences = (text = '') => text.split(/\n|(?<=[.!?])\s/).map((part) => part.trim());
  const old = new Set(sentences(before));
  const lines = after.split('\n').map((line) =>
    sentences(line)
      .filter((part) => !old.has(part))
      .join(' '),
  );
  const added = excerpt(lines.join('\n'), 400);
  return added ? `The briefing now says: “${added}”` : 'The GM cuts or rearranges the briefing, and adds nothing.';
}

/** Such as "20 × Drone". */
export function waveStrength({ data }: Campaign, { count, type }: Pick<Wave, 'count' | 'type'>): string {
  return `${count} × ${lookUp(data.types, type)?.name ?? type}`;
}

export function narrateMission(event: MissionEvent, view: Campaign): LogLine | null {
  const { grid } = view.board;
  const line = (rule: string, text: string): LogLine => ({ text, rules: [rule] });
  const wave = (which: Wave) => `${waveStrength(view, which)} of ${sideName(view, which.side)}`;
  // The GM is told the truth, and not again what each side makes of it.
  if ('seat' in event && event.seat !== undefined && view.viewer === REFEREE) return null;
  switch (event.type) {
    case 'objective-changed':
      return line('MC-64', objectiveNews(view, event.objective, event.was));
    case 'objective-removed':
      return line('MC-64', `${event.objective.name} is no longer an objective.`);
    case 'wave-planned': {
      const { round, tiles, ambush } = event.wave;
      const deed = ambush ? 'spring an ambush' : 'arrive';
      return line('MC-67', `${wave(event.wave)} will ${deed} in round ${round}, in ${areaSpan(grid, tiles)}.`);
    }
    case 'wave-cancelled':
      return line('MC-67', `The GM calls off the wave of ${wave(event.wave)}.`);
    case 'wave-arrived': {
      const { tiles, ambush } = event.wave;
      return line(
        'MC-67',
        `${ambush ? 'An ambush' : 'A wave'} of ${wave(event.wave)} appears in ${areaSpan(grid, tiles)}.`,
      );
    }
    case 'zone-set': {
      const { tiles, battlegroup, side } = event.zone;
      const news = tiles.length > 0 ? `deploys in ${areaSpan(grid, tiles)}` : 'no longer has a deployment zone';
      return line('MC-66', `${battlegroup ?? sideName(view, side)} ${news}.`);
    }
    case 'briefing-changed':
      return line('MC-63', 'The GM changes the briefing.');
    case 'map-changed':
      return line('MC-71', `The GM changes the map's ${listWords(event.what)}.`);
  }
}

/** What has become of an objective, in a sentence. */
function objectiveNews(view: Campaign, objective: Objective, was: Objective | null): string {
  const { name, at, holder, state } = objective;
  const whole = `${name}, in ${labelAt(view.board.grid, at)}, ${objectiveStanding(view, objective)}`;
  if (!was) return `A new objective: ${whole}.${objective.text ? ` “${excerpt(objective.text)}”` : ''}`;
  if (holder !== was.holder && holder !== null && state === 'open') {
    return `${name} falls to ${sideName(view, holder)}.`;
  }
  if (holder !== was.holder || state === was.state) return `An objective changes: ${whole}.`;
  return state === 'open'
    ? `${name} is open again, and ${objectiveStanding(view, objective)}.`
    : `${name} is ${state}.`;
}

/** Where a wave brought a unit, or what its own people did with it. */
export function narratePlacing({ id, at, away }: Unit, { board }: Campaign, cause: 'wave' | 'deployment'): LogLine {
  if (cause === 'wave' && at)
    return { unit: id, text: `${id} arrives in ${labelAt(board.grid, at)}.`, rules: ['MC-67'] };
  const deed = at ? `deploys in ${labelAt(board.grid, at)}` : away === 'reserve' ? 'waits in reserve' : 'withdraws';
  return { unit: id, text: `${id} ${deed}.`, rules: [at ? 'MC-66' : 'MC-68'] };
}

export function objectiveFixtures({ board, objectives = [] }: Campaign): Fixture[] {
  return objectives.map(({ id, name, at, radius, holder, state }) => ({
    id: `objective/${id}`,
    look: 'objective',
    at,
    size: (2 * radius + 0.9) * board.grid.size,
    label: state === 'open' ? name : `${name} (${state})`,
    ...(holder !== null && { side: holder }),
  }));
}

/** The zones that someone can still be placed in, and for the GM, the waves to come. */
export function missionMarks(view: Campaign): Mark[] {
  const { deployment = [], waves = [], round } = view;
  const waiting = Object.values(view.units).filter(({ away, health }) => away === 'reserve' && health > 0);
  const wanted = new Set(waiting.map((unit) => zoneOf(view, unit)));
  return [
    ...deployment
      .filter((zone) => round === 1 || wanted.has(zone))
      .map((zone): Mark => ({ kind: 'tiles', style: 'zone', tiles: zone.tiles, label: zoneName(zone) })),
    ...waves.map((wave): Mark => ({
      kind: 'tiles',
      style: 'wave',
      tiles: wave.tiles,
      label: `Round ${wave.round}: ${waveStrength(view, wave)}`,
    })),
  ];
}
