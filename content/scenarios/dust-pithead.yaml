ruleset: dust-tactics
title: The Pithead
briefing: >-
  Sheds, spoil heaps and stacked ore crowd the yard around the main shaft. Sight lines are short, so the guns depend on
  their observers, and a squad under a roof keeps its cover when the shells come in. Hold more of the shaft, the winding
  house and the ore store than the enemy does after eight rounds.
map:
  columns: 13
  rows: 11
  theme: snow
  terrain:
    road: [A6:M6, G4:G8]
    building: [D4:E4, I8:J8, D8, J4]
    blocked: [A1:B1, A2, L11:M11, M10, C10:C11, K1:K2]
    structure: [F1:H2, F10:H11]
    rubble: [D2, J10, D10, J2]
    soft-cover: [F5, H7, E8, I4]
    hard-cover: [F7, H5]
  walls:
    - [[20, 4], [20, 0], [32, 0], [32, 4]]
    - [[20, 8], [24, 8]]
    - [[28, 8], [32, 8]]
    - [[20, 40], [20, 44], [32, 44], [32, 40]]
    - [[20, 36], [24, 36]]
    - [[28, 36], [32, 36]]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 8
points: 160
objectives:
  - { id: winder, name: Winding house, at: G2 }
  - { id: shaft, name: Main shaft, at: G6 }
  - { id: store, name: Ore store, at: G10 }
units:
  - { id: RAIN, side: allies, type: steel-rain, at: B4 }
  - { id: KING, side: allies, type: ranger-command, at: B5 }
  - { id: ABLE, side: allies, type: allied-riflemen, at: B3 }
  - { id: DOG, side: allies, type: allied-tank-hunters, at: B7 }
  - { id: EASY, side: allies, type: assault-rangers, at: B8 }
  - { id: FOX, side: allies, type: assault-rangers, at: B9 }
  - { id: HAWK, side: allies, type: allied-snipers, at: A7 }
  - { id: LOTHAR, side: axis, type: lothar, at: L8 }
  - { id: LUTHER, side: axis, type: luther, at: L4 }
  - { id: KONRAD, side: axis, type: axis-command, at: L7 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: L9 }
  - { id: DORA, side: axis, type: axis-tank-hunters, at: L3 }
  - { id: FALKE, side: axis, type: axis-snipers, at: M5 }
  - { id: EULE, side: axis, type: axis-observers, at: L5 }
