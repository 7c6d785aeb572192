ruleset: dust-tactics
title: The Last Lift
briefing: >-
  The charges are set, and Sigrid means to leave with the refined ore before the roof comes in. Joe stands between her
  and the lift. The Axis must break through: it wins as soon as two of its units stand at the lift, in the west, at once,
  and loses if that has not happened after eight rounds. The side doors take an action to open.
map:
  columns: 13
  rows: 9
  theme: interior
  terrain:
    blocked: [A1:B1, A9:B9, L1:M1, L9:M9, D3:E3, D7:E7, I3:J3, I7:J7, G5]
    road: [A4:M4, A6:M6]
    crates: [D5, F2, F8, H2, H8, J5, C2, C8]
    tank-traps: [F5, H5]
  walls:
    - [[24, 0], [24, 4]]
    - [[24, 8], [24, 12]]
    - [[24, 36], [24, 32]]
    - [[24, 28], [24, 24]]
  doors:
    - { id: N, from: [24, 4], to: [24, 8] }
    - { id: S, from: [24, 28], to: [24, 32] }
  places: { The vault: L5 }
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 8
mission: { side: axis, aim: break-through, to: [A2:B8], units: 2 }
units:
  - { id: ABLE, side: allies, type: recon-boys, at: D5 }
  - { id: JOE, side: allies, type: joe, joins: ABLE }
  - { id: BAKER, side: allies, type: death-dealers, at: C8 }
  - { id: ROSIE, side: allies, type: rosie, joins: BAKER }
  - { id: HELL, side: allies, type: hell-boys, at: C2 }
  - { id: RHINO, side: allies, type: rhino, at: C5 }
  - { id: LASER, side: axis, type: laser-grenadiers, at: K5 }
  - { id: SIGRID, side: axis, type: sigrid, joins: LASER }
  - { id: APES, side: axis, type: axis-gorillas, at: M4 }
  - { id: MARKUS, side: axis, type: markus, joins: APES }
  - { id: FLAK, side: axis, type: heavy-flak-grenadiers, at: K6 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: K4 }
  - { id: FALKE, side: axis, type: axis-snipers, at: M6 }
series:
  title: The Cold Seam
  battle: 5
  of: 5
  outcomes:
    - winner: allies
      story: The lift goes up empty. Joe's sappers pull the fuses, and the richest seam in Antarctica belongs to the Allies.
    - winner: axis
      story: The lift reaches daylight as the galleries fall in. The Allies have won a hole in the ice, and the Axis has the ore.
    - survived: SIGRID
      story: Sigrid is not among the fallen, and she does not forget.
