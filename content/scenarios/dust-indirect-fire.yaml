ruleset: dust-tactics
title: 'Lesson: Calling a Strike'
teaching: true
briefing: >-
  A Luther is coming down the street, and the Ranger command squad has nothing that will dent it. The Steel Rain behind
  the sheds has, but sees nothing. Play the Allies: move the squad out to the crossing at E5, and use its second action
  to call an artillery strike on the Luther. The gun can fire one rocket, or all four at once.
# In short notation: "COMMAND move E5", then "COMMAND strike LUTHER by RAIN". Add "with rockets x4" to fire all four.
map:
  columns: 9
  rows: 7
  theme: snow
  terrain:
    building: [B2:D4, F2:H4, C7:D7]
    road: [E1:E7, A5:I5]
    soft-cover: [G6, A1]
    hard-cover: [H6]
sides:
  - { id: allies, name: Allies }
  - { id: axis, name: Axis }
first: allies
rounds: 6
units:
  - { id: COMMAND, side: allies, type: ranger-command, at: D5 }
  - { id: RAIN, side: allies, type: steel-rain, at: B6 }
  - { id: LUTHER, side: axis, type: luther, at: E2 }
