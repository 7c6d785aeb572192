ruleset: halo-tactics
title: Beacon Valley
briefing: >-
  A Forerunner beacon has woken in a mountain valley, and both sides have landed a full squad to claim it and its two
  pylons. This is an open table: measure in inches. Woods and scree give cover, the crags hide you altogether, and the
  tarns must be walked round. Hold more of the three sites when round 8 ends, or drive the enemy from the valley.
rounds: 8
map:
  columns: 36
  rows: 24
  grid: none
  terrain:
    road:
      - { line: [[0, 13], [7, 14], [13, 12.5], [23, 11.5], [29, 10], [36, 11]], width: 1.5 }
    floor:
      - { circle: [18, 12], radius: 3.2 }
    woods:
      - { polygon: [[7, 2], [12, 1], [14, 4], [12, 7], [8, 6]] }
      - { polygon: [[29, 22], [24, 23], [22, 20], [24, 17], [28, 18]] }
      - { circle: [11, 18], radius: 2.2 }
      - { circle: [25, 6], radius: 2.2 }
    hindering:
      - { line: [[15, 7], [19, 6]], width: 1.8 }
      - { line: [[21, 17], [17, 18]], width: 1.8 }
    barricade:
      - { box: [14, 10, 1, 2] }
      - { box: [21, 12, 1, 2] }
    blocked:
      - { polygon: [[7, 9], [10, 8], [11, 10], [9, 12], [7, 11.5]] }
      - { polygon: [[29, 15], [26, 16], [25, 14], [27, 12], [29, 12.5]] }
      - { circle: [6, 18], radius: 1.6 }
      - { circle: [30, 6], radius: 1.6 }
    water:
      - { polygon: [[20, 0], [28, 0], [27, 2], [24, 3], [21, 2]] }
      - { polygon: [[16, 24], [8, 24], [9, 22], [12, 21], [15, 22]] }
  places: { North tarn: [24, 1], South tarn: [12, 23] }
sides:
  - { id: unsc, name: UNSC }
  - { id: covenant, name: Covenant }
objectives:
  - { id: north, name: North pylon, at: [18, 3.5], radius: 2 }
  - { id: beacon, name: Beacon, at: [18, 12], radius: 2.5 }
  - { id: south, name: South pylon, at: [18, 20.5], radius: 2 }
units:
  - { id: SIERRA, side: unsc, type: spartan, at: [3, 12] }
  - { id: VOSS, side: unsc, type: odst, at: [3, 6] }
  - { id: KADE, side: unsc, type: odst, at: [3, 18] }
  - { id: LONGBOW, side: unsc, type: marksman, at: [1, 15] }
  - { id: REYES, side: unsc, type: marine, at: [2, 3] }
  - { id: OKAFOR, side: unsc, type: marine, at: [3, 9] }
  - { id: LIND, side: unsc, type: spartan, at: [3.5, 15] }
  - { id: TAMURA, side: unsc, type: marine, at: [2, 21] }
  - { id: DOC, side: unsc, type: corpsman, at: [1, 10.5] }
  - { id: ZEALOT, side: covenant, type: zealot, at: [33, 12] }
  - { id: HUNTER, side: covenant, type: hunter, at: [32.5, 9] }
  - { id: MAJOR, side: covenant, type: elite, at: [33, 18] }
  - { id: MINOR, side: covenant, type: elite, at: [33, 6] }
  - { id: KIG, side: covenant, type: jackal, at: [35, 10.5] }
  - { id: YAR, side: covenant, type: jackal, at: [35, 14] }
  - { id: YAP, side: covenant, type: grunt, at: [34, 3] }
  - { id: ZUK, side: covenant, type: jackal, at: [34, 21] }
