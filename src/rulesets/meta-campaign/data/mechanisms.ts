import { z } from 'zod';
import { amount, count } from './arms.ts';

const modifier = z.int().min(-1000).max(1000);

/** The numbers and switches of the mechanisms that an edition may turn on. Each description ends with its rule. */
export const mechanismsSchema = z.strictObject({
  actionCost: amount.describe('Speed that a standard action costs (FC-1).'),
  rushLosses: count.min(1).describe('What a Rush multiplies the losses of a unit by (FC-4).'),
  evasiveAttack: modifier.describe("Evasive's change to the attack (FC-5)."),
  evasiveDefence: modifier.describe("Evasive's Defence (FC-5)."),
  chargeReach: amount.describe('Tiles that infantry charge (FC-6).'),
  capAfterModifiers: z.boolean().describe('The FS cap comes after the modifiers to an attack (FC-11).'),
  targetsByClass: z
    .boolean()
    .describe('AP prefers vehicles, infantry prefer infantry, and logistics come last (FC-12).'),
  namedTargets: z.boolean().describe('Players name their targets, as in a small game (FC-12).'),
  flankArc: z.number().min(0).max(180).describe('Degrees of the arc behind a unit; 0 for no flanking (FC-13).'),
  highGround: count.describe('What firing from higher ground adds (FC-14).'),
  coverArmour: count.describe('The Armour that cover gives infantry (FC-15).'),
  breaksWeapon: count.describe("The face that breaks a vehicle's weapons; 0 for none (FC-16)."),
  breaksMobility: count.describe("The face that breaks a vehicle's mobility; 0 for none (FC-16)."),
  rapidFire: count.min(1).describe('What Rapid Fire multiplies damage to a horde by (FC-17).'),
  digInLasts: z.boolean().describe('A unit stays dug in until it moves (FC-18).'),
  lineOfFire: z.boolean().describe('Direct fire needs a clear line, and guns need a spotter (FC-19).'),
  aircraftSpot: z.boolean().describe('Aircraft see units on the ground (FC-19).'),
  anyFiresAtAircraft: z.boolean().describe('Any weapon may fire at an aircraft that it reaches (FC-19).'),
  supplyPerFs: z.boolean().describe('Medics and engineers refill to no more Supply than they have FS (FC-20).'),
  gunSupply: count.describe("Supply that a round of a gun's fire costs (FC-23)."),
  bombardRadius: amount.describe('Tiles round its target that a bombardment covers (FC-24).'),
  bombardRecovery: count.describe('Defence regained in a round without bombardment (FC-24).'),
  funnelShift: amount.describe('Tiles that Funnel shifts its target (FC-25).'),
  vehicleSlots: count.describe('Cargo slots that a vehicle fills (FC-26).'),
  orbitalRange: amount.describe('The least range at which a weapon must fire at an orbital (FC-31).'),
  fireRoll: count.describe('The least damaging roll that sets an orbital on fire; 0 for none (FC-31).'),
});
export type Mechanisms = z.infer<typeof mechanismsSchema>;

/** What each is where an edition does not mention it. */
const OFF: Mechanisms = {
  actionCost: 0,
  rushLosses: 1,
  evasiveAttack: 0,
  evasiveDefence: 0,
  chargeReach: 0,
  capAfterModifiers: false,
  targetsByClass: false,
  namedTargets: false,
  flankArc: 0,
  highGround: 0,
  coverArmour: 0,
  breaksWeapon: 0,
  breaksMobility: 0,
  rapidFire: 1,
  digInLasts: false,
  lineOfFire: false,
  aircraftSpot: true,
  anyFiresAtAircraft: false,
  supplyPerFs: false,
  gunSupply: 0,
  bombardRadius: 0,
  bombardRecovery: 0,
  funnelShift: 0,
  vehicleSlots: 0,
  orbitalRange: 0,
  fireRoll: 0,
};

const filled = new WeakMap<object, Mechanisms>();

/** A campaign's mechanisms, with those that its rules leave out turned off. */
export function mechanismsOf({ data: { rules } }: { data: { rules: Partial<Mechanisms> } }): Mechanisms {
  let mechanisms = filled.get(rules);
  if (!mechanisms) filled.set(rules, (mechanisms = { ...OFF, ...rules }));
  return mechanisms;
}
