/** The address of a game, as seen from one of the browser's seats. */
export function gameAddress(game: { id: string }, seat?: { id: string }): string {
  return `/campaigns/${game.id}${seat ? `?seat=${seat.id}` : ''}`;
}
