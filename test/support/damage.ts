import { copy, Stream } from '../../src/kernel/index.ts';
import { sample } from './sample.ts';

/** What multiple of each test's count of damaged inputs to try. */
const EFFORT = Number(process.env.SANDTABLE_TEST_EFFORT ?? sample(0.25, 1));

// prettier-ignore
const ODD_VALUES = [
  null, true, 0, -1, 1, 0.5, 2, 99, 500, 1000, 100_000, 2 ** 31, 1e300, -1e300, '', ' ', 'A1', 'ZZ9999', 'A1:', '0d0', '100d100',
  '__proto__', 'constructor', 'toString', '\0', '\ud83d', 'x'.repeat(9000), [], [[]], [null], [0, 0], [1e9, -1e9], {}, { type: 'x' },
];

// prettier-ignore
const ODD_TEXTS = [
  ...'\n\t\0 ,.:;-+#&*!|>%@"\'\\/[]{}()x0é\ud83d\u202e', '...', '---', '1e999', '-0', '9'.repeat(400), 'NaN', '*a', '&a ', '<<: ', '!!binary ', '!!set ',
  '__proto__', 'constructor', ' with ', ' move ', ' A1', ' 1,1', ' x0', ' '.repeat(3000), 'a '.repeat(3000),
];

/** Unlike `Stream.pick`, this may give null. */
const pick = (random, choices) => choices[random.below(choices.length)];

/** Every place in some data, as its holder, its key and the keys that lead to it. */
function placesIn(holder, above = []) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [
    { holder, key, path: [...above, key] },
    ...placesIn(holder[key], [...above, key]),
  ]);
}

/** A copy of some data with one value lost, replaced, repeated or taken from elsewhere in it. */
export function damageData(data, random) {
  const damaged = copy(data);
  const places = placesIn(damaged);
  // By the name of its field first, so that long lists do not draw all the damage.
  const fieldOf = ({ path }) => path.findLast((key) => !/^\d+$/.test(key));
  const field = pick(random, [...new Set(places.map(fieldOf))]);
  const { holder, key, path } = pick(
    random,
    places.filter((place) => fieldOf(place) === field),
  );
  const alike = pick(
    random,
    places.filter((other) => typeof other.holder[other.key] === typeof holder[key]),
  );
  const odd = ODD_VALUES.filter((value) => typeof value === typeof holder[key]);
  const isList = Array.isArray(holder);
  pick(random, [
    () => (isList ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key)),
    () => (isList ? holder.push(copy(holder[key])) : (holder[pick(random, ['constructor', 'x', '0'])] = holder[key])),
    () => (holder[key] = copy(alike.holder[alike.key])),
    () => (holder[key] = copy(pick(random, ODD_VALUES))),
    () => (holder[key] = copy(pick(random, odd))),
    () => (holder[key] = copy(pick(random, odd))),
  ])();
  return { damaged, how: `${path.join('.')} is ${JSON.stringify(holder[key])?.slice(0, 60)}` };
}

/** Some text with a stretch of it cut off, lost, repeated or replaced. */
export function damageText(text, random) {
  const from = random.below(text.length + 1);
  const to = from + random.below(pick(random, [2, 6, 40]));
  const middle = pick(random, [
    null,
    '',
    text.slice(from, to).repeat(3),
    pick(random, ODD_TEXTS),
    pick(random, ODD_TEXTS),
  ]);
  const damaged = text.slice(0, from) + (middle === null ? '' : middle + text.slice(to));
  return { damaged, how: JSON.stringify(damaged.slice(Math.max(0, from - 40), from + 40)) };
}

/** Hands seeded damage to a check, and lists each way in which it threw, with the first damage to cause it. */
export async function faultsFrom(seed, count, damage, check) {
  const random = new Stream(seed);
  const faults = new Map();
  for (let tried = 0; tried < count * EFFORT; tried++) {
    const { damaged, how } = damage(random);
    try {
      await check(damaged, random);
    } catch (error) {
      const fault = String(error.stack).split('\n', 2).join('').slice(0, 300);
      if (!faults.has(fault)) faults.set(fault, `${how}: ${fault}`);
    }
  }
  return [...faults.values()];
}
