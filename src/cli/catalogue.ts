import type { Command } from 'commander';

/** What `--help` says of a command. Its code is loaded only if it is named, since loading it all is most of a second. */
interface Listing {
  name: string;
  operands: string;
  summary: string;
  /** Gives the function that adds its arguments, options and action. */
  load: () => Promise<(command: Command) => void>;
}

export const CATALOGUE: readonly Listing[] = [
  {
    name: 'serve',
    operands: '',
    summary: "run the web app, and print the host's sign-in link",
    load: async () => (await import('./commands/serve.ts')).serveCommand,
  },
  {
    name: 'scenarios',
    operands: '',
    summary: 'list the bundled scenarios',
    load: async () => (await import('./commands/scenarios.ts')).scenariosCommand,
  },
  {
    name: 'rules',
    operands: '<ruleset> [id]',
    summary: "print a game's rules, each with its basis",
    load: async () => (await import('./commands/rules.ts')).rulesCommand,
  },
  {
    name: 'resolve',
    operands: '<game> [files...]',
    summary: 'resolve a campaign round',
    load: async () => (await import('./commands/resolve.ts')).resolveCommand,
  },
  {
    name: 'edit',
    operands: '<game> <file>',
    summary: "change a campaign's position with the GM's commands, without resolving a round",
    load: async () => (await import('./commands/edit.ts')).editCommand,
  },
  {
    name: 'orders',
    operands: '<game> [files...]',
    summary: "read a campaign's orders and say what was understood",
    load: async () => (await import('./commands/orders.ts')).ordersCommand,
  },
  {
    name: 'play',
    operands: '<game>',
    summary: 'play a skirmish, from a script or at a prompt',
    load: async () => (await import('./commands/play.ts')).playCommand,
  },
  {
    name: 'next',
    operands: '<saved>',
    summary: 'write the next battle of a skirmish campaign, as the last result shapes it',
    load: async () => (await import('./commands/next.ts')).nextCommand,
  },
  {
    name: 'odds',
    operands: '<game> <attacker> <target>',
    summary: 'print the exact odds of an attack',
    load: async () => (await import('./commands/odds.ts')).oddsCommand,
  },
  {
    name: 'show',
    operands: '<game>',
    summary: 'print the position, whole or as one side knows it',
    load: async () => (await import('./commands/show.ts')).showCommand,
  },
  {
    name: 'verify',
    operands: '<saved>',
    summary: 'replay a saved game and check its dice against the commitment',
    load: async () => (await import('./commands/verify.ts')).verifyCommand,
  },
  {
    name: 'simulate',
    operands: '<game>',
    summary: 'play a skirmish many times between bots, from its opening or from a saved position',
    load: async () => (await import('./commands/simulate.ts')).simulateCommand,
  },
  {
    name: 'import',
    operands: '<file>',
    summary: 'make a scenario from a Tabletop Simulator save, a Universal VTT map or a picture',
    load: async () => (await import('./commands/import.ts')).importCommand,
  },
  {
    name: 'roster',
    operands: '<game> <file>',
    summary: 'preview a roster, and merge it into a campaign by callsign',
    load: async () => (await import('./commands/roster.ts')).rosterCommand,
  },
  {
    name: 'export',
    operands: '<game>',
    summary:
      'write a position as a scenario, as a roster, as a payout sheet, or into a copy of a Tabletop Simulator save',
    load: async () => (await import('./commands/export.ts')).exportCommand,
  },
  {
    name: 'season',
    operands: '<game>',
    summary: "list each player's attendance, damage, kills and pay, and the roll of the dead",
    load: async () => (await import('./commands/season.ts')).seasonCommand,
  },
  {
    name: 'carry',
    operands: '<saved> <scenario>',
    summary: "write a scenario with a campaign's survivors added, mended and deployed",
    load: async () => (await import('./commands/carry.ts')).carryCommand,
  },
  {
    name: 'backup',
    operands: '<file>',
    summary: "copy a server's whole database to one file, also while it runs",
    load: async () => (await import('./commands/backup.ts')).backupCommand,
  },
  {
    name: 'restore',
    operands: '<file>',
    summary: 'fill a new database from a backup; one that holds data is never overwritten',
    load: async () => (await import('./commands/restore.ts')).restoreCommand,
  },
];
