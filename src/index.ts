export * from './geometry/index.ts';
export * from './kernel/index.ts';
export * from './rulesets/index.ts';
export { openGame, readScenario, resumeGame } from './formats/game-file.ts';
