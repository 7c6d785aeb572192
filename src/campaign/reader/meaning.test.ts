import { expect, test } from 'vitest';
import { readOrders, writeOrder } from './index.ts';
import { cases } from './testing/cases.ts';
import { FIELD, gameOf, template } from './testing/field.ts';

cases(
  'MC-49: a path, however it is written',
  `
  BISON | E3 | | advance E3
  BISON | C3 -> E3 | - | advance E3
  BISON | c3-e3 | n/a | advance E3
  BISON | C3 ? E3 | none | advance E3
  BISON | C3 => D3 --> E3 | Advance | advance D3 E3
  BISON | C3 – e 3 | | advance E3
  BISON | from C3 to E3 | | advance E3
  BISON | to E3 from C3 | | advance E3
  BISON | to D4 via C4 | | advance C4 D4
  BISON | through C4 to D4 | | advance C4 D4
  BISON | D4 (by way of C4) | | advance C4 D4
  BISON | C4, then D4 | | advance C4 D4
  BISON | C4 and then on to D4 | | advance C4 D4
  BISON | from C3 east to E3 | | advance E3
  BISON | head east along the road to E3 | | advance E3
  BISON | scoot over to E3 | | advance E3
  BISON | to the ruined chapel at E3 | | advance E3
  BISON | E3 to support FOX-1 | | advance E3
  BISON | | advance to E3 | advance E3
  BISON | E3 | Advance to E3 | advance E3
  BISON | B3 -> E3 | | advance E3 !
  BISON | from B2 to E3 | | advance E3 !
  BISON | to the old mill | | advance E3
  BISON | C3 -> the bridge | | advance D3
  BISON | move to TROWEL | | advance C4
  BISON | D3 NE | | advance D3 NE
  BISON | D3 (north edge) | | advance D3 N
  BISON | the south-west corner of E3 | | advance E3 SW
  BISON | [42, 18] | | advance D2
  BISON | H3 | | advance H3 !
  BISON | H3 until I arrive | | advance H3 until I arrive !
  BISON | E3, facing north east | | advance E3 facing NE
  BISON | E3 | face Z1 | advance E3 facing SE
  BISON | C3 | | hold
  BISON | C3 -> C3 | shoot | hold
`,
);

cases(
  'MC-49: relative moves count from the true position',
  `
  BISON | 2 tiles east | | advance E3
  BISON | two squares to the east | | advance E3
  BISON | move S 1 | face the SE | advance C4 facing SE
  BISON | east 2 | | advance E3
  BISON | 1 S 1 E | | advance C4 D4
  BISON | 1S, 1E | | advance C4 D4
  BISON | south 1, east 1 | | advance C4 D4
  BISON | one tile south and one tile east | | advance C4 D4
  BISON | 1 tile SE | | advance D4
  BISON | 12" east | | advance D3
  BISON | 6 inches north | | advance to [30, 24]
  BISON | 2 east to E3 | | advance E3
  BISON | E3 (2 tiles east) | | advance E3
  BISON | E3 (2 tiles) | | advance E3
  BISON | 1 tile north of D4 | | advance D3
  BISON | D3 then 1 south | | advance D3 D4
  BISON | 2 east to D4 | | ?
  BISON | 5 tiles north | | ?
  BISON | east | | ?
  BISON | 2 tiles | | ?
  BISON | forward | Advance | ?
`,
);

