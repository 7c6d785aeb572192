import { distance, labelAt, labelOf, roundInches, type Point } from '../../../geometry/index.ts';
import { counted, listWords, must, type LogLine } from '../../../kernel/index.ts';
import { describeEffect } from './changes.ts';
import { describeLoss, describeOrder, speedLines, workingLines } from './describe.ts';
import type { Attacked, CampaignEvent, EventOf, Ordered } from '../events.ts';
import { kindOfOrder } from '../orders/eligibility.ts';
import { hasSteps } from '../data/editions.ts';
import { narrateStep } from './narrate-steps.ts';
import { profileOf } from '../profile.ts';
import type { Campaign } from '../state.ts';
import { kindName } from '../structures.ts';
import { unitNamed } from '../units.ts';
import { narratePlacing, narrateMission } from '../mission/display.ts';

const STOPS = {
  enemy: { text: ', halting at the enemy', rule: 'MC-12' },
  distance: { text: ', as far as it can go', rule: 'MC-12' },
  obstacle: { text: ', stopped by ground that it cannot cross', rule: 'MC-13' },
};

/** An event in a sentence, for a log or a timeline. */
export function narrate(event: CampaignEvent, view: Campaign): LogLine | null {
  const { grid } = view.board;
  const label = (point: Point) => labelAt(grid, point);
  const healthOf = (id: string, amount: number) => {
    const unit = unitNamed(view, id);
    return describeLoss(amount, unit ? profileOf(view, unit).health : 'Hits');
  };
  const line = (unit: string | null, rule: string, text: string): LogLine => ({
    text,
    rules: [rule],
    ...(unit !== null && { unit }),
  });
  const either = (single: string, stepped: string) => (hasSteps(view) ? stepped : single);
  const slide = (points: Point[]) => ({ motion: { kind: 'move' as const, points } });

  switch (event.type) {
    case 'ordered':
      return ordered(event, view);
    case 'moved': {
      const end = label(must(event.path.at(-1)));
      const stop = event.stopped && STOPS[event.stopped];
      const went = event.path.length > 1 ? `moves to ${end}` : `stays in ${end}`;
      const facing = event.path.length === 1 && event.facing ? `, facing ${event.facing}` : '';
      return {
        ...line(event.unit, stop?.rule ?? 'MC-8', `${event.unit} ${went}${stop?.text ?? facing}.`),
        ...slide(event.path),
      };
    }
    case 'flew': {
      const deed = !event.at
        ? `${event.outOfFuel ? 'is out of fuel, and ' : ''}climbs to orbit`
        : `${event.layer === 'landed' ? 'lands in' : 'is airborne over'} ${label(event.at)}`;
      return line(event.unit, event.outOfFuel ? 'FC-31' : either('MC-44', 'FC-28'), `${event.unit} ${deed}.`);
    }
    case 'bombarded':
      return line(
        event.unit,
        either('MC-29', 'FC-24'),
        `${event.unit ?? 'An unseen gun'} bombards ${labelOf(grid, event.tile)}, now at −${event.loss} Defence.`,
      );
    case 'covered':
      return line(event.unit, 'MC-31', `${event.unit} covers ${labelOf(grid, event.tile)} with Defensive Fire.`);
    case 'attacked':
      return attacked(event);
    case 'supported':
      return line(
        event.unit,
        'MC-47',
        `${event.unit} adds ${event.bonus} to ${event.infantry}'s attack on ${event.target}.`,
      );
    case 'bombed': {
      const fate = event.hits === 0 ? 'destroyed' : `${counted(event.hits, 'Hit')} left`;
      const text = `${event.unit ?? `An unseen ${event.shelled ? 'gun' : 'aircraft'}`} ${event.shelled ? 'shells' : 'bombs'} ${event.structure}: ${fate}.`;
      return { ...line(event.unit, 'MC-37', text), working: [`d6 rolls ${event.face} (MC-37)`] };
    }
    case 'damaged':
      if (event.with !== undefined) return line(event.unit, 'MC-43', `${event.unit} is lost with ${event.with}.`);
      if (event.lost === 0) return null;
      return line(
        event.unit,
        'MC-21',
        `${event.unit} loses ${healthOf(event.unit, event.lost)}${event.health > 0 ? `, and has ${event.health} left` : ', and is destroyed'}.`,
      );
    case 'pushed':
    case 'backed-off': {
      const inches = counted(roundInches(Math.round(distance(event.from, event.to) * 10) / 10), 'inch', 'inches');
      const [deed, rule] = event.type === 'pushed' ? ['is pushed', 'MC-24'] : ['backs off', 'MC-26'];
      return {
        ...line(event.unit, rule, `${event.unit} ${deed} ${inches}, ending in ${label(event.to)}.`),
        ...slide([event.from, event.to]),
      };
    }
    case 'aided':
      if (event.roll) {
        const { face, cap } = event.roll;
        const working = [`d6 rolls ${face}${face > cap ? `, capped at its FS of ${cap}` : ''} (FC-20)`];
        return { ...line(event.unit, 'FC-20', `${event.unit} heals ${event.patient} by ${event.gained} FS.`), working };
      }
      return line(
        event.unit,
        'MC-41',
        `${event.unit} gives ${event.patient} back ${event.gained} FS${event.hospital ? ', with a MASH at hand' : ''}.`,
      );
    case 'treated':
      return line(
        event.unit,
        'MC-42',
        `${event.unit} treats ${event.patient}'s illness: d6 rolls ${event.face}, ${event.cured ? 'cured' : 'no better'}.`,
      );
    case 'repaired': {
      const what = event.mended === 'health' ? healthOf(event.target, event.gained) : `the ${event.mended}`;
      if (event.unit === event.target) return line(event.unit, 'MC-39', `${event.unit}'s crew repairs ${what}.`);
      return line(
        event.unit,
        either('MC-38', 'FC-21'),
        `${event.unit} repairs ${what} of ${event.target}, for ${event.cost} Supply.`,
      );
    }
    case 'restored':
      return line(
        event.unit,
        'MC-30',
        `${event.unit} restores 1 Defence to ${labelOf(grid, event.tile)}, for ${event.cost} Supply.`,
      );
    case 'built':
      return line(
        event.unit,
        either('MC-35', 'FC-22'),
        `${event.unit} builds in ${label(event.at)}, for ${event.cost} Supply: ${kindName(view, event)}.`,
      );
    case 'resupplied':
      if (event.rearmed)
        return line(
          event.unit,
          either('MC-47', 'FC-29'),
          `${event.unit} rearms from ${event.from}, for ${event.amount} Supply.`,
        );
      return line(
        event.unit,
        either('MC-43', 'FC-27'),
        `${event.unit} takes ${event.amount} Supply from ${event.from}${event.reloaded ? `, reloading its ${listWords(event.reloaded)}` : ''}.`,
      );
    case 'loaded':
      return line(event.unit, either('MC-43', 'FC-26'), `${event.unit} boards ${event.transport}.`);
    case 'unloaded':
      return line(
        event.unit,
        either('MC-43', event.paradrop ? 'FC-30' : 'FC-26'),
        `${event.unit} ${event.paradrop ? 'paradrops from' : 'gets off'} ${event.transport} in ${label(event.at)}.`,
      );
    case 'failed':
      return line(event.unit, event.rule, event.reason);
    case 'overruled':
      return line(event.unit, event.what === 'ruling' ? 'MC-51' : 'MC-63', overruled(event));
    case 'narrated':
      return { text: event.text };
    case 'objective-changed':
    case 'objective-removed':
    case 'wave-planned':
    case 'wave-cancelled':
    case 'wave-arrived':
    case 'zone-set':
    case 'briefing-changed':
    case 'map-changed':
      return narrateMission(event, view);
    case 'unit-placed':
      if (event.cause) return narratePlacing(event.unit, view, event.cause);
      return line(event.unit.id, 'MC-63', `The GM ${event.added ? 'adds' : 'edits'} ${event.unit.id}.`);
    case 'unit-removed':
      return line(event.unit, 'MC-63', `The GM removes ${event.unit}.`);
    case 'effect-added': {
      const { label: name, until } = event.effect;
      const lasting = until === undefined ? '' : `, through round ${until}`;
      return line(null, 'MC-52', `${name}: ${describeEffect(view, event.effect)}${lasting}.`);
    }
    case 'effect-lifted':
      return line(null, 'MC-52', `${event.label} is over.`);
    case 'rules-changed':
      return line(null, 'MC-54', "The GM changes the campaign's numbers.");
    case 'round-ended':
      return { text: `Round ${event.round} is over.` };
    case 'campaign-ended':
      return line(null, 'MC-53', `The campaign is over. ${event.result.reason}`);
    case 'structure-changed':
      return event.byGm
        ? line(null, 'MC-63', `The GM places ${event.structure.id} in ${label(event.structure.at)}.`)
        : null;
    case 'structure-removed':
      return line(null, 'MC-63', `The GM removes ${event.structure}.`);
    case 'bombardment-changed':
      return event.byGm
        ? line(null, 'MC-63', `The GM sets ${labelOf(grid, event.tile)}'s lost Defence to ${event.loss}.`)
        : null;
    case 'sighted':
    case 'settled':
    case 'battlegroup-coloured':
    case 'art-changed':
    case 'refitted':
      return null;
    default:
      return narrateStep(event, view);
  }
}

