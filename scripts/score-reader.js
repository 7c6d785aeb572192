// Scores the order reader on batches of keyed posts, and prints each post that it does not read rightly.
// With no arguments it takes the bundled batches. Otherwise each argument is a folder with position.yaml and cases.jsonl.
import { join } from 'node:path';
import { readOrders, writeOrder } from '../src/campaign/reader/index.ts';
import { batchNames, loadBatch, verdictOf, VERDICTS } from '../src/campaign/reader/testing/batches.ts';

function describe(campaign, { id, text, expect }, verdict) {
  const { orders, problems, warnings, queries } = readOrders(campaign, text);
  const notes = (label, list) => list.map(({ unit, reason }) => `  ${label} ${unit ?? '-'}: ${reason}`);
  return [
    `${verdict}: ${id}`,
    ...text.split('\n').map((line) => `  | ${line}`),
    `  key ${JSON.stringify(expect)}`,
    ...orders.map(({ order }) => `  order ${writeOrder(campaign, order)}`),
    ...notes('problem', problems),
    ...notes('warning', warnings),
    ...notes('query', queries),
  ].join('\n');
}

const folders = process.argv.slice(2);
const batches =
  folders.length > 0
    ? folders.map((folder) => loadBatch(folder, join(folder, 'cases.jsonl'), join(folder, 'position.yaml')))
    : batchNames().map((name) => loadBatch(name));

const tallies = batches.map(({ name, campaign, cases }) => {
  const verdicts = cases.map((entry) => verdictOf(campaign, entry));
  for (const [index, verdict] of verdicts.entries())
    if (verdict !== 'right') console.log(`${describe(campaign, cases[index], verdict)}\n`);
  const counts = VERDICTS.map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
  return `${name}: ${cases.length} posts, ${counts.join(', ')}`;
});
console.log(tallies.join('\n'));