cases(
  'MC-49: each order type, by its other names and with slips',
  `
  BISON | E3 | Take and Hold | assault E3
  BISON | E3 | take & hold | assault E3
  BISON | E3 | assualt | assault E3
  BISON | advance to E3 | Assault | assault E3
  BISON | take E3 and hold it | | assault E3
  BISON | E3 | Assault and push them off the hill | assault E3
  BISON | rushing to G3 | | maneuver G3
  BISON | G3 | manuever | maneuver G3
  BISON | G3 | Maneuver (Rush) | maneuver G3
  BISON | stay put | | hold
  BISON | - | - | hold
  BISON | no movement | Hold Position, facing south | hold facing S
  BISON | not moving | hold at C3 | hold
  BISON | advance to E3 and hold there | | advance E3
  FOX-1 | hold | digging in | dig in
  FOX-1 | staying in D5 | remain dug in | dig in
  FOX-1 | none | entrench and shoot anything that moves | dig in
  FERRET | E8 | skrimish | skirmish E8
  ORGAN | none | shell F6 | bombard F6
  ORGAN | none | Bombardment: f6 | bombard F6
  ORGAN | none | fire on F6 | bombard F6
  ORGAN | none | bombard the infantry at F6 | bombard F6
  ORGAN | none | bombard K2's position at F6 | bombard F6
  ORGAN | none | bombard Z1 | bombard F4 !
  ORGAN | B5 | Defensive fire @ D5 | defensive fire D5
  ORGAN | none | covering fire on D5 | defensive fire D5
  RAVEN | | bomb Z1 | air strike Z1
  RAVEN | fly to F4 | air-strike the tank Z1 at F4 | move F4 then air strike Z1
  RAVEN | | airstrike K2 | air strike K2
  RAVEN | | air strike F4 | air strike Z1 !
  RAVEN | | strike the bridge | air strike SPAN
  RAVEN | return to orbit | | orbit
  KITE | stay in orbit | none | hold
  KITE | Orbit -> H5 | deploy | deploy H5
  ORGAN | 0 | stop bombarding F6, bombard F4 | bombard F4
  ORGAN | none | bombard F6 to support the assault on E5 | bombard F6
  TROWEL | none | build sandbags across the road at D4 | construct sandbags D4
  CAMEL | C5 | drop off supplies for TROWEL | move C5 then resupply TROWEL
  STITCH | none | aid whoever needs it | aid
  STITCH | none | help FOX-2 | aid FOX-2
  KITE | deploy to H5 | | deploy H5
  KITE | from orbit to H5, then H6 | Deploy | deploy H5 H6
  TROWEL | none | dig trenches | construct trench
  TROWEL | D4 | lay razor wire | move D4 then construct wire
  TROWEL | none | Construct: sandbag wall at D4 | construct sandbags D4
  TROWEL | none | set up tank traps in C5 | construct tank-traps C5
  TROWEL | C3 | fix Iron Duke's turret | move C3 then repair Iron Duke weapon
  TROWEL | C3 | repair iron duke (hits) | move C3 then repair Iron Duke hits
  Iron Duke | none | crew repairs the main gun | crew repair weapon
  Iron Duke | none | repair subsystem | crew repair subsystem
  STITCH | none | heal FOX-2 and Fox 1 | aid FOX-2, FOX-1
  STITCH | none | patch FOX-2 up | aid FOX-2
  STITCH | none | treat the wounded | aid
  STITCH | none | treat the sick | aid illness
  CAMEL | C5 | resupply TROWEL | move C5 then resupply TROWEL
  TAXI | none | pick up WATCH | load WATCH
  WATCH | none | board TAXI | load TAXI
  WATCH | none | climb into TAXI | load TAXI
  WATCH | climb into D6 | | advance D6
`,
);

cases(
  'MC-34, MC-42, MC-43: a name or place that the order cannot use is never dropped in silence',
  `
  BISON | none | hold Z1 | hold !
  FOX-1 | none | dig in Z1 | dig in !
  STITCH | none | aid D6 | aid
  STITCH | none | aid H9 | ?
  CAMEL | none | resupply H9 | ?
  TAXI | none | load H9 | ?
`,
);

cases(
  'MC-49: denials and corrections',
  `
  BISON | none | do not assault, just hold | hold
  BISON | E3 | don't assault | advance E3
  BISON | E3 | advance, not assault | advance E3
  BISON | D3, no wait, E3 | | advance E3
  BISON | D3... actually make that E3 | Assault | assault E3
  BISON | E3 not D3 | | advance E3
  BISON | E3 instead of D3 | | advance E3
  BISON | ~~D3~~ E3 | ~~Assault~~ Advance | advance E3
  BISON | E3 (was D3) | | advance E3
  FOX-1 | E5 | advance, dig in next round | advance E5
  BISON | E3 | Assault, sorry, Advance | advance E3
`,
);

cases(
  'MC-49: what is named only to be ruled out or put off is not the order',
  `
  BISON | E3 | avoid assault | advance E3
  BISON | E3 | skip the assault | advance E3
  BISON | E3 | Assault: no | advance E3
  BISON | E3 | too weak to assault | advance E3
  BISON | E3 | in position for assault | advance E3
  BISON | E3 | waiting to assault | advance E3
  BISON | E3 | in charge of the left | advance E3
  BISON | E3 | counter their assault | move E3 special counter their assault
  BISON | D3 this round, F3 next | | advance D3
  BISON | not moving to D3 after all | hold | hold
  BISON | anywhere but D3 | | ?
  ORGAN | none | end bombardment of F6 | hold
  ORGAN | none | hold off on bombarding F6 | hold
  FOX-1 | none | halt, digging in | dig in
  RAVEN | | air strike anything but Z1 | ?
  STITCH | none | heal everyone except FOX-2 | ?
`,
);

cases(
  'MC-49: a second tile is not always a further leg, nor a direction a whole move',
  `
  BISON | E3 <- C3 | | advance E3
  BISON | E3 (backup D3) | | ?
  BISON | D3 en route to E3 | | ?
  BISON | 1 tile towards E3 | | ?
  BISON | 2 tiles towards E3 | | advance E3
  BISON | east then south | | advance D3 D4
  BISON | east then south | Rush | ?
  BISON | east then south to the river | | ?
  FERRET | east then south | | ?
`,
);

cases(
  'MC-51: military terms for keeping watch and shooting are not special',
  `
  TAXI | none | AA cover | hold
  TAXI | none | air defence | hold
  BISON | E3 | suppressive fire | advance E3
  BISON | E3 | request air cover | move E3 special request air cover
`,
);

