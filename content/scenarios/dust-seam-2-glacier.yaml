ruleset: dust-tactics
title: Across the Glacier
briefing: >-
  Crevasses cut the glacier, and Sigrid has sown the snow bridges between them with tank traps. A walker with Jump can
  clear either. The Allies must break through: they win as soon as three of their units stand in the two eastern columns
  at once, and lose if that has not happened after seven rounds. A walker reaches Sigrid in round 2.
map:
  columns: 12
  rows: 9
  theme: snow
  terrain:
    water: [F1, F3:F4, F6:F7, F9, I1, I9]
    blocked: [C3, C7, J5, H3, H7]
    tank-traps: [F2, F8, G5]
    rubble: [D5, E1, E9, I2, I8]
    crates: [J3, J7]
  places: { Snow bridge: F5 }
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 7
mission: { side: allies, aim: break-through, to: [K1:L9], units: 3 }
units:
  - { id: ABLE, side: allies, type: allied-riflemen, at: B4 }
  - { id: JOE, side: allies, type: joe, joins: ABLE }
  - { id: BAKER, side: allies, type: death-dealers, at: B6 }
  - { id: EASY, side: allies, type: assault-rangers, at: A2 }
  - { id: FOX, side: allies, type: recon-boys, at: B8 }
  - { id: MICKEY, side: allies, type: mickey, at: A5 }
  - { id: LASER, side: axis, type: laser-grenadiers, at: J3 }
  - { id: SIGRID, side: axis, type: sigrid, joins: LASER }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: J2 }
  - { id: BRUNO, side: axis, type: axis-grenadiers, at: J7 }
  - { id: DORA, side: axis, type: axis-tank-hunters, at: K5 }
  - { id: HANS, side: axis, type: hans, enters: [L1:L9], round: 2 }
series:
  title: The Cold Seam
  battle: 2
  of: 5
  next: dust-seam-3-relay
  outcomes:
    - winner: allies
      story: The column is over the glacier by nightfall, and its snipers go ahead to the relay station.
      first: allies
      add: [{ id: HAWK, side: allies, type: allied-snipers, at: A9 }]
    - winner: axis
      story: The Allies must go the long way round, and Axis snipers reach the relay station before them.
      first: axis
      add: [{ id: FALKE, side: axis, type: axis-snipers, at: M1 }]
    - destroyed: SIGRID
      story: Sigrid is carried off the ice, and is back on her feet too soon.
      change: { SIGRID: { health: 2 } }
