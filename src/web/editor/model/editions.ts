import { lookUp } from '../../../kernel/index.ts';
import {
  bundledData,
  EDITION_NAMES,
  editionOf,
  hasSteps,
  type EditionName,
  type OrderType,
} from '../../../rulesets/meta-campaign/index.ts';
import type { Shape } from './shape.ts';

/** What a campaign's forms leave out under an edition. A field that has a value is shown all the same. */

/** The fields that mean something only where orders have steps. A star is any entry of a table. */
const WITH_STEPS = [
  ...['equipment', 'zones', 'stealth'],
  ...['weapons', 'tags', 'cargo', 'slots', 'fuel'].map((field) => `types.*.${field}`),
  ...['toll', 'cover', 'trench', 'madeFrom', 'trap', 'concealed'].map((field) => `structureKinds.*.${field}`),
  ...['height', 'cover', 'building', 'toll'].map((field) => `terrain.*.${field}`),
];

/** And those that a type's weapons and cargo then say better. */
const WITHOUT_STEPS = ['range', 'damage', 'ap', 'capacity', 'interceptor'].map((field) => `types.*.${field}`);

/** The numbers that belong to one order type. */
const NUMBERS_OF: Partial<Record<OrderType, string[]>> = {
  assault: ['assaultRounding', 'assaultSplit'],
  skirmish: ['skirmishAttack', 'skirmishDefence', 'skirmishInchesPerSpeed'],
  'defensive-fire': ['defensiveFire'],
  aid: ['aidPatients', 'aidHeals', 'hospitalFactor'],
};

/** What the shared numbers mean where orders have steps, for those that an FC rule governs there. */
const ABOUT_WITH_STEPS: Record<string, string> = {
  'rules.inchesPerSpeed': 'Inches for a point of Speed (FC-1).',
  'rules.maneuverInchesPerSpeed': 'Inches for a point of Speed on Rush (FC-4).',
  'rules.maneuverAttacks': 'A unit on Rush attacks (FC-4).',
  'rules.halt': 'Enemy ground units halt a move on the ground (FC-3).',
  'rules.digInDefence': "Dig In's Defence (FC-18).",
  'rules.digInStarts': "When Dig In's Defence starts (FC-18).",
  'rules.bombardLoss': 'Defence that each gun takes from a tile in a round (FC-24).',
  'rules.reach': 'Inches that an action reaches from where its step stands (FC-2).',
  'rules.repairCost': 'Supply to mend one Hit or one subsystem (FC-21).',
  'rules.subsystemBreaks':
    "A Hit from a die's top face breaks a subsystem (MC-40). It is off in this edition, which has FC-16.",
};

/** The edition that a file asks for, or the default. */
export function editionIn({ edition }: { edition?: unknown }): EditionName {
  return EDITION_NAMES.find((name) => name === edition) ?? EDITION_NAMES[0];
}

/** The numbers that an edition's data holds and none of its rules reads. */
export function idleNumbers(name: EditionName): string[] {
  const { orders } = editionOf({ data: bundledData(name) });
  return Object.entries(NUMBERS_OF).flatMap(([type, numbers]) => (orders.some((own) => own === type) ? [] : numbers));
}

export function shapeUnder(name: EditionName, whole: Shape): Shape {
  const data = bundledData(name);
  const { orders, actions } = editionOf({ data });
  const idle = new Set(hasSteps({ data }) ? WITHOUT_STEPS : WITH_STEPS);
  const given = new Set<string>([
    ...orders,
    ...actions,
    ...Object.values(data.types).flatMap((type) => type.orders ?? []),
  ]);
  const narrowed = (shape: Shape, path: string[]): Shape => {
    if (idle.has(path.join('.'))) return { ...shape, idle: true };
    const about = hasSteps({ data }) && lookUp(ABOUT_WITH_STEPS, path.join('.'));
    if (about) return { ...shape, about };
    if (shape.kind === 'words' && path.at(-1) === 'orders')
      return { ...shape, options: shape.options?.filter((type) => given.has(type)) };
    if (shape.kind === 'record') return { ...shape, item: narrowed(shape.item, [...path, '*']) };
    if (shape.kind !== 'group') return shape;
    const fields = Object.entries(shape.fields).map(([key, field]) => [key, narrowed(field, [...path, key])] as const);
    return { ...shape, fields: Object.fromEntries(fields) };
  };
  return narrowed(whole, []);
}