cases(
  'MC-49: two meanings, or none, make a problem',
  `
  BISON | D3 or E3 | | ?
  BISON | D3/E3 | | ?
  BISON | D3 and C5 | | ?
  BISON | E3 | Advance or Assault | ?
  BISON | E3 | Advance/Assault | ?
  BISON | Rush to E3 | Assault | ?
  BISON | Rush to E3 | Advance | ?
  BISON | E3 if it is clear | | ?
  BISON | E3 unless they fire on us | | ?
  BISON | E3 | if Z1 moves, assault | ?
  BISON | none | engage if they come, otherwise fall back to B3 | ?
  BISON | E3? | | ?
  BISON | probably E3 | | ?
  BISON | E3 | Advance to D4 | ?
  BISON | E3 | Hold Position | ?
  BISON | none | Assault E3 | ?
  BISON | none | Advance | ?
  BISON | none | hold E3 | ?
  FOX-1 | E5 | Dig In | ?
  FOX-1 | to the farmhouse | Dig In | ?
  ORGAN | C5 | Bombard F6 | ?
  ORGAN | none | Bombard F6 and F4 | ?
  ORGAN | none | fire on F6 or F4 | ?
  ORGAN | none | fire support on D5 | ?
  BISON | near E3 | | ?
  BISON | halfway to E3 | | ?
  BISON | north of E3 | | ?
  BISON | E3 avoiding D3 | | ?
  BISON | away from E3 | | ?
  BISON | C3 to the farmhouse | | ?
  BISON | D3 then to the river | | ?
  BISON | wherever the enemy is | | ?
  BISON | E3 next round | - | ?
  BISON | west to E3 | | ?
  BISON | E3 and back | | ?
  BISON | to E3 to menace the tank at F4 | | ?
  BISON | FOX-1 | | ?
  TROWEL | none | build a trench to the north | ?
  BISON | E33 | | ?
  BISON | see picture | Advance | ?
  BISON | | attack E3 | ?
  BISON | | | ?
  RAVEN | | air strike Z1 and K2 | ?
  RAVEN | | bomb Z1 or K2 | ?
  RAVEN | | air strike GHOST | ?
  TROWEL | none | build a catapult | ?
  TROWEL | none | build trench and sandbags | ?
`,
);

cases(
  'MC-34: outside an Air Strike, naming a target only draws a warning',
  `
  BISON | E3 | shoot Z1 | advance E3 !
  BISON | none | engage K2 | hold !
  BISON | E4 | Assault Z1 | assault E4 !
`,
);

cases(
  'MC-51: a special order, and words for what the unit does anyway',
  `
  BISON | E3 | search the wreck | move E3 special search the wreck
  BISON | none | juggle the spare shells | special juggle the spare shells
  BISON | E3 | Advance and scout the far bank | move E3 special Advance and scout the far bank
  BISON | none | radio HQ to bombard F6 | special radio HQ to bombard F6
  BISON | none | hold fire | special hold fire
  BISON | E3 | Assault and loot the depot | assault E3 !
  BISON | E3 | shoot them | advance E3
  BISON | E3 | nothing special | advance E3
  BISON | E3 | Engage any hostiles in range | advance E3
  BISON | E3 | fire at will if anything shows up | advance E3
  BISON | E3 | if we see enemies, open fire | advance E3
  BISON | E3 | cover the assault | advance E3
  BISON | E3 | support FOX-1 while FOX-2 assaults | advance E3
  BISON | none | keep an eye on E3 | hold
  BISON | none | wait for orders | hold
  BISON | none | Hold and shoot anything that advances | hold
  BISON | E3 | Advance. "Hold on to your hats" | advance E3
`,
);

cases(
  'MC-34: a structure that shares its name with a place',
  `
  RAVEN | | air strike mill-bridge | air strike mill-bridge
  RAVEN | | bomb Mill Bridge | air strike mill-bridge
  TROWEL | D3 | repair Mill Bridge | move D3 then repair mill-bridge
  BISON | to Mill Bridge | | advance D3
`,
  gameOf({
    map: { columns: 12, rows: 10, places: { 'Mill Bridge': 'D3' } },
    structures: [{ id: 'mill-bridge', kind: 'bridge', at: 'D3' }],
  }).state,
);

test.each([
  ['BISON', 'D3 or E3', 'Assault', ['BISON assault D3', 'BISON assault E3']],
  ['FOX-1', 'E5', 'Dig In', ['FOX-1 advance E5', 'FOX-1 dig in']],
  ['BISON', 'E3', 'Dig In', ['BISON advance E3']],
  ['BISON', 'E3 if it is clear, otherwise hold', '', ['BISON advance E3', 'BISON hold']],
  ['FERRET', 'east then south', '', ['FERRET advance D8 D9', 'FERRET hold']],
  ['FOX', 'E5', '', ['FOX-1 advance E5', 'FOX-2 advance E5']],
])('MC-49: a problem offers the legal readings (%s, %s, %s)', (unit, movement, action, expected) => {
  const [problem] = readOrders(FIELD, template(unit, movement, action)).problems;
  expect(problem.readings.map((order) => writeOrder(FIELD, order))).toEqual(expected);
});
