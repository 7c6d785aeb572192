ruleset: dust-tactics
title: Whiteout
briefing: >-
  The blizzard lifts, and two patrols find themselves a few hundred yards apart with a fuel dump between them. Each has a
  walker, observers to aim it and two squads, and the Axis has snipers too. Destroy the enemy, or hold the dump when the sixth round ends.
map:
  columns: 9
  rows: 9
  theme: snow
  terrain:
    blocked: [C3:C4, G6:G7, F1, D9]
    building: [G3, C7]
    road: [A5:I5]
    soft-cover: [D4, F6, E2, E8]
    hard-cover: [F4, D6]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 6
points: 90
objectives:
  - { id: dump, name: Fuel dump, at: E5 }
units:
  - { id: RAIN, side: allies, type: steel-rain, at: A3 }
  - { id: ABLE, side: allies, type: allied-riflemen, at: A6 }
  - { id: BAKER, side: allies, type: allied-tank-hunters, at: A7 }
  - { id: OWL, side: allies, type: allied-observers, at: B2 }
  - { id: LOTHAR, side: axis, type: lothar, at: I7 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: I4 }
  - { id: BRUNO, side: axis, type: axis-tank-hunters, at: I3 }
  - { id: EULE, side: axis, type: axis-observers, at: H8 }
  - { id: FALKE, side: axis, type: axis-snipers, at: I8 }
