import { COMPASS, extent, roundPoint } from '../../../geometry/index.ts';
import { Stream } from '../../../kernel/index.ts';
import { actionsFor, bundledData, metaCampaign, ordersFor, unitsOf } from '../index.ts';
import { COMPANY_TYPES } from './company.ts';

/** A crowded little war in V5, with every type and a good deal of equipment. */
export function randomCompany(seed) {
  const random = new Stream(`company ${seed}`);
  const data = bundledData('v5');
  const all = { ...data.types, ...COMPANY_TYPES };
  const types = [...Object.keys(all), 'ghost', 'ghost', 'logistics', 'infantry', 'artillery', 'engineer'];
  const place = () => [random.below(96), random.below(72)];
  const patches = (count) => Array.from({ length: count }, place);
  const units = Array.from({ length: 44 }, (_, index) => {
    const type = types[index % types.length];
    return {
      id: `U${index}`,
      side: random.pick(['blue', 'blue', 'red', 'red', 'green']),
      type,
      at: place(),
      facing: random.pick(COMPASS),
      layer: all[type].class === 'aircraft' ? random.pick(['landed', 'airborne', 'airborne', 'orbit']) : undefined,
      deployed: type === 'artillery' ? random.below(3) > 0 : undefined,
      supply: type === 'logistics' ? 5 : undefined,
      equipment: Array.from({ length: random.below(4) }, () =>
        random.pick([...Object.keys(data.equipment), 'Lucky Spoon']),
      ),
    };
  });
  return metaCampaign.readScenario({
    ruleset: 'meta-campaign',
    edition: 'v5',
    map: {
      columns: 10,
      rows: 7,
      grid: random.pick(['square', 'hex']),
      terrain: { woods: patches(7), water: patches(4), hill: patches(4), town: patches(4) },
    },
    sides: [{ id: 'blue', allies: ['green'] }, { id: 'red' }, { id: 'green' }, { id: 'folk', neutral: true }],
    rules: { sight: 2, namedTargets: random.below(2) === 0 },
    types: COMPANY_TYPES,
    units,
    structures: Object.keys(data.structureKinds).map((kind) => ({ kind, at: place(), hidden: random.below(2) === 0 })),
  });
}

/** An order of a few steps that the unit could take. Their details are random, so a good share are illegal. */
export function randomSteps(state, unit, random) {
  const [width, height] = extent(state.board.grid);
  const [x, y] = unit.at ?? state.units[unit.aboard]?.at ?? [width / 2, height / 2];
  const nudge = (value, size) => Math.max(0, Math.min(size, value + random.below(41) - 20));
  const near = () => roundPoint([nudge(x, width), nudge(y, height)]);
  const close = unitsOf(state).filter(({ at }) => at && Math.abs(at[0] - x) + Math.abs(at[1] - y) < 30);
  const someone = (ours) => {
    const some = close.filter(({ side, id }) => id !== unit.id && (side === unit.side) === ours);
    return some.length > 0 ? random.pick(some).id : undefined;
  };
  const step = () => {
    if (random.below(2) === 0) return { action: 'move', path: [near()] };
    const { action } = random.pick(actionsFor(state, unit.id));
    if (action === 'bombard' || action === 'deploy') return { action, at: near() };
    if (action === 'funnel') return { action, target: someone(false), direction: random.pick(COMPASS) };
    if (action === 'construct') return { action, structure: random.pick(['sandbags', 'wire', 'tank-traps']) };
    if (action === 'use') return { action, item: random.pick(unit.equipment ?? ['spoon']), at: near() };
    if (action === 'special') return { action, text: 'Search the wreck' };
    return ['load', 'heal', 'repair', 'emplace'].includes(action) && random.below(3)
      ? { action, target: someone(true) }
      : { action };
  };

  if (random.below(12) === 0) return { unit: unit.id, type: 'join', with: someone(true) ?? unit.id };
  const types = ordersFor(state, unit.id).map(({ type }) => type);
  const type = random.pick(['advance', 'advance', ...types.slice(1), ...types.slice(3)]);
  const target = type === 'charge' || random.below(8) === 0 ? someone(false) : undefined;
  const steps = Array.from({ length: 1 + random.below(3) }, step);
  return JSON.parse(
    JSON.stringify({ unit: unit.id, type, target, steps, standing: random.below(6) === 0 || undefined }),
  );
}
