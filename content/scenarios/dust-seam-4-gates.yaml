ruleset: dust-tactics
title: The Mine Gates
briefing: >-
  A belt of tank traps and two blockhouses guard the way down. Lara's heavy grenadiers have only to last until their
  relief, a Ludwig, comes up the east road. The Axis must hold: the Allies win only with more of the gate and the two
  blockhouses after seven rounds.
map:
  columns: 13
  rows: 9
  theme: snow
  terrain:
    road: [A5:M5]
    structure: [I1:J2, I8:J9]
    tank-traps: [G1:G2, G4, G6, G8:G9]
    blocked: [C3, C7, K3, K7, E5]
    crates: [E2, E8, J4, J6]
  walls:
    - [[32, 0], [32, 4]]
    - [[36, 8], [40, 8]]
    - [[32, 32], [32, 36]]
    - [[36, 28], [40, 28]]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 7
mission: { side: axis, aim: hold }
objectives:
  - { id: north, name: North blockhouse, at: I2 }
  - { id: gate, name: The gate, at: I5 }
  - { id: south, name: South blockhouse, at: I8 }
units:
  - { id: ABLE, side: allies, type: recon-boys, at: B2 }
  - { id: JOE, side: allies, type: joe, joins: ABLE }
  - { id: BAKER, side: allies, type: death-dealers, at: B8 }
  - { id: ROSIE, side: allies, type: rosie, joins: BAKER }
  - { id: OWL, side: allies, type: allied-observers, at: B4 }
  - { id: RAIN, side: allies, type: steel-rain, at: A6 }
  - { id: HOTDOG, side: allies, type: hot-dog, at: B6 }
  - { id: HEAVY, side: axis, type: heavy-laser-grenadiers, at: J4 }
  - { id: LARA, side: axis, type: lara, joins: HEAVY }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: J1 }
  - { id: MANFRED, side: axis, type: manfred, joins: ANTON }
  - { id: BRUNO, side: axis, type: axis-grenadiers, at: J9 }
  - { id: LUDWIG, side: axis, type: ludwig, enters: [M4:M6], round: 3 }
series:
  title: The Cold Seam
  battle: 4
  of: 5
  next: dust-seam-5-vault
  outcomes:
    - winner: allies
      story: The gates are down, and the Allies take the lift with a squad of scouts to spare.
      first: allies
      add: [{ id: OWL, side: allies, type: allied-observers, at: B5 }]
    - winner: axis
      story: The gates hold. Joe gets in by an air shaft instead, and the garrison has time to send a guard below.
      first: axis
      add: [{ id: EULE, side: axis, type: axis-observers, at: L5 }]
    - destroyed: ROSIE
      story: Rosie stays behind with the wounded.
      remove: [ROSIE]
    - destroyed: LARA
      story: Markus is hurt as he pulls Lara from the wreckage.
      change: { MARKUS: { health: 3 } }
