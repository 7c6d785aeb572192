/** The address of a game, as seen from one of the browser's seats. */
export function gameAddress(game: { id: string; ruleset?: string }, seat?: { id: string }): string {
  const kind = (game.ruleset ?? 'meta-campaign') === 'meta-campaign' ? 'campaigns' : 'tables';
  return `/${kind}/${game.id}${seat ? `?seat=${seat.id}` : ''}`;
}
