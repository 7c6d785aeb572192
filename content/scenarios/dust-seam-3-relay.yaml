ruleset: dust-tactics
title: The Relay Station
briefing: >-
  Every Axis order to the coast goes through one hut and its two masts. Both sides' patrols get there together, and
  their artillery follows in round 2. The hut is soft cover at its doors and hard cover further in. Hold more of the three
  than the enemy does after seven rounds.
map:
  columns: 13
  rows: 9
  theme: snow
  terrain:
    structure: [F4:H6]
    road: [A5:E5, I5:M5]
    blocked: [C3, K7, D8, J2]
    crates: [E2, I8, E8, I2]
    tank-traps: [D4, J6]
  walls:
    - [[20, 16], [20, 12], [24, 12]]
    - [[28, 12], [32, 12], [32, 16]]
    - [[20, 20], [20, 24], [24, 24]]
    - [[28, 24], [32, 24], [32, 20]]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 7
objectives:
  - { id: north, name: North mast, at: G1 }
  - { id: hut, name: Radio hut, at: G5 }
  - { id: south, name: South mast, at: G9 }
units:
  - { id: KING, side: allies, type: ranger-command, at: B5 }
  - { id: ABLE, side: allies, type: recon-boys, at: B2 }
  - { id: JOE, side: allies, type: joe, joins: ABLE }
  - { id: BAKER, side: allies, type: death-dealers, at: B8 }
  - { id: ROSIE, side: allies, type: rosie, joins: BAKER }
  - { id: RAIN, side: allies, type: steel-rain, enters: [A3:A7], round: 2 }
  - { id: KONRAD, side: axis, type: axis-command, at: L5 }
  - { id: LASER, side: axis, type: laser-grenadiers, at: L8 }
  - { id: SIGRID, side: axis, type: sigrid, joins: LASER }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: L2 }
  - { id: MANFRED, side: axis, type: manfred, joins: ANTON }
  - { id: EULE, side: axis, type: axis-observers, at: L6 }
  - { id: LOTHAR, side: axis, type: lothar, enters: [M3:M7], round: 2 }
series:
  title: The Cold Seam
  battle: 3
  of: 5
  next: dust-seam-4-gates
  outcomes:
    - winner: allies
      story: With the relay silent, the mine's call for help goes round by runner, and its relief will be a round late.
      change: { LUDWIG: { round: 4 } }
    - winner: axis
      story: The relay stays on the air, and the mine's relief sets out a round early.
      change: { LUDWIG: { round: 2 } }
    - drawn: true
      story: The masts come down in the fighting, and neither side has the use of them.
    - destroyed: RAIN
      story: Rosie gets the Steel Rain walking again, but half of its rockets are gone.
      change: { RAIN: { ammunition: { rockets: 2 } } }
    - destroyed: MANFRED
      story: Manfred is taken prisoner.
      remove: [MANFRED]
