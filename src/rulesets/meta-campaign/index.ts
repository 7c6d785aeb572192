export { namedIn } from './actions/aid.ts';
export * from './commands.ts';
export * from './mission/index.ts';
export * from './data/changes.ts';
export * from './data/data.ts';
export * from './data/editions.ts';
export * from './data/season.ts';
export * from './step.ts';
export type { Item } from './data/arms.ts';
export { mechanismsOf } from './data/mechanisms.ts';
export { sameName, isUsable, equipmentFaults, itemsCalled, reqOf, usesLeft } from './equipment.ts';
export { slipsBy } from './actions/stealth.ts';
export { tilesAround } from './zones.ts';
export { coveredAmong, footingOf } from './prompt/footing.ts';
export { companionsOf, type Candidate, type Offer, type Part } from './prompt/offer.ts';
export { speedOf } from './orders/price.ts';
export { JOINING, ordersOnOffer } from './prompt/prompt-orders.ts';
export { stepsOnOffer, type StepOffer } from './prompt/prompt-steps.ts';
export { asksTheGm, translate, withSteps } from './orders/translate.ts';
export { isBehind } from './combat/flanking.ts';
export { actionsFor } from './orders/abilities.ts';
export * from './display/describe.ts';
export { battlegroupColours, dressIn, type Dress } from './display/dress.ts';
export { describeChange, describeEffect, describeFields, figuresChanged } from './display/changes.ts';
export { withArrivals } from './round/rehearsal.ts';
export { outcomeEdit } from './actions/sparing.ts';
export { diceOf, overruledRollFault, spreadOf } from './actions/rolls.ts';
export { describeItem } from './display/describe-item.ts';
export * from './data/dice-notation.ts';
export type * from './events.ts';
export * from './scenario/file.ts';
export {
  effectFileSchema,
  structureFileSchema,
  unitFileSchema,
  type EffectFile,
  type StructureFile,
  type UnitFile,
} from './mission/piece-files.ts';
export { objectiveFile, waveFile } from './scenario/write-mission.ts';
export * from './order.ts';
export * from './ruleset.ts';
export * from './state.ts';
export type * from './types.ts';
export { buildableKinds } from './actions/construct.ts';
export { lookAround } from './knowledge/intel.ts';
export { planEdit } from './edits.ts';
export { inchesOf } from './effects.ts';
export { budgetOf, kindOfOrder, ordersFor } from './orders/eligibility.ts';
export { Going } from './ground/going.ts';
export { attackUnder, outlookOf, type Prospect } from './prompt/outlook.ts';
export { readUnit } from './mission/pieces.ts';
export { reachOf } from './orders/plan.ts';
export { setsUp, profileOf, type Profile } from './profile.ts';
export { reviewerOf, reviewFew, reviewOrders } from './review/review.ts';
export { runningReview } from './review/running-review.ts';
export { areEnemies, areFriends, sideOf } from './sides.ts';
export { fullHits, kindName, kindOf, structuresThat } from './structures.ts';
export { conditionOf } from './display/summary.ts';
export { isFielded, manifests, placeOf, unitNamed, unitsOf, type Placed } from './units.ts';
export { campaignFile, unitFile } from './scenario/write-file.ts';
export { supplyLimit } from './cargo.ts';
export { inchesOfRange } from './effects.ts';
export { isForAnAttack } from './equipment.ts';
export { inchesLeft, inchesPerSpeed } from './orders/price.ts';
export { canEngage, firesOf } from './combat/attack.ts';
export { Cover } from './combat/cover.ts';
export { attacksIntoBrawls, inMelee } from './combat/melee.ts';
export { Duel } from './combat/odds.ts';
export { sightBlocker } from './zones.ts';
