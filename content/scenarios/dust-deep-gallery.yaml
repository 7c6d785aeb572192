ruleset: dust-tactics
title: The Deep Gallery
briefing: >-
  Far under the ice, the haulage way runs past the richest seam in Antarctica. No gun can be brought to bear down here:
  it is shotguns, rockets and one walker that barely fits. The pump room and the magazine are behind steel doors, which
  take an action to open. Hold more of the three than the enemy does after eight rounds.
map:
  columns: 13
  rows: 9
  theme: interior
  terrain:
    blocked: [A1:B1, L9:M9, A9, M1, C3:D3, J7:K7, C7:D7, J3:K3, E5, I5]
    structure: [F1:H3, F7:H9]
    road: [A4:M4, A6:M6]
    rubble: [D1, J9]
    soft-cover: [F5, H5, C9, K1]
    hard-cover: [D8, J2]
  walls:
    - [[20, 0], [20, 4]]
    - [[20, 8], [20, 12], [24, 12]]
    - [[28, 12], [32, 12], [32, 8]]
    - [[32, 4], [32, 0]]
    - [[20, 36], [20, 32]]
    - [[20, 28], [20, 24], [24, 24]]
    - [[28, 24], [32, 24], [32, 28]]
    - [[32, 32], [32, 36]]
  doors:
    - { id: NW, from: [20, 4], to: [20, 8] }
    - { id: NE, from: [32, 4], to: [32, 8] }
    - { id: SW, from: [20, 28], to: [20, 32] }
    - { id: SE, from: [32, 28], to: [32, 32] }
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
rounds: 8
points: 125
objectives:
  - { id: pumps, name: Pump room, at: G2 }
  - { id: seam, name: The seam, at: G5 }
  - { id: magazine, name: Magazine, at: G8 }
units:
  - { id: KING, side: allies, type: ranger-command, at: A5 }
  - { id: ABLE, side: allies, type: allied-riflemen, at: B2 }
  - { id: DOG, side: allies, type: allied-tank-hunters, at: B5 }
  - { id: EASY, side: allies, type: assault-rangers, at: B3 }
  - { id: FOX, side: allies, type: assault-rangers, at: B8 }
  - { id: HAWK, side: allies, type: allied-snipers, at: A8 }
  - { id: LUTHER, side: axis, type: luther, at: L5 }
  - { id: KONRAD, side: axis, type: axis-command, at: M5 }
  - { id: ANTON, side: axis, type: axis-grenadiers, at: L8 }
  - { id: BRUNO, side: axis, type: axis-grenadiers, at: L2 }
  - { id: EMIL, side: axis, type: axis-grenadiers, at: L7 }
  - { id: FALKE, side: axis, type: axis-snipers, at: M2 }
