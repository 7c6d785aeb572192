export { AWAY_WORDS, awayOf, isInPlay } from './away.ts';
export type { DeploymentCommand, MissionCommand } from './commands.ts';
export { whyNotDeploy } from './deployment.ts';
export { areaSpan, briefingNews, excerpt, objectiveStanding, waveStrength } from './display.ts';
export type { ObjectiveFile, WaveFile } from './file.ts';
export { hasItsPlaces, STANCE_KINDS, STANCE_PLACES, STANCES, type Stance } from './stance.ts';
export * from './state.ts';
export { zoneName, zoneOf } from './zones.ts';
