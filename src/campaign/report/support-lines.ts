import { listWords } from '../../kernel/index.ts';
import { signed } from '../../kernel/phrases.ts';
import { describeLoss, mechanismsOf, type CampaignEvent, type EventOf } from '../../rulesets/meta-campaign/index.ts';
import type { Round } from './round.ts';
import { lineFor, worked, type Told } from './told.ts';

const did = (unit: string | null, text: string, ...rules: string[]) => lineFor(unit, 'support', text, ...rules);
const costing = (cost: number) => (cost > 0 ? `, for ${cost} Supply` : '');

/** The lines for fire support, and for the work that survivors do after the fighting. */
export function supportLines(round: Round, event: CampaignEvent): Told[] {
  return deedLines(round, event).map(([unit, line]) => [
    unit,
    { ...line, rules: round.rulesFor(event, ...line.rules) },
  ]);
}

function deedLines(round: Round, event: CampaignEvent): Told[] {
  switch (event.type) {
    case 'bombarded': {
      const around = mechanismsOf(round.after).bombardRadius > 0 ? ' and around it' : '';
      const text = `Bombarded ${round.label(event.tile)}${around}, where the enemy now has ${signed(-event.loss)} Defence.`;
      return [did(event.unit, text, 'MC-29', 'MC-30')];
    }
    case 'covered':
      return [did(event.unit, `Covered ${round.label(event.tile)} with defensive fire.`, 'MC-31', 'MC-32')];
    case 'supported':
      return [did(event.unit, `Added ${event.bonus} to ${event.infantry}'s attack on ${event.target}.`, 'MC-47')];
    case 'bombed': {
      const text = `${event.shelled ? 'Shelled' : 'Bombed'} the ${round.nameOf(event.structure)}.`;
      return [[event.unit ?? '', { kind: 'attack', text, sum: `d6 shows ${event.face}`, rules: ['MC-37'] }]];
    }
    case 'aided':
      return aidLines(event);
    case 'treated': {
      const outcome = `${event.cured ? 'cured' : 'not cured'} (d6 shows ${event.face})`;
      return [
        did(event.unit, `Treated ${event.patient}'s illness: ${outcome}.`, 'MC-42'),
        did(event.patient, `Treated by ${event.unit}: ${outcome}.`, 'MC-42'),
      ];
    }
    case 'repaired':
      return repairLines(round, event);
    case 'restored':
      return [
        did(event.unit, `Repaired the shelled ground in ${round.label(event.tile)}${costing(event.cost)}.`, 'MC-30'),
      ];
    case 'built': {
      const text = `Built: ${round.kindName(event.kind)} at ${round.labelAt(event.at)}${costing(event.cost)}.`;
      return [did(event.unit, text, 'MC-35', 'MC-36')];
    }
    case 'resupplied':
      return supplyLines(round, event);
    case 'loaded':
      return [
        did(event.unit, `Boarded ${event.transport}.`, 'MC-43'),
        did(event.transport, `Took ${event.unit} aboard.`, 'MC-43'),
      ];
    case 'unloaded': {
      const place = round.labelAt(event.at);
      return [
        did(event.unit, `${event.paradrop ? 'Jumped from' : 'Left'} ${event.transport} at ${place}.`, 'MC-43'),
        did(event.transport, `${event.paradrop ? 'Dropped' : 'Set down'} ${event.unit} at ${place}.`, 'MC-43'),
      ];
    }
    default:
      return [];
  }
}

function aidLines({ unit, patient, gained, hospital, roll }: EventOf<'aided'>): Told[] {
  const where = hospital ? ', at a MASH' : '';
  const gave = did(unit, `Gave ${patient} ${gained} FS back${where}.`, 'MC-41', 'MC-42');
  return [
    roll ? worked(gave, healingSum(roll, gained)) : gave,
    ...(unit === patient ? [] : [did(patient, `Regained ${gained} FS from ${unit}${where}.`, 'MC-41')]),
  ];
}

function healingSum({ face, cap }: { face: number; cap: number }, gained: number): string {
  const limit = gained < Math.min(face, cap) ? `; only ${gained} missing` : face > cap ? `; capped at FS ${cap}` : '';
  return `d6 rolls ${face}${limit}`;
}

function repairLines(round: Round, { unit, target, mended, gained, cost }: EventOf<'repaired'>): Told[] {
  const what = mended === 'health' ? describeLoss(gained, round.counts(target)) : `its ${mended}`;
  if (unit === target) return [did(unit, `Its crew mended ${what}.`, 'MC-39')];
  return [
    did(unit, `Repaired ${round.nameOf(target)}, restoring ${what}${costing(cost)}.`, 'MC-38', 'MC-40'),
    did(target, `Repaired by ${unit}, which restored ${what}.`, 'MC-38'),
  ];
}

function supplyLines(round: Round, { unit, from, amount, rearmed, reloaded }: EventOf<'resupplied'>): Told[] {
  const [source, taker] = [round.nameOf(from), round.nameOf(unit)];
  if (rearmed) {
    const cost = costing(amount);
    return [did(unit, `Rearmed from ${source}${cost}.`, 'MC-47'), did(from, `Rearmed ${taker}${cost}.`, 'MC-47')];
  }
  const reloading = reloaded ? `, reloading its ${listWords(reloaded)}` : '';
  return [
    did(unit, `Took ${amount} Supply from ${source}${reloading}.`, 'MC-43'),
    did(from, `Gave ${taker} ${amount} Supply.`, 'MC-43'),
  ];
}
