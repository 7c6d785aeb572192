export * from './bot.ts';
export * from './interval.ts';
export * from './match.ts';
export * from './registry.ts';
export * from './simulation.ts';
export * from './tally.ts';
