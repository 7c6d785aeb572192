ruleset: halo-tactics
title: Boarding Drill
teaching: true
briefing: >-
  Two Marines, two Grunts, a Jackal and one door. Activate two characters, then your opponent does the same. Walk up to the hatch
  and open it in one action; next time, go through or shoot through. The gap at the bottom needs no opening. Crates add 1 to Defense, a grenade catches everyone
  around it, and a Marine that has not acted can push the other into acting twice, at the cost of 1 Health.
first: unsc
rounds: 6
map:
  columns: 12
  rows: 7
  theme: interior
  terrain:
    floor: [A1:L7]
    crates: [C2, C6, I3, I5, J5]
  walls:
    - [[6, 0], [6, 3]]
    - [[6, 4], [6, 6]]
  doors:
    - { id: HATCH, from: [6, 3], to: [6, 4] }
  places: { Airlock: B1, Hold: K1 }
sides:
  - { id: unsc, name: UNSC }
  - { id: covenant, name: Covenant }
objectives:
  - { id: console, name: Console, at: K4, radius: 1 }
units:
  - { id: REYES, side: unsc, type: marine, at: B3 }
  - { id: OKAFOR, side: unsc, type: marine, at: B5 }
  - { id: YAP, side: covenant, type: grunt, at: K2 }
  - { id: ZUK, side: covenant, type: grunt, at: K6 }
  - { id: KIG, side: covenant, type: jackal, at: L4 }
