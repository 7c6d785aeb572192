ruleset: meta-campaign
edition: v5
title: Blind test of V5 orders
round: 3
map: { columns: 24, rows: 24, grid: hex, labels: numbers }
sides: [{ id: armco }, { id: bugs }]
structures:
  - { kind: airfield, at: '0312', side: armco }
units:
  - { id: THISTLE, side: armco, type: infantry, at: '0806', facing: SE, player: Brannagh, equipment: [Flack Vests] }
  - { id: LANTERN, side: armco, type: infantry, at: '0807', player: wickwork, health: 3 }
  - { id: KESTREL-2, side: armco, type: infantry, at: '1110', player: Oyelaran, equipment: [Melee Weapons] }
  - { id: CLEAVER, side: armco, type: infantry, at: '1211', player: butcherbird, equipment: [Melee Weapons] }
  - { id: MARROW, side: armco, type: infantry, at: '0613', player: Ingrid_V }
  - { id: 88TH, side: armco, type: infantry, at: '0915', player: OldGrey, health: 4 }
  - { id: TINKER, side: armco, type: infantry, at: '0518', player: Paolo }
  - { id: WREN, side: armco, type: infantry, player: smallbird }
  - { id: COBBLE, side: armco, type: infantry, player: Hamish }
  - { id: DROP, side: armco, type: infantry, player: silkman }
  - { id: SUTURE, side: armco, type: medic, at: '0708', player: Dr_Amadi }
  - { id: POPPY, side: armco, type: medic, at: '0815', player: fieldflower }
  - { id: SPANNER, side: armco, type: engineer, at: '0710', player: Greta }
  - { id: MORTISE, side: armco, type: engineer, at: '1017', player: joiner_jo }
  - { id: TOLL, side: armco, type: artillery, at: '1108', player: bellringer, deployed: true }
  - { id: BASSOON, side: armco, type: artillery, at: '1214', player: Maestro }
  - { id: HAILSTONE, side: armco, type: artillery, at: '1118', player: Yusuf, deployed: true, supply: 1 }
  - { id: DRAY, side: armco, type: logistics, at: '0613', player: carter_c }
  - { id: LARDER, side: armco, type: logistics, at: '1019', player: Mrs_Beeton, supply: 5 }
  - { id: WHIPPET, side: armco, type: light-vehicle, at: '0704', player: Zoltan }
  - { id: SKINK, side: armco, type: light-vehicle, at: '0820', player: lizardbrain }
  - { id: COACH, side: armco, type: ifv, at: '0609', player: Whistle, passengers: [WREN] }
  - { id: FERRY, side: armco, type: ifv, at: '0518', player: Charon_ }
  - { id: BULWARK, side: armco, type: main-battle-tank, at: '0810', player: Sigrun, health: 2 }
  - { id: OGRE, side: armco, type: main-battle-tank, at: '1016', player: swampking, broken: [weapon] }
  - { id: REGENT, side: armco, type: main-battle-tank, at: '0912', player: Lord_Ash }
  - { id: HERON, side: armco, type: light-mech, at: '0905', player: Noriko }
  - { id: STALK, side: armco, type: light-mech, at: '0919', player: beanpole }
  - { id: SABRE, side: armco, type: fighter, at: '0505', player: Viggo }
  - { id: SHRIKE, side: armco, type: fighter, at: '0312', player: thornbush, layer: landed }
  - { id: ANVIL, side: armco, type: bomber, at: '1003', player: Dagny }
  - { id: DRAGONFLY, side: armco, type: vtol, at: '0615', player: rotorhead, passengers: [COBBLE] }
  - { id: PELICAN, side: armco, type: air-transport, at: '0408', player: Capt_Iwu, passengers: [DROP] }
  - { id: BUG1, side: bugs, type: bug-swarm, at: '1311' }
  - { id: BUG2, side: bugs, type: bug-swarm, at: '1308' }
  - { id: BUG3, side: bugs, type: bug-swarm, at: '1318' }
  - { id: BUG4, side: bugs, type: bug-swarm, at: '1205' }
