ruleset: meta-campaign
title: Blind reading test
round: 3
map: { columns: 16, rows: 14 }
sides: [{ id: armco }, { id: raiders }]
structures:
  - { kind: airfield, at: A6, side: armco }
units:
  - { id: VIPER, side: armco, type: infantry, at: E3, player: mossgrave, battlegroup: north }
  - { id: GHOST, side: armco, type: infantry, at: E4, player: xX_Dante_Xx, battlegroup: north }
  - { id: ECHO-1, side: armco, type: infantry, at: F4, player: Halvard, battlegroup: north }
  - { id: ECHO-2, side: armco, type: infantry, at: F5, player: pickleRiot, battlegroup: north, health: 4 }
  - { id: LUCKY, side: armco, type: infantry, at: E5, player: Sunniva, battlegroup: north, health: 3 }
  - { id: BRICK, side: armco, type: infantry, at: F6, player: Big_Terry, battlegroup: north, dugIn: true }
  - { id: RAT, side: armco, type: infantry, at: D6, player: gribble, battlegroup: north }
  - { id: KODIAK, side: armco, type: infantry, at: F7, player: Yukon_Jack, battlegroup: south }
  - { id: TANGO, side: armco, type: infantry, at: E8, player: Mateus_BR, battlegroup: south }
  - { id: HOPE, side: armco, type: infantry, at: F9, player: Wrenna, battlegroup: south, health: 4 }
  - { id: WOLF3, side: armco, type: infantry, at: E10, player: Kacper_PL, battlegroup: south }
  - { id: NOMAD, side: armco, type: infantry, at: F11, player: sandflea, battlegroup: south }
  - { id: JAEGER, side: armco, type: infantry, at: C11, player: Dieter88, battlegroup: south }
  - { id: PEBBLE, side: armco, type: infantry, at: D3, player: tinytim, battlegroup: north }
  - { id: PARA, side: armco, type: infantry, at: B10, player: Geronimo, battlegroup: south }
  - { id: DOC, side: armco, type: medic, at: E5, player: Ilse, battlegroup: north }
  - { id: STITCH, side: armco, type: medic, at: E9, player: needlework, battlegroup: south }
  - { id: MERCY, side: armco, type: medic, at: D6, player: Aoife, battlegroup: north }
  - { id: WRENCH, side: armco, type: engineer, at: D4, player: Otto_V, battlegroup: north }
  - { id: BEAVER, side: armco, type: engineer, at: E7, player: damgood, battlegroup: south }
  - { id: SAPPER, side: armco, type: engineer, at: D10, player: Lucien, battlegroup: south }
  - { id: FIXIT, side: armco, type: engineer, at: C8, player: felixjr, battlegroup: south }
  - { id: BOOMER, side: armco, type: artillery, at: D5, player: Gunny_Ortega, battlegroup: north }
  - { id: RAIN, side: armco, type: artillery, at: E8, player: petrichor, battlegroup: south }
  - { id: LONGTOM, side: armco, type: artillery, at: D11, player: Tomasz, battlegroup: south }
  - { id: BASS, side: armco, type: artillery, at: C3, player: dropthe, battlegroup: north }
  - { id: SCOUT, side: armco, type: light-vehicle, at: F2, player: zoomies, battlegroup: north }
  - { id: DASH, side: armco, type: light-vehicle, at: D12, player: Kenji, battlegroup: south }
  - { id: JACKAL, side: armco, type: light-vehicle, at: C6, player: Anubis_, battlegroup: north }
  - { id: MANTIS, side: armco, type: light-mech, at: E2, player: Vex, battlegroup: north }
  - { id: STRIDER, side: armco, type: light-mech, at: E12, player: longshanks, battlegroup: south }
  - { id: RONIN, side: armco, type: light-mech, at: D7, player: Haruto, battlegroup: south }
  - { id: TAXI, side: armco, type: ifv, at: C11, player: Travis_B, battlegroup: south }
  - { id: BOXCAR, side: armco, type: ifv, at: D3, player: hobo_joe, battlegroup: north, passengers: [PEBBLE] }
  - { id: TURTLE, side: armco, type: ifv, at: D9, player: slowpoke, battlegroup: south }
  - { id: TITAN, side: armco, type: main-battle-tank, at: D4, player: Kronos, battlegroup: north, health: 2 }
  - { id: RHINO, side: armco, type: main-battle-tank, at: E6, player: Col_Mustard, battlegroup: north }
  - { id: IRON, side: armco, type: main-battle-tank, at: D8, player: Ferrous, battlegroup: south }
  - { id: BISHOP, side: armco, type: main-battle-tank, at: E11, player: Padre, battlegroup: south }
  - {
      id: KAISER,
      side: armco,
      type: main-battle-tank,
      at: C8,
      player: Wilhelmina,
      battlegroup: south,
      broken: [weapon],
    }
  - { id: 9LIVES, side: armco, type: main-battle-tank, at: C5, player: catdad, battlegroup: north }
  - { id: SNACKS, side: armco, type: logistics, at: B5, player: lunchlady, battlegroup: north }
  - { id: AMAZON, side: armco, type: logistics, at: B9, player: primeday, battlegroup: south }
  - { id: RAPTOR, side: armco, type: fighter, at: B2, player: Maverik, battlegroup: north }
  - { id: ACE, side: armco, type: fighter, at: A1, player: Richthofen, battlegroup: north, layer: orbit }
  - { id: TALON, side: armco, type: fighter, at: A6, player: birb, battlegroup: north, layer: landed }
  - { id: REAPER, side: armco, type: bomber, at: B7, player: grimm, battlegroup: south }
  - { id: GOOSE, side: armco, type: bomber, at: C12, player: honk, battlegroup: south }
  - { id: DUMBO, side: armco, type: air-transport, at: B10, player: Capt_Reyes, battlegroup: south, passengers: [PARA] }
  - { id: STORK, side: armco, type: air-transport, at: B4, player: Marisol, battlegroup: north }
  - { id: ORC1, side: raiders, type: infantry, at: H4 }
  - { id: ORC2, side: raiders, type: infantry, at: G5 }
  - { id: BRUTE, side: raiders, type: main-battle-tank, at: H7 }
  - { id: ORC3, side: raiders, type: infantry, at: G9 }
  - { id: FANG, side: raiders, type: main-battle-tank, at: H11 }
  - { id: WASP, side: raiders, type: fighter, at: H2 }
