ruleset: arc-of-fire
title: The Crossroads at Varna Mill
briefing: >-
  Two advance guards reach the valley in the same hour, each with an armoured car and no idea where the other is. The
  crossroads, the mill and the chapel command the only good road. Hold more of them than the enemy when turn 6 ends.
  The ruins give hard cover, and a team that reaches them first and goes into Defence mode is hard to shift.
rounds: 6
points: 175
map:
  columns: 48
  rows: 36
  grid: none
  terrain:
    road:
      - { line: [[0, 20], [12, 20], [24, 18], [36, 16], [48, 16]], width: 2.4 }
      - { line: [[27, 0], [27, 9], [24, 18], [21, 27], [21, 36]], width: 2 }
    building:
      - { box: [20, 4, 5, 5] }
      - { box: [23, 27, 5, 5] }
    woods:
      - { polygon: [[7, 0], [16, 0], [15, 4], [12, 7], [8, 6], [6, 3]] }
      - { polygon: [[41, 36], [32, 36], [33, 32], [36, 29], [40, 30], [42, 33]] }
      - { polygon: [[11, 23], [15, 22], [17, 24], [15, 27.5], [11, 27]] }
      - { polygon: [[37, 13], [33, 14], [31, 12], [33, 8.5], [37, 9]] }
    field:
      - { box: [0, 22, 11, 7] }
      - { box: [37, 7, 11, 7] }
      - { polygon: [[8, 10], [17, 10], [17, 17], [8, 17]] }
      - { polygon: [[40, 26], [31, 26], [31, 19], [40, 19]] }
    hedge:
      - { line: [[8, 9.5], [17.5, 9.5], [17.5, 17]], width: 0.9 }
      - { line: [[40, 26.5], [30.5, 26.5], [30.5, 19]], width: 0.9 }
    barricade:
      - { line: [[20, 15.5], [22.5, 15.5], [22.5, 13]], width: 0.9 }
      - { line: [[28, 20.5], [25.5, 20.5], [25.5, 23]], width: 0.9 }
    water: [{ circle: [33, 2.5], radius: 2.2 }, { circle: [15, 33.5], radius: 2.2 }]
    marsh: [{ circle: [36, 2], radius: 3 }, { circle: [12, 34], radius: 3 }]
    rough: [{ circle: [43, 3], radius: 2.2 }, { circle: [5, 33], radius: 2.2 }]
  walls:
    - [[20, 5.5], [20, 4], [25, 4], [25, 5]]
    - [[28, 30.5], [28, 32], [23, 32], [23, 31]]
  places:
    Mill Pond: [33, 2.5]
    Abbot's Wood: [11, 3]
    Long Copse: [37, 33]
sides:
  - { id: west, name: Western column }
  - { id: east, name: Eastern column }
objectives:
  - { id: crossroads, name: Crossroads, at: [24, 18], radius: 4 }
  - { id: mill, name: Mill, at: [22.5, 6.5] }
  - { id: chapel, name: Chapel, at: [25.5, 29.5] }
units:
  - {
      id: ABLE,
      side: west,
      type: rifle-squad,
      cards: [AS, AC],
      figures: [[4, 14], [4, 12.5], [4, 15.5], [2.5, 12.5], [2.5, 14], [2.5, 15.5]],
    }
  - { id: BAKER, side: west, type: smg-team, cards: [2S, 2C], figures: [[5, 7], [5, 8.5], [3.5, 7], [3.5, 8.5]] }
  - { id: CHARLIE, side: west, type: machine-gun-team, cards: [3S, 3C], figures: [[5, 27], [4, 25.8], [3.5, 27.5]] }
  - { id: DOG, side: west, type: anti-tank-team, cards: [3S, 3C], figures: [[4, 23], [2.5, 23.5]] }
  - { id: EASY, side: west, type: armoured-car, cards: [4S, 4C], at: [2, 20] }
  - {
      id: WOLF,
      side: east,
      type: rifle-squad,
      cards: [AH, AD],
      figures: [[44, 22], [44, 23.5], [44, 20.5], [45.5, 23.5], [45.5, 22], [45.5, 20.5]],
    }
  - { id: FOX, side: east, type: smg-team, cards: [2H, 2D], figures: [[43, 29], [43, 27.5], [44.5, 29], [44.5, 27.5]] }
  - { id: BEAR, side: east, type: machine-gun-team, cards: [3H, 3D], figures: [[43, 9], [44, 10.2], [44.5, 8.5]] }
  - { id: LYNX, side: east, type: anti-tank-team, cards: [3H, 3D], figures: [[44, 13], [45.5, 12.5]] }
  - { id: BOAR, side: east, type: armoured-car, cards: [4H, 4D], at: [46, 16] }
