import { centreOf, extent, roundPoint, tileCount } from '../../../geometry/index.ts';
import { Game, Stream } from '../../../kernel/index.ts';
import { BUNDLED_DATA, hasSteps, metaCampaign, ordersFor, unitsOf } from '../index.ts';
import { randomSteps } from './random-company.ts';

/** A crowded little war with some of everything in it: three sides, terrain, structures, passengers and damage. */
export function randomCampaign(seed) {
  const random = new Stream(`campaign ${seed}`);
  const place = () => [random.below(120), random.below(96)];
  const patches = (count) => Array.from({ length: count }, place);
  const types = Object.keys(BUNDLED_DATA.types);
  const units = Array.from({ length: 36 }, (_, index) => {
    const type = types[index % types.length];
    const layer =
      BUNDLED_DATA.types[type].class === 'aircraft' ? random.pick(['landed', 'airborne', 'orbit']) : undefined;
    const side = index === 24 ? 'folk' : random.pick(['blue', 'red', 'red', 'green']);
    return { id: `U${index}`, side, type, at: place(), layer, health: random.below(3) ? undefined : 1 };
  });
  const scenario = metaCampaign.readScenario({
    ruleset: 'meta-campaign',
    map: {
      columns: 12,
      rows: 8,
      grid: random.pick(['square', 'hex']),
      terrain: { woods: patches(10), water: patches(8), hill: patches(4) },
    },
    sides: [{ id: 'blue', allies: ['green'] }, { id: 'red' }, { id: 'green' }, { id: 'folk', neutral: true }],
    rules: { sight: 2 },
    units,
    structures: Object.keys(BUNDLED_DATA.structureKinds).map((kind) => ({
      kind,
      at: place(),
      hidden: random.below(2) === 0,
    })),
  });
  return Game.start(metaCampaign, scenario, { seed: `dice ${seed}` });
}

/** An order of some type that the unit could give. Its details are random, so a good share are illegal. */
export function randomOrder(state, unit, random) {
  if (hasSteps(state)) return randomSteps(state, unit, random);
  const { grid } = state.board;
  const [width, height] = extent(grid);
  const nudge = (value, size) => Math.max(0, Math.min(size, value + random.below(61) - 30));
  const near = () =>
    unit.at
      ? roundPoint([nudge(unit.at[0], width), nudge(unit.at[1], height)])
      : centreOf(grid, random.below(tileCount(grid)));
  const someone = () => random.pick([...Object.keys(state.units), ...Object.keys(state.structures)].sort());
  const maybe = (details) => (random.below(2) ? details : {});

  if (random.below(8) === 0) return { unit: unit.id, type: 'join', with: someone(), ...maybe({ standing: true }) };
  const { type } = random.pick(ordersFor(state, unit.id));
  const order = { unit: unit.id, type };
  if (['bombard', 'defensive-fire', 'deploy'].includes(type)) return { ...order, at: near() };
  if (type === 'air-strike') return { ...order, target: someone() };
  if (type === 'construct') return { ...order, structure: random.pick(Object.keys(state.data.structureKinds)) };
  if (['hold', 'dig-in', 'crew-repair', 'orbit'].includes(type)) return order;
  if (['advance', 'assault', 'maneuver'].includes(type))
    return { ...order, path: [near(), near()], ...maybe({ standing: true }) };
  return { ...order, ...maybe({ path: [near()] }), ...maybe(maybe({ target: someone() })) };
}

export function randomOrders(state, random) {
  const posting = unitsOf(state).filter(({ health }) => health > 0 && random.below(10) > 0);
  return posting.map((unit) => randomOrder(state, unit, random));
}

/** One of the GM's edits. It may be refused. */
export function randomEdit(state, random) {
  const unit = random.pick(unitsOf(state)).id;
  const side = random.pick(state.sides).id;
  const at = centreOf(state.board.grid, random.below(tileCount(state.board.grid)));
  return random.pick([
    { type: 'add-unit', unit: { id: `N${random.below(10_000)}`, side, type: 'infantry', at } },
    { type: 'move-unit', unit, to: at },
    { type: 'edit-unit', unit, changes: random.pick([{ side }, { health: 1 }, { ill: true }, { type: 'ifv' }]) },
    { type: 'reveal-unit', unit, visibility: random.pick(['revealed', 'hidden', 'by-sight']) },
    { type: 'remove-unit', unit },
    { type: 'place-structure', structure: { kind: 'wire', at, side, hidden: true } },
    {
      type: 'add-effect',
      effect: { label: 'Dust', stat: random.pick(['sight', 'attack']), change: -1, units: [unit], rounds: 2 },
    },
    { type: 'narrate', text: 'A flare goes up.', audience: [side] },
  ]);
}
