import type { Order } from '../order.ts';
import type { ActionType } from '../step.ts';

/** What each order type and action does, for someone who has not read the rules. */

export const ORDER_GISTS: Record<Order['type'], string> = {
  advance: 'Move, and fire at what comes into range.',
  assault: 'Move and attack. It hurts less, and drives the enemy back.',
  hold: 'Stay here, and fire at what comes into range.',
  maneuver: 'Hurry, to cover more ground.',
  'dig-in': 'Stay here and build cover, still firing.',
  skirmish: 'Harry the enemy: harder to hurt, and backs away when pressed.',
  bombard: "Shell a tile, to wear down the enemy's Defence in it.",
  'defensive-fire': 'Cover a tile, so that friends in it are harder to hurt.',
  'air-strike': 'Fly to an enemy or a structure, and bomb it.',
  construct: 'Spend Supply to build something close by.',
  repair: 'Spend Supply to mend a vehicle, a structure or shelled ground.',
  'crew-repair': 'The crew climbs out to mend a broken subsystem.',
  aid: 'Treat infantry close by, after the fighting.',
  resupply: 'Pass Supply on, or draw it from close by.',
  load: 'Put infantry aboard a transport close by.',
  unload: 'Set passengers down.',
  land: 'Fly to a place, and land there.',
  'take-off': 'Get into the air.',
  orbit: 'Climb to orbit, off the map.',
  deploy: 'Come down from orbit.',
  evasive: 'Keep moving: harder to hurt, and a worse shot.',
  charge: 'Close with an enemy, hand to hand. It fires first.',
  stealth: 'Move unseen. Attacking gives you away.',
  special: 'Ask for something that the rules do not cover. The GM decides.',
  join: "Take another unit's order, and keep pace with it.",
};

/** Where hurrying has a price (FC-4). */
export const RUSH_GIST = 'Cover more ground, with no attack and heavier losses.';

export const ACTION_GISTS: Record<ActionType, string> = {
  load: 'Take a unit aboard, or board one, from close by.',
  unload: 'Set a passenger down, or get out.',
  'set-up': 'Ready the weapon to fire. It must pack up to move again.',
  'pack-up': 'Ready the weapon to move.',
  bombard: "Shell a place, to wear down the enemy's Defence around it.",
  funnel: 'Shell a moving enemy, to drive it the way that you choose.',
  heal: 'Give one infantry unit close by some of its FS back.',
  repair: 'Spend Supply to mend one Hit or one subsystem.',
  'crew-repair': ORDER_GISTS['crew-repair'],
  construct: ORDER_GISTS.construct,
  entrench: 'Turn sandbags close by into a trench.',
  'dig-in': 'Build cover, still firing. It lasts until the unit moves.',
  emplace: 'Dig a gun in.',
  resupply: 'Pass Supply or ammunition on, or draw it from close by.',
  'supply-drop': 'Take Supply from a heavy transport that flies over.',
  rearm: 'Reload on the ground, to attack again.',
  land: 'Land where this step stands.',
  'take-off': ORDER_GISTS['take-off'],
  orbit: ORDER_GISTS.orbit,
  deploy: ORDER_GISTS.deploy,
  'fight-fire': 'Put out a fire aboard.',
  use: 'Spend a shot of it in this round’s attack.',
  special: ORDER_GISTS.special,
};
