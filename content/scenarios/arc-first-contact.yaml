ruleset: arc-of-fire
title: First Contact
teaching: true
briefing: >-
  Two patrols want the same well. A unit acts when one of its two cards is turned: look for the enemy, then move or fire
  each figure, and say that you are done. Get behind your barricade, try Defence mode to fire on anyone who moves,
  and have the well to yourself when turn 4 ends.
rounds: 4
map:
  columns: 24
  rows: 16
  grid: none
  terrain:
    road: [{ line: [[12, 0], [11, 5], [13, 11], [12, 16]], width: 2 }]
    barricade: [{ line: [[8.5, 6], [8.5, 11]], width: 0.9 }, { line: [[15.5, 5], [15.5, 10]], width: 0.9 }]
    hedge: [{ line: [[15, 3.5], [24, 3.5]], width: 0.9 }]
    woods: [{ circle: [4, 2], radius: 3 }, { circle: [20, 14], radius: 3 }]
    field: [{ box: [16, 0, 8, 3] }]
    rough: [{ circle: [6, 15], radius: 2.5 }]
sides:
  - { id: blue, name: Blue patrol }
  - { id: red, name: Red patrol }
objectives:
  - { id: well, name: The well, at: [12, 8], radius: 4.5 }
units:
  - { id: ABLE, side: blue, type: smg-team, cards: [AS, AC], figures: [[2, 8], [2, 9.3], [2, 6.7], [2, 10.6]] }
  - { id: WOLF, side: red, type: smg-team, cards: [KH, KD], figures: [[22, 8], [22, 6.7], [22, 9.3], [22, 5.4]] }
