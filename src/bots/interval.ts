/** Standard errors either side that hold 95% of a normal distribution. */
const Z = 1.959964;

/** Wilson's 95% interval for a rate, which stays honest near 0 and 1 and with few games. */
export function intervalOf(count: number, of: number): [low: number, high: number] {
  if (of === 0) return [0, 1];
  const centre = (count + (Z * Z) / 2) / (of + Z * Z);
  const margin = (Z * Math.sqrt((count * (of - count)) / of + (Z * Z) / 4)) / (of + Z * Z);
  return [count === 0 ? 0 : centre - margin, count === of ? 1 : centre + margin];
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** `41.2% to 58.8%`. */
export function describeInterval(count: number, of: number): string {
  return intervalOf(count, of).map(percent).join(' to ');
}
