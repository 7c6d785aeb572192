/** `sandtable`: the kernel and the four games. It runs in a browser as well as in Node. */
export * from './geometry/index.ts';
export * from './kernel/index.ts';
export { rulesetNamed, rulesets } from './rulesets/index.ts';
export { arcOfFire } from './rulesets/arc-of-fire/index.ts';
export { dustTactics } from './rulesets/dust-tactics/index.ts';
export { haloTactics } from './rulesets/halo-tactics/index.ts';
export { metaCampaign } from './rulesets/meta-campaign/index.ts';
export { openGame, readScenario, resumeGame } from './formats/game-file.ts';
