// A small campaign on hexes, and a week of its channel.

export const VALLEY = `
ruleset: meta-campaign
title: The Valley
round: 2
map: { columns: 14, rows: 20, grid: hex, labels: numbers, separator: dot, digits: 2 }
sides: [{ id: armco, name: Armco }, { id: swarm, name: The Swarm }]
units:
  - { id: SPUD, side: armco, type: infantry, at: '03.16', battlegroup: Anvil, player: tater }
  - { id: DUKE, side: armco, type: main-battle-tank, at: '05.15', battlegroup: Anvil, player: Wellesley }
  - { id: BISON, side: armco, type: artillery, at: '02.14', battlegroup: Anvil, player: Bee }
  - { id: RIVET, side: armco, type: infantry, at: '06.11', battlegroup: Anvil, player: Rosie }
  - { id: OWL, side: armco, type: infantry, at: '04.12', battlegroup: Anvil, player: nightshift }
  - { id: BROOD, side: swarm, type: infantry, at: '13.02' }
`;

export const post = (author, time, text) => `${author} — 12/03/2024 ${time}\n${text}\n`;
const form = (callsign, type, order, tracker, from, to, rp) =>
  `Unit Callsign: ${callsign}\nUnit Type: ${type}\nEquipment: None\n\nOrder Type: ${order}\n\n` +
  `Movement/Action Tracker: ${tracker}\n\nStarting Coords: ${from}\nEnding Coords: ${to}\n\nRP: ${rp}`;

// Model-written, on the game's own order form.
export const WEEK = [
  post('Quill', '08:05', 'OWL advance 04.13'),
  post('Marshal', '09:00', 'Round 2 is open. Orders by Friday, please.'),
  post(
    'tater',
    '09:12',
    form('SPUD', 'Infantry', 'Advance', '1 speed to move', '03.16', '04.16 SE', 'Boots on, lads.'),
  ),
  post('nightshift', '09:20', 'is 03.16 column first or row first? I always forget'),
  post('tater', '09:21', 'column first'),
  post(
    'Wellesley',
    '10:02',
    form('DUKE', 'Main Battle Tank', 'Advance', 'Move to 07.15, 2 speed', '05.15', '07.15', 'Tea first.'),
  ),
  post(
    'Bee',
    '11:40',
    form('BISON', 'Artillery', 'Hold', 'Bombard 13.02', '02.14', '02.14', 'The gun is caled Margaret.'),
  ),
  post(
    'Rosie_alt',
    '12:15',
    form('Wombats', 'Infantry', 'Advance', '1 speed to move', '06.11', '07.11', 'We can do it.'),
  ),
  post('nightshift', '13:30', 'OWL advance 05.12. Then splonge'),
].join('');

export const LATER =
  WEEK.replace('caled', 'called') +
  post('Anvil Actual', '14:00', "@Bee BISON can't reach 13.02, so I gave you Hold") +
  post('Bee', '14:03', 'oops, thanks') +
  post('tater', '14:10', "DUKE can't reach 09.15");
