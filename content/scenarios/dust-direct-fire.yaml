ruleset: dust-tactics
title: 'Lesson: Direct Fire'
teaching: true
briefing: >-
  Assault Rangers have slipped into an Axis depot, and have just stepped into the Lothar's line of sight. At four squares
  its Nebelwerfer can only just reach them; any nearer and they are under its arc, with a flamethrower. Play the Axis:
  put both actions into a sustained attack, which rolls the misses again, or shoot once and then reload or back away.
# In short notation, the sustained attack is "LOTHAR sustain RANGERS".
map:
  columns: 9
  rows: 6
  theme: snow
  terrain:
    building: [A1:C2, F1:G2, D5:E6, H5:I6]
    road: [A3:I3, E1:E3]
    soft-cover: [C4, G4, H2]
    hard-cover: [B5]
  places: { Depot: F5 }
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
first: axis
rounds: 6
units:
  - { id: RANGERS, side: allies, type: assault-rangers, at: C3 }
  - { id: LOTHAR, side: axis, type: lothar, at: G3 }
