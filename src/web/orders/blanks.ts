import {
  Bomb,
  ChevronsRight,
  CircleDot,
  Cross,
  Crosshair,
  Hammer,
  MoveRight,
  Orbit,
  Package,
  PackageOpen,
  PlaneLanding,
  PlaneTakeoff,
  Satellite,
  Shield,
  Shovel,
  Sparkles,
  Swords,
  Truck,
  Users,
  Wind,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import { ORDER_KINDS, type Order } from '../../rulesets/meta-campaign/index.ts';

/** The parts of an order that a tap on the map can fill. */
export type Aim = 'path' | 'at' | 'target' | 'with';

/** How the form for one type of order is laid out. Whether what is filled in is legal is for the rules to say. */
export interface OrderForm {
  icon: LucideIcon;
  /** What the order does, for someone who has not read the rules. */
  gist: string;
  /** What a tap fills at first. By default, the path. */
  aim?: Aim;
  /** The label of each blank that it has, besides its path and facing. */
  blanks?: Partial<Record<'at' | 'target' | 'with' | 'others' | 'structure' | 'mend' | 'treat' | 'text', string>>;
}

export const FORMS: Record<Order['type'], OrderForm> = {
  advance: { icon: MoveRight, gist: 'Move, and fire at what comes into range.' },
  assault: { icon: Swords, gist: 'Move and attack. It hurts less, and drives the enemy back.' },
  hold: { icon: CircleDot, gist: 'Stay here, and fire at what comes into range.' },
  maneuver: { icon: ChevronsRight, gist: 'Hurry, to cover more ground.' },
  'dig-in': { icon: Shovel, gist: 'Stay here and build cover, still firing.' },
  skirmish: { icon: Wind, gist: 'Harry the enemy: harder to hurt, and backs away when pressed.' },
  bombard: {
    icon: Bomb,
    gist: "Shell a tile, to wear down the enemy's Defence in it.",
    aim: 'at',
    blanks: { at: 'Tile to shell' },
  },
  'defensive-fire': {
    icon: Shield,
    gist: 'Cover a tile, so that friends in it are harder to hurt.',
    aim: 'at',
    blanks: { at: 'Tile to cover' },
  },
  'air-strike': {
    icon: Crosshair,
    gist: 'Fly to an enemy or a structure, and bomb it.',
    aim: 'target',
    blanks: { target: 'Target' },
  },
  construct: {
    icon: Hammer,
    gist: 'Spend Supply to build something close by.',
    aim: 'at',
    blanks: { structure: 'What to build', at: 'Where to build' },
  },
  repair: {
    icon: Wrench,
    gist: 'Spend Supply to mend a vehicle, a structure or shelled ground.',
    aim: 'target',
    blanks: { target: 'What to repair', mend: 'Mend', at: 'Or a shelled tile' },
  },
  'crew-repair': { icon: Wrench, gist: 'The crew climbs out to mend a broken subsystem.', blanks: { mend: 'Mend' } },
  aid: {
    icon: Cross,
    gist: 'Treat infantry close by, after the fighting.',
    blanks: { treat: 'Treat', others: 'Treat first' },
  },
  resupply: {
    icon: Package,
    gist: 'Pass Supply on, or draw it from close by.',
    aim: 'target',
    blanks: { target: 'Resupply with' },
  },
  load: {
    icon: Truck,
    gist: 'Put infantry aboard a transport close by.',
    aim: 'target',
    blanks: { target: 'Load with', others: 'Other passengers' },
  },
  unload: {
    icon: PackageOpen,
    gist: 'Set passengers down.',
    blanks: { others: 'Who gets out', at: 'Where they get out' },
  },
  land: { icon: PlaneLanding, gist: 'Fly to a place, and land there.' },
  'take-off': { icon: PlaneTakeoff, gist: 'Get into the air.' },
  orbit: { icon: Orbit, gist: 'Climb to orbit, off the map.' },
  deploy: { icon: Satellite, gist: 'Come down from orbit.', aim: 'at', blanks: { at: 'Where to come down' } },
  evasive: { icon: Wind, gist: 'Keep moving: harder to hurt, and a worse shot.' },
  charge: { icon: Swords, gist: 'Close with an enemy, hand to hand.', aim: 'target', blanks: { target: 'Charge' } },
  stealth: { icon: Wind, gist: 'Move unseen, holding your fire.' },
  special: {
    icon: Sparkles,
    gist: 'Ask for something that the rules do not cover. The GM decides.',
    blanks: { text: 'What do you want to do?' },
  },
  join: {
    icon: Users,
    gist: "Take another unit's order, and keep pace with it.",
    aim: 'with',
    blanks: { with: 'Go with' },
  },
};

export function orderKind(type: Order['type']) {
  return type === 'join' ? ({ name: 'Join', rule: 'MC-15', moves: 'no', attacks: true } as const) : ORDER_KINDS[type];
}
