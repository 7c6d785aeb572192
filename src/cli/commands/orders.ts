import type { Command } from 'commander';
import type { Period } from '../../campaign/channel/index.ts';
import { writeOrder, type Reading, type ReadNote, type ReadOrder } from '../../campaign/reader/index.ts';
import { counted, InputError } from '../../kernel/index.ts';
import { describeOrder, isCampaign, namedIn, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import { openWithOptions, withGameOptions, type GameOptions } from '../game-options.ts';
import { print, table, wrap } from '../output.ts';
import {
  describeNotes,
  noteJson,
  QUERIES,
  queryJson,
  queryNote,
  readOrderFiles,
  withPeriodOptions,
} from '../read-orders.ts';

export function ordersCommand(command: Command): void {
  command
    .argument('<game>')
    .argument(
      '[files...]',
      "copied or exported channels, short notation or drawn orders, - for standard input (default: the scenario's own)",
    )
    .option('--seat <side>', 'the side whose map the pictures are of (default: the first)');
  withGameOptions(withPeriodOptions(command)).action(orders);
}

async function orders(
  source: string,
  files: string[],
  options: GameOptions & Period & { seat?: string },
): Promise<void> {
  const { game } = await openWithOptions(source, options);
  if (!isCampaign(game)) {
    throw new InputError(`${game.ruleset.title} has no written orders. Use "sandtable play" for a skirmish.`);
  }
  const reading = await readOrderFiles(game, files, options);
  const withReadings = (note: ReadNote) => ({ ...noteJson(note), readings: readingsOf(game.state, note) });
  const json = {
    orders: reading.orders.map((order) => orderJson(game.state, order)),
    problems: reading.problems.map(withReadings),
    warnings: reading.warnings.map(noteJson),
    queries: reading.queries.map((query) => ({ ...queryJson(query), readings: readingsOf(game.state, query) })),
    missing: reading.missing,
  };
  print(options, json, () => describeReading(game.state, reading));
}

function orderJson(campaign: Campaign, { order, plan, line, post, words }: ReadOrder) {
  const named = [...new Set([plan.order, ...(plan.order.steps ?? [])].flatMap(namedIn))];
  return {
    unit: plan.unit,
    type: plan.type,
    tile: plan.tile,
    target: named.length === 1 ? named[0] : null,
    named,
    path: plan.order.path ?? [],
    steps: plan.steps?.map(({ action, target, tile, cost }) => ({ action, target, tile, cost })),
    speed: plan.speed,
    facing: plan.order.facing ?? null,
    group: plan.group ?? null,
    carried: plan.carried ?? false,
    notation: writeOrder(campaign, order),
    rp: order.rp ?? null,
    source: post?.source ?? null,
    line,
    author: post?.author ?? null,
    words,
  };
}

const readingsOf = (campaign: Campaign, { readings = [] }: Pick<ReadNote, 'readings'>) =>
  readings.map((order) => writeOrder(campaign, order));

function describeReading(campaign: Campaign, reading: Reading): string {
  const { orders, problems, warnings, queries, missing } = reading;
  const troubled = new Set(problems.map(({ unit }) => unit));
  const silent = missing.filter((unit) => !troubled.has(unit));
  const tally = [
    counted(orders.length, 'order'),
    counted(problems.length, 'problem'),
    counted(warnings.length, 'warning'),
    ...(queries.length > 0 ? [counted(queries.length, 'query', 'queries')] : []),
  ];
  const offer = (note: ReadNote) =>
    readingsOf(campaign, note).map((line, index) => `${index === 0 ? 'perhaps' : '     or'}  ${line}`);
  return [
    `${campaign.title}, round ${campaign.round}: ${tally.join(', ')}, ${silent.length} silent`,
    describeOrders(campaign, reading),
    describeNotes('Problems: these units hold until someone settles them', problems, offer),
    describeNotes('Warnings', warnings, offer),
    describeNotes(QUERIES, queries.map(queryNote), offer),
    describeSilent(campaign, silent),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Things about units, under the battlegroup or side that each unit is in. */
function byCommand<Item>(
  { units, sides }: Campaign,
  items: readonly Item[],
  idOf: (item: Item) => string,
): [string, Item[]][] {
  const groups = new Map<string, Item[]>(sides.map(({ name }) => [name, []]));
  for (const item of items) {
    const unit = units[idOf(item)];
    const name = unit?.battlegroup ?? sides.find(({ id }) => id === unit?.side)?.name ?? '';
    const group = groups.get(name) ?? [];
    group.push(item);
    groups.set(name, group);
  }
  return [...groups].filter(([, group]) => group.length > 0);
}

function describeOrders(campaign: Campaign, { orders, warnings }: Reading): string {
  const warned = new Set(warnings.map(({ unit }) => unit));
  const row = ({ plan, line, post }: ReadOrder) => [
    warned.has(plan.unit) ? '!' : ' ',
    plan.unit,
    describeOrder(campaign, plan.order),
    plan.carried ? 'standing order' : [`line ${line ?? ''}`, post?.author].filter(Boolean).join(', '),
  ];
  return byCommand(campaign, orders, ({ plan }) => plan.unit)
    .map(([name, group]) => `Orders: ${name} (${group.length})\n${table(group.map(row))}`)
    .join('\n\n');
}

function describeSilent(campaign: Campaign, silent: readonly string[]): string {
  const listed = (heading: string, staffed: boolean) =>
    byCommand(
      campaign,
      silent.filter((id) => (campaign.units[id]?.stance !== undefined) === staffed),
      (unit) => unit,
    ).map(([name, units]) => `${heading} ${name} (${units.length})\n${wrap(units.join(', '), '  ')}`);
  return [...listed('Nothing from', false), ...listed('Left to their stances:', true)].join('\n\n');
}
