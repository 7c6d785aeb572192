/** A small campaign: one battlegroup in the west, a raider in sight, and another far out of it. */
export const RIDGE = `
ruleset: meta-campaign
title: The Ridge
map: { columns: 12, rows: 8, places: { Old Mill: C2 } }
sides: [{ id: armco, name: Armco }, { id: raiders, name: Raiders }]
units:
  - { id: ALPHA, side: armco, type: infantry, at: B3, battlegroup: Anvil, player: ash }
  - { id: BRAVO, side: armco, type: infantry, at: B4, battlegroup: Anvil }
  - { id: TUSK, side: armco, type: main-battle-tank, at: B5, battlegroup: Anvil }
  - { id: GUN, side: armco, type: artillery, at: A4, battlegroup: Anvil }
  - { id: SPADE, side: armco, type: engineer, at: A5, battlegroup: Anvil }
  - { id: ZULU, side: armco, type: infantry, at: A8, battlegroup: Hammer }
  - { id: R1, side: raiders, type: infantry, at: D3 }
  - { id: LURKER, side: raiders, type: infantry, at: L8 }
`;

/** The middle of one of its tiles, in inches. */
export const tile = (label) => [(label.charCodeAt(0) - 64.5) * 12, (Number(label.slice(1)) - 0.5) * 12];

/** The orders that the server holds for a campaign, by unit. */
export async function storedOrders(campaign) {
  const { rows } = await campaign.call('GET', '/orders');
  return Object.fromEntries(rows.map(({ unit, order }) => [unit, order]));
}
