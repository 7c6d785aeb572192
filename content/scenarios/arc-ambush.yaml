ruleset: arc-of-fire
title: Ambush on the Gorge Road
briefing: >-
  A supply column must open the road to the bridge by the end of turn 8. Partisans lie hidden along it, in Defence mode,
  with a captured pillbox. The column has the numbers: it should look before it moves, and keep the armoured car away
  from the rocket team. The partisans have the first shot: standing orders decide how close they let the enemy come,
  and every burst costs them a card, of which their machine gun has three. Whoever holds more of the bend, the farm and
  the bridge wins.
rounds: 8
points: 240
map:
  columns: 48
  rows: 32
  grid: none
  terrain:
    road: [{ line: [[0, 21], [10, 21], [18, 18], [24, 15], [32, 16], [40, 15], [48, 12]], width: 2.6 }]
    water: [{ line: [[41, 0], [43, 6], [42, 14], [44, 22], [42, 32]], width: 2.4 }]
    woods:
      - { polygon: [[17, 0], [34, 0], [33, 5], [30, 9], [27, 12], [23, 12], [20, 9], [18, 5]] }
      - { polygon: [[0, 0], [8, 0], [9, 4], [5, 8], [0, 9]] }
      - { circle: [14, 29], radius: 3.6 }
      - { circle: [47, 27], radius: 3 }
    hill: [{ polygon: [[10, 8], [14, 7], [17, 10], [16, 13], [11, 14], [9, 11]] }]
    rock: [{ circle: [37, 10.5], radius: 2.4 }, { circle: [19, 13.5], radius: 1.4 }]
    rough: [{ circle: [37, 5], radius: 2.5 }, { circle: [6, 29], radius: 2.5 }]
    building: [{ box: [29, 22, 5, 5] }]
    field: [{ polygon: [[18, 23], [27, 21], [27, 30], [19, 30]] }]
    hedge: [{ line: [[12, 23.5], [17.5, 22.5], [26.5, 19.5]], width: 1 }]
    barricade: [{ line: [[34, 19.5], [38, 19.5]], width: 0.9 }]
    marsh: [{ circle: [39.5, 28], radius: 3 }]
  walls:
    - [[31, 22], [34, 22], [34, 24]]
    - [[34, 25.5], [34, 27], [29, 27], [29, 26]]
  doors:
    - { id: yard-door, from: [34, 24], to: [34, 25.5] }
  places:
    Charcoal Wood: [26, 4]
    The Knoll: [13, 10.5]
sides:
  - { id: column, name: Supply column }
  - { id: partisans, name: Partisans }
objectives:
  - { id: bend, name: Bend, at: [24, 14], radius: 4 }
  - { id: farm, name: Farm, at: [31.5, 24.5] }
  - { id: bridge, name: Bridge, at: [40, 15], radius: 4 }
units:
  - { id: SCOUT, side: column, type: armoured-car, cards: [AS, AC], at: [7, 21] }
  - { id: LORRY, side: column, type: truck, cards: [AS, AC], at: [2, 21] }
  - {
      id: ABLE,
      side: column,
      type: rifle-squad,
      cards: [2S, 2C],
      figures: [[5, 17], [5, 15.5], [3.5, 17], [3.5, 15.5], [2, 17], [2, 15.5]],
    }
  - {
      id: BAKER,
      side: column,
      type: rifle-squad,
      cards: [3S, 3C],
      figures: [[5, 24.5], [5, 26], [3.5, 24.5], [3.5, 26], [2, 24.5], [2, 26]],
    }
  - {
      id: CHARLIE,
      side: column,
      type: smg-team,
      cards: [4S, 4C],
      figures: [[6, 12], [6, 10.5], [4.5, 12], [4.5, 10.5]],
    }
  - { id: EASY, side: column, type: machine-gun-team, cards: [5S, 5C], figures: [[9, 25], [8.5, 23.5], [7.5, 26]] }
  - { id: DOG, side: column, type: anti-tank-team, cards: [4S, 4C], figures: [[2.5, 13], [1, 13]] }
  - {
      id: WOLF,
      side: partisans,
      type: smg-team,
      cards: [KH, KD],
      mode: defence,
      overwatch: 10,
      figures: [[24, 11.4], [25.5, 11.4], [22.8, 10.6], [27, 10.8]],
    }
  - {
      id: BEAR,
      side: partisans,
      type: machine-gun-team,
      cards: [QH, QD, 9H],
      mode: defence,
      overwatch: 18,
      figures: [[31, 24.5], [29.6, 23.2], [29.6, 25]],
    }
  - {
      id: LYNX,
      side: partisans,
      type: anti-tank-team,
      cards: [JH, JD],
      mode: defence,
      overwatch: 12,
      figures: [[37.5, 12], [36, 11.5]],
    }
  - { id: DEN, side: partisans, type: bunker, cards: [10H, 10D], mode: defence, overwatch: 18, at: [39.5, 17.8] }