function ordered({ unit, source, plan, problem }: Ordered, view: Campaign): LogLine {
  const meanwhile = plan.type === 'dig-in' ? 'keeps digging in' : 'holds';
  if (source === 'silent') return { unit, text: `${unit} sent nothing, and ${meanwhile}.`, rules: ['MC-5'] };
  if (problem) return { unit, text: `${unit} ${meanwhile}. ${problem.reason}`, rules: [problem.rule, 'MC-5'] };
  const text = `${unit}${source === 'carried' ? ' carries on' : ''}: ${describeOrder(view, plan.order)}.`;
  const working = speedLines(view, plan);
  return { unit, text, rules: [kindOfOrder(view, plan.type).rule], ...(working.length > 0 && { working }) };
}

const WAYS = {
  fire: { verb: 'fires on', rules: ['MC-19', 'MC-21'] },
  assault: { verb: 'assaults', rules: ['MC-19', 'MC-21', 'MC-24'] },
  'air-strike': { verb: 'strikes', rules: ['MC-33', 'MC-21'] },
  weapon: { verb: 'attacks', rules: ['FC-12', 'FC-10'] },
  bombs: { verb: 'bombs', rules: ['FC-29', 'FC-10'] },
  'first-fire': { verb: 'fires first at', rules: ['FC-6', 'FC-10'] },
  charge: { verb: 'strikes', rules: ['FC-6', 'FC-10'] },
  brawl: { verb: 'brawls with', rules: ['FC-7', 'FC-10'] },
};

