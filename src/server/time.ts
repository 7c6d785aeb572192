/** Both times are in ISO form, as the database holds them. */
export function secondsAfter(time: string, seconds: number): string {
  return new Date(Date.parse(time) + seconds * 1000).toISOString();
}

/** A time that each reader in Discord sees in their own zone. */
export function timeText(time: string): string {
  const seconds = Math.floor(Date.parse(time) / 1000);
  return `<t:${seconds}:F> (<t:${seconds}:R>)`;
}
