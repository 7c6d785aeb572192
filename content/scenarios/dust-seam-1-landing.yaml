ruleset: dust-tactics
title: The Landing
briefing: >-
  Under the Antarctic ice lies the richest seam of VK ore ever found, and the Axis has sunk a mine into it. The Allies
  come ashore at dawn, entering from the water's edge with their first moves. Joe leads them, and Manfred commands the
  beach. The Axis must hold: the Allies win only with more of the two slipways after six rounds.
map:
  columns: 11
  rows: 9
  theme: snow
  terrain:
    water: [A1:A9, B1, B9]
    road: [B3:K3, B7:K7]
    blocked: [E1, E9, I5, K1, K9]
    tank-traps: [D4, D6, F5, H1, H9]
    crates: [E2, E8, G4, G6]
    hard-cover: [I2, I8]
  places: { The beach: C5 }
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 6
mission: { side: axis, aim: hold }
objectives:
  - { id: north, name: North slipway, at: G3 }
  - { id: south, name: South slipway, at: G7 }
units:
  - { id: ABLE, side: allies, type: allied-riflemen, enters: [B2:B8] }
  - { id: JOE, side: allies, type: joe, joins: ABLE }
  - { id: BAKER, side: allies, type: death-dealers, enters: [B2:B8] }
  - { id: EASY, side: allies, type: assault-rangers, enters: [B2:B8] }
  - { id: MICKEY, side: allies, type: mickey, enters: [B2:B8] }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: I2 }
  - { id: MANFRED, side: axis, type: manfred, joins: ANTON }
  - { id: BRUNO, side: axis, type: axis-grenadiers, at: I8 }
  - { id: EMIL, side: axis, type: axis-grenadiers, at: K4 }
  - { id: DORA, side: axis, type: axis-tank-hunters, at: J5 }
  - { id: HANS, side: axis, type: hans, at: K6 }
series:
  title: The Cold Seam
  battle: 1
  of: 5
  outcomes:
    - winner: allies
      story: The slipways are taken, and the walkers come ashore. The Allies strike inland before the Axis can close the glacier.
      next: dust-seam-2-glacier
    - winner: axis
      story: The Allies are pinned to a strip of shingle, and Sigrid comes down from the mine to finish them.
      next: dust-seam-2-beachhead
    - destroyed: JOE
      story: Joe is dragged to cover, and fights on with his wounds bound.
      change: { JOE: { health: 2 } }
    - destroyed: HANS
      story: The Axis patches up its walker overnight.
      change: { HANS: { health: 2 } }
