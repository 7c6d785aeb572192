/** `sandtable/node`: what needs files or a native canvas. */
export { bundledScenarios, type BundledScenario } from './bundled.ts';
export { loadGame, saveGame, type LoadOptions } from './load.ts';
export { scenePng } from './png.ts';
