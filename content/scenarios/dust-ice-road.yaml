ruleset: dust-tactics
title: The Ice Road
briefing: >-
  The only road to the mine crosses a channel of meltwater on a causeway, with a ford of rubble on each flank. Walkers
  and men alike must use one of the three crossings, but shells and bullets need not. Whoever holds more of them after
  eight rounds decides what reaches the mine this winter.
map:
  columns: 13
  rows: 9
  theme: snow
  terrain:
    water: [G1, G3:G4, G6:G7, G9]
    road: [A5:M5]
    blocked: [C2:C3, K7:K8, E7, I3, D9, J1]
    building: [C6, K4]
    rubble: [G2, G8]
    soft-cover: [E2, I8, E8, I2]
    hard-cover: [E4, I6]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 8
points: 120
objectives:
  - { id: north, name: North ford, at: G2 }
  - { id: causeway, name: Causeway, at: G5 }
  - { id: south, name: South ford, at: G8 }
units:
  - { id: RAIN, side: allies, type: steel-rain, at: B3 }
  - { id: ABLE, side: allies, type: allied-riflemen, at: B1 }
  - { id: BAKER, side: allies, type: allied-riflemen, at: B8 }
  - { id: DOG, side: allies, type: allied-tank-hunters, at: B6 }
  - { id: EASY, side: allies, type: assault-rangers, at: B7 }
  - { id: OWL, side: allies, type: allied-observers, at: B4 }
  - { id: LOTHAR, side: axis, type: lothar, at: L7 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: L9 }
  - { id: BRUNO, side: axis, type: axis-grenadiers, at: L2 }
  - { id: DORA, side: axis, type: axis-tank-hunters, at: L4 }
  - { id: EMIL, side: axis, type: axis-grenadiers, at: L3 }
  - { id: EULE, side: axis, type: axis-observers, at: L6 }
