ruleset: halo-tactics
title: Reactor Deck
briefing: >-
  A Covenant boarding party has cut into the frigate's aft bay, and a Spartan's fireteam is coming from the bow. Between
  them lie the reactor, the armoury and the cryo bay. The two corridors are quick and exposed; the doors are slow, and
  shut behind you. Hold more of the three rooms when round 8 ends, or clear the deck.
rounds: 8
map:
  columns: 27
  rows: 19
  theme: interior
  terrain:
    floor: [A1:AA19]
    road: [F5:V6, F14:V15]
    building: [A1:C3, A17:C19, Y1:AA3, Y17:AA19, G8:H12, T8:U12, L9, L11, P9, P11]
    water: [N7, N13]
    crates: [E2:F2, E18:F18, V2:W2, V18:W18, D7, D13, X7, X13, K2, Q2, K18, Q18, L3, P3, L17, P17]
    barricade: [I5, I15, S5, S15, K8, K12, Q8, Q12]
  walls:
    # The armoury
    - [[9, 0], [9, 2]]
    - [[9, 3], [9, 4], [13, 4]]
    - [[14, 4], [18, 4], [18, 3]]
    - [[18, 2], [18, 0]]
    # The reactor
    - [[11, 6], [9, 6], [9, 9]]
    - [[9, 10], [9, 13], [11, 13]]
    - [[12, 6], [15, 6]]
    - [[12, 13], [15, 13]]
    - [[16, 6], [18, 6], [18, 9]]
    - [[18, 10], [18, 13], [16, 13]]
    # The cryo bay
    - [[9, 19], [9, 17]]
    - [[9, 16], [9, 15], [13, 15]]
    - [[14, 15], [18, 15], [18, 16]]
    - [[18, 17], [18, 19]]
  doors:
    - { id: ARMS-W, from: [9, 2], to: [9, 3] }
    - { id: ARMS-E, from: [18, 2], to: [18, 3] }
    - { id: CORE-W, from: [9, 9], to: [9, 10] }
    - { id: CORE-E, from: [18, 9], to: [18, 10] }
    - { id: CRYO-W, from: [9, 16], to: [9, 17] }
    - { id: CRYO-E, from: [18, 16], to: [18, 17] }
  places: { Bow: B5, Aft bay: Z5 }
sides:
  - { id: unsc, name: UNSC }
  - { id: covenant, name: Covenant }
objectives:
  - { id: armoury, name: Armoury, at: N2, radius: 1 }
  - { id: reactor, name: Reactor, at: N10, radius: 2 }
  - { id: cryo, name: Cryo bay, at: N18, radius: 1 }
units:
  - { id: SIERRA, side: unsc, type: spartan, at: C10 }
  - { id: VOSS, side: unsc, type: odst, at: B8 }
  - { id: KADE, side: unsc, type: odst, at: B12 }
  - { id: REYES, side: unsc, type: marine, at: A7 }
  - { id: OKAFOR, side: unsc, type: marine, at: A13 }
  - { id: LIND, side: unsc, type: odst, at: A10 }
  - { id: ZEALOT, side: covenant, type: zealot, at: Y10 }
  - { id: MAJOR, side: covenant, type: elite, at: Z8 }
  - { id: MINOR, side: covenant, type: grunt, at: Z12 }
  - { id: KIG, side: covenant, type: jackal, at: AA10 }
  - { id: YAP, side: covenant, type: grunt, at: AA7 }
  - { id: ZUK, side: covenant, type: grunt, at: AA13 }
