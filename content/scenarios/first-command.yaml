# A small campaign to learn on, and to copy when you write your own. Try these:
#
#   sandtable show first-command --png map.png
#   sandtable resolve first-command -o round2.json --report round1
#   sandtable resolve round2.json my-orders.txt -o round3.json --report round2

ruleset: meta-campaign
title: First Command
briefing: A raider patrol has dug in at Miller's Farm. Turn them out, and bring everyone home.

# A1 is the top-left tile, and a tile is 12 inches across.
map:
  columns: 9
  rows: 6
  # Each kind of ground takes tiles, or blocks of them. A block needs quotes inside [ ].
  terrain:
    woods: ['A1:C1', B2, 'H5:I6'] # slow going, and it blocks sight
    hill: [H1, H2, I1, I2] # blocks sight
    town: [F3, G3]
    water: [D6, E6, F6] # ground units go round
    road: ['A4:D4', 'E3:I3'] # roads and fields are only for looks
    field: ['E1:E2', 'F4:G5']
  # Players can use these names in their orders, and the report names fights after them.
  places:
    Miller's Farm: G3
    Mill Pond: E6

# Sides are enemies unless they list each other under `allies`. Each sees only what its own units see.
sides:
  - { id: armco, name: Armco }
  - { id: raiders, name: Raiders }

# A unit's id is its callsign. It starts at full health unless it says otherwise.
units:
  - { id: ALPHA, side: armco, type: infantry, at: D3 }
  - { id: BRAVO, side: armco, type: infantry, at: D4, health: 5 }
  - { id: DOC, side: armco, type: medic, at: D4 }
  - { id: TITAN, side: armco, type: main-battle-tank, at: C2 }
  - { id: THUNDER, side: armco, type: artillery, at: B4 }
  - { id: SCOUT, side: armco, type: light-vehicle, at: B5 }
  - { id: FANG, side: raiders, type: infantry, at: F3, health: 3, dugIn: true }
  - { id: CLAW, side: raiders, type: infantry, at: F4, health: 4 }
  - { id: BUGGY, side: raiders, type: technical, at: G2 }
  - { id: OGRE, side: raiders, type: main-battle-tank, at: I3 } # too far off for Armco to see

# A scenario can add unit types, or change any number of a bundled one.
types:
  technical: { name: Technical, class: vehicle, symbol: truck, hits: 1, armour: 1, speed: 3, range: 2, damage: d4 }

# Sandbags give infantry +1 Defence.
structures:
  - { kind: sandbags, at: F4, side: raiders }

# The first round's orders. Later rounds take theirs from a file: paste the channel into it as it is.
orders: |
  # A player's post, in the usual template.
  Unit Callsign: ALPHA
  Unit Type: Infantry
  Current Location: D3
  Movement: D3 to E3
  Action: Assault
  RP: Over the wall, and mind the cabbages.

  Unit Callsign: BRAVO
  Movement: 1 tile east
  Action: Advance

  # The short notation, one order a line. DOC keeps with BRAVO, and gives Aid after the fight.
  DOC with BRAVO
  TITAN advance E2 facing SE
  THUNDER bombard F3
  SCOUT skirmish E5

  # The GM orders the enemy in the same way.
  FANG dig in
  CLAW hold
  BUGGY advance F1
  OGRE hold
