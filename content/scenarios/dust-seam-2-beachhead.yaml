ruleset: dust-tactics
title: The Beachhead
briefing: >-
  Joe has two squads, a heap of stores and the sea at his back. The second wave, with Rosie and a walker, lands in round
  3. The Allies must hold: the Axis wins only with more of the fuel and the aid post after six rounds.
map:
  columns: 12
  rows: 9
  theme: snow
  terrain:
    water: [A1:A9]
    blocked: [G1, G9, H4, H6, L1]
    crates: [D3, D7, E2, E8, C5]
    tank-traps: [F3, F7, F5]
    rubble: [I2, I8, J5]
    road: [B5:L5]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 6
mission: { side: allies, aim: hold }
objectives:
  - { id: fuel, name: Fuel, at: E3 }
  - { id: aid, name: Aid post, at: E7 }
units:
  - { id: ABLE, side: allies, type: allied-riflemen, at: D3 }
  - { id: JOE, side: allies, type: joe, joins: ABLE }
  - { id: BAKER, side: allies, type: death-dealers, at: D7 }
  - { id: DOG, side: allies, type: allied-tank-hunters, enters: [B1:B9], round: 3 }
  - { id: ROSIE, side: allies, type: rosie, joins: DOG }
  - { id: BLACKHAWK, side: allies, type: blackhawk, enters: [B1:B9], round: 3 }
  - { id: LASER, side: axis, type: laser-grenadiers, at: K3 }
  - { id: SIGRID, side: axis, type: sigrid, joins: LASER }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: K7 }
  - { id: BRUNO, side: axis, type: axis-grenadiers, at: K8 }
  - { id: APES, side: axis, type: axis-gorillas, at: L2 }
  - { id: LUTHER, side: axis, type: luther, at: L6 }
  - { id: HANS, side: axis, type: hans, at: L4 }
series:
  title: The Cold Seam
  battle: 2
  of: 5
  next: dust-seam-3-relay
  outcomes:
    - winner: allies
      story: The second wave turns the fight. The Allies follow the retreat inland, with their snipers in front.
      first: allies
      add: [{ id: HAWK, side: allies, type: allied-snipers, at: A9 }]
    - winner: axis
      story: The stores burn. The Allies land again further up the coast, and find Axis snipers waiting at the relay station.
      first: axis
      add: [{ id: FALKE, side: axis, type: axis-snipers, at: M1 }]
    - destroyed: SIGRID
      story: Sigrid is carried off the ice, and is back on her feet too soon.
      change: { SIGRID: { health: 2 } }