function attacked(event: Attacked): LogLine {
  const { unit, target, from, to, manner, loss, health, broke, weapon, melee } = event;
  const { verb, rules } = WAYS[melee ?? (weapon === undefined ? manner : manner === 'air-strike' ? 'bombs' : 'weapon')];
  const deed = event.hazard
    ? `${target} is caught by ${weapon ?? ''}`
    : `${unit ?? 'An unseen unit'} ${verb} ${target}${weapon === undefined ? '' : ` (${weapon})`}`;
  const harm = loss > 0 ? describeLoss(loss, health) : 'no harm';
  const line: LogLine = {
    text: `${deed}: ${harm}${broke ? `, and its ${broke.subsystem} breaks` : ''}.`,
    working: workingLines(event),
    rules: event.hazard ? ['FC-38'] : [...rules],
  };
  if (unit !== null) line.unit = unit;
  if (from) line.motion = { kind: loss > 0 ? 'hit' : 'miss', points: [from, to] };
  return line;
}

function overruled({ unit, what, text, stale, spared }: EventOf<'overruled'>): string {
  if (stale !== undefined) return `The GM's overrule of ${unit}'s ${what} is stale. ${stale}`;
  if (spared) return `${unit} is spared by the GM${text ? `: ${text}` : '.'}`;
  if (what === 'ruling') return `The GM rules on ${unit}'s order: ${text ?? ''}`;
  return `The GM overrules ${unit}'s ${what}${text ? `: ${text}` : '.'}`;
}
