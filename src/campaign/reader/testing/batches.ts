import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { openGame } from '../../../formats/game-file.ts';
import { labelAt } from '../../../geometry/index.ts';
import { readOrders } from '../index.ts';

/*
 * Batches of posts, each written and keyed by a model that had seen neither the reader nor its manual. No real player is quoted.
 * A batch is KIND-POSITION.jsonl, with one case a line, each read alone against POSITION.yaml beside it.
 *
 *   first    The reader was built on these.
 *   mended   Those posts of later batches that it once got wrong.
 *   fresh    The last whole batches. They give the manual's figures, so the reader is never mended on them.
 *
 *   { id, text, before?, expect, mayWarn? }
 *
 * `expect` gives each callsign a reading, or a list of equally right ones: "problem", "none", or { type, tile, target, structure,
 * steps } with whichever of those matter. The callsign "?" is a problem that belongs to no unit.
 */

const FOLDER = new URL('batches/', import.meta.url);

/** From best to worst. A case counts as its worst unit. */
export const VERDICTS = ['right', 'needless warning', 'asked', 'missed', 'wrong with a warning', 'silently wrong'];

export const batchNames = () =>
  readdirSync(FOLDER)
    .flatMap((file) => (file.endsWith('.jsonl') ? file.replace('.jsonl', '') : []))
    .sort();

/** A bundled batch, or the cases and position in two files. */
export function loadBatch(
  name,
  posts = new URL(`${name}.jsonl`, FOLDER),
  position = new URL(`${name.split('-')[1]}.yaml`, FOLDER),
) {
  const cases = readFileSync(posts, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map((entry) => ({ ...entry, text: [entry.before ?? [], entry.text].flat().join('\n') }));
  return { name, campaign: openGame(parse(readFileSync(position, 'utf8')), { seed: name }).state, cases };
}

/** A label as keys write it: `C4` stays, and `3,16` is `0316`. */
const keyed = (label) =>
  label?.replace(/^(\d+),(\d+)$/, (_, column, row) => column.padStart(2, '0') + row.padStart(2, '0'));

/** A plan's own steps, with a run of moves as one. */
function stepsOf({ board: { grid } }, { steps = [] }) {
  const own = steps.filter(({ implied }) => !implied);
  return own
    .filter(({ action }, index) => action !== 'move' || own[index + 1]?.action !== 'move')
    .map(({ action, target, tile, given }) => ({
      action,
      target,
      tile: keyed(given.path ? labelAt(grid, given.path.at(-1)) : tile),
    }));
}

function fitsSteps(campaign, wanted, plan) {
  const steps = stepsOf(campaign, plan).filter(({ action }) => plan.type !== 'charge' || action !== 'move');
  const fits = ({ action, target, tile }, index) =>
    action === steps[index].action &&
    (!target || target === steps[index].target) &&
    (!tile || tile === steps[index].tile);
  return wanted.length === steps.length && wanted.every(fits);
}

function fits(campaign, { type, tile, target, structure, steps }, plan) {
  const { order } = plan;
  const { grid } = campaign.board;
  // An Unload that names nobody is for everyone aboard.
  const all = type === 'unload' && !order.target && campaign.units[target]?.aboard === plan.unit;
  if (type !== plan.type || (target && !all && ![order.target, ...(order.others ?? [])].includes(target))) return false;
  if (steps) return fitsSteps(campaign, steps, plan);
  if (structure && !order.structure?.includes(structure)) return false;
  if (!tile) return true;
  if (['bombard', 'defensive-fire', 'deploy'].includes(type)) return keyed(plan.tile) === tile;
  const end = order.path?.at(-1) ?? campaign.units[plan.unit].at;
  return keyed(end && labelAt(grid, type === 'construct' ? (order.at ?? end) : end)) === tile;
}

export function verdictOf(campaign, { text, expect, mayWarn }) {
  const { orders, problems, warnings, queries } = readOrders(campaign, text);
  const about = (notes, unit) => notes.some((note) => !note.unit || note.unit === unit);
  const judge = (unit) => {
    const wanted = [expect[unit] ?? 'none'].flat();
    const plan = orders.find(({ order }) => order.unit === unit)?.plan;
    if (plan && wanted.some((one) => fits(campaign, one, plan))) return 'right';
    if (plan) return about([...warnings, ...problems, ...queries], unit) ? 'wrong with a warning' : 'silently wrong';
    if (!about(problems, unit) && wanted.includes('none')) return 'right';
    if (about([...problems, ...queries], unit)) return wanted.includes('problem') ? 'right' : 'asked';
    return 'missed';
  };
  const units = [
    ...Object.keys(expect),
    ...orders.map(({ order }) => order.unit),
    ...problems.flatMap(({ unit }) => unit ?? []),
  ];
  const verdicts = units.map(judge);
  if (!Object.values(expect).flat().includes('problem')) {
    if (problems.some(({ unit }) => !unit)) verdicts.push('asked');
    if (!mayWarn && warnings.length + queries.length > 0) verdicts.push('needless warning');
  }
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'right';
}
