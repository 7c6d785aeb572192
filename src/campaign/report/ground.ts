import { compareIds, listWords, lookUp, must } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { signed } from '../../kernel/phrases.ts';
import {
  describeEffect,
  describeLoss,
  hasSteps,
  kindOf,
  mechanismsOf,
  type Effect,
  type Structure,
  type Zone,
} from '../../rulesets/meta-campaign/index.ts';
import type { Note } from './model.ts';
import type { Round } from './round.ts';

/** What lies on the ground, or lay there in this round: shelling, smoke, effects, and structures that have changed. */
export function groundOf(round: Round): Note[] {
  const { structures, effects } = round.after;
  const expired = round.opening.effects.filter(({ until }) => until === round.opening.round);
  const built = new Set(round.all('built').map(({ structure }) => structure));
  return [
    ...shellingNotes(round),
    ...[...(round.opening.zones ?? []), ...round.all('zone-added').map(({ zone }) => zone)].map((zone) =>
      zoneNote(round, zone),
    ),
    ...[...expired, ...effects].map((effect) => effectNote(round, effect)),
    ...Object.values(structures).flatMap((structure) => structureNotes(round, structure, built.has(structure.id))),
  ];
}

/** Where guns shell an area, its tiles are told together. */
function shellingNotes(round: Round): Note[] {
  const areas = mechanismsOf(round.after).bombardRadius > 0;
  const groups = groupBy(round.after.bombarded, ({ tile, by, loss }) => `${by} ${areas ? loss : tile}`);
  return [...groups.values()].map((tiles) => {
    const { by, loss } = must(tiles[0]);
    const labels = tiles.map(({ tile }) => round.label(tile)).sort(compareIds);
    const text = `${signed(-loss)} Defence for enemies of ${round.sideName(by)}`;
    return areas
      ? { subject: 'Bombarded', text: `${text} in ${listWords(labels)}.`, rules: ['FC-24', 'FC-35'] }
      : { subject: labels.join(), text: `Bombarded: ${text}.`, rules: ['MC-29', 'MC-30'] };
  });
}

function zoneNote(round: Round, { label, at, radius, until, side, blocksSight, watches, damage }: Zone): Note {
  const whose = side === undefined ? 'everyone' : round.sideName(side);
  const does = [
    blocksSight && 'blocks sight',
    watches && `gives ${whose} sight`,
    damage !== undefined && `does ${damage} damage a round to ${side === undefined ? '' : 'enemies of '}${whose}`,
  ].filter((words) => typeof words === 'string');
  const where = `${radius >= 1 ? 'around' : 'in'} ${round.labelAt(at)}`;
  const text = `It ${listWords(does) || 'lies'} ${where}. ${lasting(round, until)}.`;
  return { subject: label, text, rules: ['FC-38'] };
}

function lasting(round: Round, until: number | undefined): string {
  if (until === round.opening.round) return 'It has now ended';
  return `It lasts ${until === undefined ? 'until the GM lifts it' : `to the end of round ${until}`}`;
}

function effectNote(round: Round, effect: Effect): Note {
  const text = `${describeEffect(round.after, effect)}. ${lasting(round, effect.until)}.`;
  return { subject: effect.label, text, rules: ['MC-52'] };
}

function structureNotes(round: Round, structure: Structure, built: boolean): Note[] {
  const { id, hits } = structure;
  const subject = round.nameOf(id);
  if (built) return [{ subject, text: 'Built this round.', rules: [hasSteps(round.after) ? 'FC-22' : 'MC-36'] }];
  const { hits: before, kind = structure.kind } = lookUp(round.before.structures, id) ?? {};
  // Another side sees the trench, but not the digging.
  if (kind !== structure.kind && hits > 0 && hasSteps(round.after))
    return [{ subject, text: `Made from the ${round.kindName(kind)} there.`, rules: ['FC-22'] }];
  if (before === undefined) return [{ subject, text: `New on the map${hits === 0 ? ', in ruins' : ''}.`, rules: [] }];
  if (hits === before) return [];
  if (hits === 0 && kindOf(round.after, structure).trap)
    return [{ subject, text: 'Set off, and spent.', rules: ['FC-38'] }];
  const text =
    hits === 0 ? 'Destroyed.' : `${hits < before ? 'Damaged' : 'Repaired'}: it has ${describeLoss(hits, 'Hits')}.`;
  return [{ subject, text, rules: ['MC-37'] }];
}
