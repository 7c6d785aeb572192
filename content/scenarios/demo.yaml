ruleset: meta-campaign
title: The Crossing at Ashby
briefing: >-
  The Raiders hold the only bridge over the Wend, with a bridgehead on our bank and guns on Beacon Hill.
  Northwind takes the hill. Ironside breaks the bridgehead. Southpaw clears Crow Wood and finds another way across.
  Nobody knows what is waiting behind the village.

map:
  columns: 20
  rows: 14
  terrain:
    water: [M1, M2, L3, K4, K5, K6, K7, K8, L9, L10, L11, K12, J13, J14]
    road: ['A8:C8', 'D7:O7', 'P6:T6', F6, F5, E4, E3, E2, D1, 'C9:C10', N8, N9, O10, O11, O12, P13, P14]
    hill: ['I2:J3', J1, K1, K2, I4, 'R9:T11', S8, S12]
    woods: ['A1:B3', C2, A4, 'I10:J11', I12, H12, H13, 'P1:S2', 'O2:Q3', P4, T1, 'A13:B14', C14, R13, 'S13:T14']
    town: [M6, 'M7:N8', N6, O7, N12]
    field: ['B5:C6', 'E9:F10', 'E12:F13', 'P8:Q9', 'M11:M13', N11, N13, 'R4:S5']
    marsh: [I13, I14, K13, K14, N1, N2]
    rough: [H5, I5, M4, N4, Q11, Q12]
  places:
    Beacon Hill: J2
    Ashby Bridge: K7 N
    Ashby: N6 N
    Crow Wood: I12
    Tanner's Farm: N13
    Long Wood: Q2
    The Knoll: S10
    Larkfield: C12
    River Wend: M2

sides:
  - { id: armco, name: Armco }
  - { id: raiders, name: Raiders }

structures:
  - { id: ashby-bridge, kind: bridge, at: K7 }
  - { id: larkfield, kind: airfield, at: C11, side: armco }
  - { id: west-depot, kind: depot, at: B9, side: armco }
  - { id: aid-post, kind: mash, at: D8, side: armco }
  - { kind: trench, at: I3, side: raiders, hidden: true }
  - { kind: trench, at: J7, side: raiders, hidden: true }
  - { kind: trench, at: L6, side: raiders, hidden: true }
  - { kind: trench, at: L8, side: raiders, hidden: true }
  - { kind: wire, at: J8, side: raiders, hidden: true }
  - { kind: sandbags, at: O5, side: raiders, hidden: true }
  - { kind: tank-traps, at: M9, side: raiders, hidden: true }
  - { kind: depot, at: R7, side: raiders, hidden: true }

# prettier-ignore
units:
  # Northwind, below Beacon Hill
  - { id: BADGER,  side: armco, battlegroup: Northwind, type: infantry, at: G3 }
  - { id: FERRET,  side: armco, battlegroup: Northwind, type: infantry, at: G3 }
  - { id: STOAT,   side: armco, battlegroup: Northwind, type: infantry, at: G2 }
  - { id: MARTEN,  side: armco, battlegroup: Northwind, type: infantry, at: G4, upgrades: [anti-tank] }
  - { id: JACKAL,  side: armco, battlegroup: Northwind, type: infantry, at: D4 }
  - { id: WOLF,    side: armco, battlegroup: Northwind, type: infantry, at: D1 }
  - { id: HYENA,   side: armco, battlegroup: Northwind, type: infantry, at: C4 }
  - { id: COYOTE,  side: armco, battlegroup: Northwind, type: infantry, at: G5 }
  - { id: SHREW,   side: armco, battlegroup: Northwind, type: medic, at: G3 }
  - { id: BEAVER,  side: armco, battlegroup: Northwind, type: engineer, at: E5, supply: 2 }
  - { id: BISON,   side: armco, battlegroup: Northwind, type: artillery, at: E2 }
  - { id: MOOSE,   side: armco, battlegroup: Northwind, type: artillery, at: F3 }
  - { id: GRIZZLY, side: armco, battlegroup: Northwind, type: main-battle-tank, at: E4 }
  - { id: RHINO,   side: armco, battlegroup: Northwind, type: main-battle-tank, at: F1 }
  - { id: WALRUS,  side: armco, battlegroup: Northwind, type: ifv, at: D3 }
  - { id: CHEETAH, side: armco, battlegroup: Northwind, type: light-vehicle, at: G1, upgrades: [optics] }
  - { id: PUMA,    side: armco, battlegroup: Northwind, type: light-mech, at: F6 }
  - { id: CAMEL,   side: armco, battlegroup: Northwind, type: logistics, at: D5 }
  - { id: FALCON,  side: armco, battlegroup: Northwind, type: fighter, layer: orbit }
  - { id: CONDOR,  side: armco, battlegroup: Northwind, type: bomber, at: D6 }

  # Ironside, on the Ashby road
  - { id: ANVIL,   side: armco, battlegroup: Ironside, type: main-battle-tank, at: G7, upgrades: [applique-armour] }
  - { id: HAMMER,  side: armco, battlegroup: Ironside, type: main-battle-tank, at: G7 }
  - { id: CHISEL,  side: armco, battlegroup: Ironside, type: main-battle-tank, at: G8 }
  - { id: SLEDGE,  side: armco, battlegroup: Ironside, type: main-battle-tank, at: E7, health: 2 }
  - { id: CROWBAR, side: armco, battlegroup: Ironside, type: main-battle-tank, at: C7, health: 2, broken: [mobility] }
  - { id: FORGE,   side: armco, battlegroup: Ironside, type: main-battle-tank, at: F7 }
  - { id: BUCKET,  side: armco, battlegroup: Ironside, type: ifv, at: G6, passengers: [RIVET] }
  - { id: RIVET,   side: armco, battlegroup: Ironside, type: infantry }
  - { id: MALLET,  side: armco, battlegroup: Ironside, type: infantry, at: H6 }
  - { id: PLIERS,  side: armco, battlegroup: Ironside, type: infantry, at: H8 }
  - { id: TROWEL,  side: armco, battlegroup: Ironside, type: infantry, at: C9 }
  - { id: AUGER,   side: armco, battlegroup: Ironside, type: infantry, at: D8, health: 3 }
  - { id: SPIKE,   side: armco, battlegroup: Ironside, type: infantry, at: A8 }
  - { id: LINT,    side: armco, battlegroup: Ironside, type: medic, at: D8 }
  - { id: WRENCH,  side: armco, battlegroup: Ironside, type: engineer, at: D7 }
  - { id: FURNACE, side: armco, battlegroup: Ironside, type: artillery, at: F8 }
  - { id: BELLOWS, side: armco, battlegroup: Ironside, type: artillery, at: E6 }
  - { id: HOPPER,  side: armco, battlegroup: Ironside, type: logistics, at: B7 }
  - { id: MERLIN,  side: armco, battlegroup: Ironside, type: fighter, at: H9 }
  - { id: VULTURE, side: armco, battlegroup: Ironside, type: bomber, at: C11, layer: landed }

  # Southpaw, facing Crow Wood
  - { id: ADDER,   side: armco, battlegroup: Southpaw, type: infantry, at: G10 }
  - { id: COBRA,   side: armco, battlegroup: Southpaw, type: infantry, at: G11 }
  - { id: GECKO,   side: armco, battlegroup: Southpaw, type: infantry, at: G11 }
  - { id: PYTHON,  side: armco, battlegroup: Southpaw, type: infantry, at: F13 }
  - { id: IGUANA,  side: armco, battlegroup: Southpaw, type: infantry, at: E14 }
  - { id: TOAD,    side: armco, battlegroup: Southpaw, type: infantry, at: G14 }
  - { id: LOCUST,  side: armco, battlegroup: Southpaw, type: infantry }
  - { id: WASP,    side: armco, battlegroup: Southpaw, type: infantry }
  - { id: LEECH,   side: armco, battlegroup: Southpaw, type: medic, at: G11 }
  - { id: NEWT,    side: armco, battlegroup: Southpaw, type: engineer, at: I14 }
  - { id: CICADA,  side: armco, battlegroup: Southpaw, type: artillery, at: E11 }
  - { id: KOMODO,  side: armco, battlegroup: Southpaw, type: artillery, at: D10 }
  - { id: TURTLE,  side: armco, battlegroup: Southpaw, type: main-battle-tank, at: F10 }
  - { id: SCARAB,  side: armco, battlegroup: Southpaw, type: ifv, at: D12 }
  - { id: HORNET,  side: armco, battlegroup: Southpaw, type: light-mech, at: F12 }
  - { id: CRICKET, side: armco, battlegroup: Southpaw, type: light-vehicle, at: E9 }
  - { id: SNAIL,   side: armco, battlegroup: Southpaw, type: logistics, at: A10 }
  - { id: PELICAN, side: armco, battlegroup: Southpaw, type: air-transport, at: H13, passengers: [LOCUST, WASP] }
  - { id: OSPREY,  side: armco, battlegroup: Southpaw, type: bomber, at: A12, armed: false }
  - { id: SWIFT,   side: armco, battlegroup: Southpaw, type: fighter, at: D13, health: 3 }

  # The Raiders on Beacon Hill
  - { id: FANG-1,  side: raiders, type: infantry, at: I3, dugIn: true }
  - { id: FANG-2,  side: raiders, type: infantry, at: I2 }
  - { id: FANG-3,  side: raiders, type: infantry, at: I4, health: 4 }
  - { id: HOWL-1,  side: raiders, type: artillery, at: J3 }
  - { id: SCRAP-1, side: raiders, type: light-vehicle, at: L1 }
  # At the bridge
  - { id: FANG-4,  side: raiders, type: infantry, at: J7, dugIn: true }
  - { id: FANG-5,  side: raiders, type: infantry, at: J6 }
  - { id: FANG-6,  side: raiders, type: infantry, at: L6, dugIn: true }
  - { id: FANG-7,  side: raiders, type: infantry, at: L8, dugIn: true }
  - { id: BRUTE-1, side: raiders, type: main-battle-tank, at: J8 }
  - { id: BRUTE-2, side: raiders, type: main-battle-tank, at: M7 }
  # In Crow Wood
  - { id: FANG-8,  side: raiders, type: infantry, at: I10, dugIn: true, health: 4 }
  - { id: FANG-9,  side: raiders, type: infantry, at: I11, health: 4 }
  - { id: SCRAP-2, side: raiders, type: light-vehicle, at: K10 }
  - { id: SKULK,   side: raiders, type: infantry, at: J11, upgrades: [anti-tank] }
  # Behind the village, where Armco cannot see
  - { id: HOWL-2,  side: raiders, type: artillery, at: O5 }
  - { id: OGRE-1,  side: raiders, type: main-battle-tank, at: R6 }
  - { id: OGRE-2,  side: raiders, type: main-battle-tank, at: S6 }
  - { id: GHOUL-1, side: raiders, type: infantry, at: N7, dugIn: true }
  - { id: GHOUL-2, side: raiders, type: infantry, at: P3 }
  - { id: GHOUL-3, side: raiders, type: infantry, at: R10, dugIn: true }
  - { id: STILT,   side: raiders, type: light-mech, at: Q10 }
  - { id: BRAMBLE, side: raiders, type: ifv, at: O8 }
  - { id: HOARD,   side: raiders, type: logistics, at: R7 }
  - { id: CARRION, side: raiders, type: fighter, at: P9 }

orders: |
  Northwind Tac-Com — Monday at 6:02 PM
  Round 1 is open. We go up the hill together, guns first. Copy this:
  **Unit Callsign:**
  **Unit Type:**
  **Current Location:**
  **Movement:**
  **Action:**
  **RP:**
  Badger — Monday at 6:15 PM
  **Unit Callsign:** BADGER
  **Unit Type:** Infantry
  **Current Location:** G3
  **Movement:** G3 -> H3
  **Action:** Take and Hold, facing east
  **RP:** The sergeant counted the guns on the ridge twice, and liked neither answer.
  Ferret — Monday at 6:21 PM
  Callsign: ferret
  Movement: with BADGER
  Shrew — Monday at 6:24 PM
  Unit Callsign: SHREW
  Unit Type: Medic
  Movement: with BADGER
  Action: stay close and patch people up
  RP: Forty dressings, two stretchers, one very bad feeling.
  Stoat — Monday at 6:40 PM
  Callsign: STOAT | Location: G2 | Movement: H2 | Action: Assault
  Marten — Monday at 6:52 PM
  > **Unit Callsign:** MARTEN
  > **Current Location:** G4
  > **Movement:** 1 tile east
  > **Action:** Assault
  Bison — Monday at 7:05 PM
  **Unit Callsign:** BISON
  **Unit Type:** Arty
  **Movement:** none
  **Action:** Bombard I3
  **RP:** "Knock first," said the captain. "It's only polite."
  Coyote — Monday at 7:11 PM
  does anyone know what is behind that hill?
  Cheetah — Monday at 7:13 PM
  Unit Callsign: CHEETAH
  Unit Type: Light Vehicle
  Movement: G1 to I1
  Action: Skirmish
  RP: Give me five minutes and I'll tell you.
  Coyote — Monday at 7:20 PM
  Unit Callsign: COYOTE
  Movement: H4 or H5, wherever I'm needed
  Action: Advance
  Grizzly — Monday at 8:30 PM
  Callsign: GRIZLY
  Type: MBT
  Movement: Advance to G4
  Action: shoot them
  Condor — Monday at 9:02 PM
  Unit Callsign: CONDOR
  Unit Type: Bomber
  Action: Air strike on FANG-3
  Northwind Tac-Com — Monday at 10:45 PM
  MOOSE defensive fire H3
  RHINO advance G2 facing E
  PUMA skirmish H5
  WOLF maneuver F2
  WALRUS load JACKAL
  JACKAL hold
  BEAVER construct sandbags E5
  CAMEL resupply BEAVER
  FALCON deploy I5

  Ironside Tac-Com — Tuesday at 5:30 PM
  Armour leads, straight down the road.
  ANVIL, HAMMER advance I7 facing E
  BELLOWS defensive fire I7
  FURNACE bombard J7
  Chisel — Tuesday at 5:48 PM
  • Callsign: CHISEL
  • Type: Main Battle Tank
  • Location: G8
  • Movement: G8 → H8
  • Action: Advance
  • RP: The loader has chalked a name on every shell. Most of them are rude.
  Mallet — Tuesday at 6:03 PM
  MALLET assaults I6.
  Pliers — Tuesday at 6:04 PM
  Unit Callsign: PLIERS
  Movement: H8 to I8
  Action: Advance
  Bucket — Tuesday at 6:26 PM
  Unit Callsign: BUCKET
  Unit Type: IFV
  Movement: G6 to H6
  Action: Unload RIVET
  Forge — Tuesday at 6:41 PM
  Unit Callsign: FORGE
  Unit Type: Main Battle Tank
  Movement: none
  Action: Dig In
  Trowel — Tuesday at 7:15 PM
  Unit Callsign: TROWEL
  Movement: none
  Action: Hold position and dig in
  RP: Somebody has to guard the biscuits.
  Crowbar — Tuesday at 7:32 PM
  Unit Callsign: CROWBAR
  Action: Crew repair
  RP: It is always the left track.
  Spike — Tuesday at 8:10 PM
  Unit Callsign: SPIKE
  Current Location: A8
  Movement: Rush to G7 until I arrive
  RP: Missed the trucks. Walking.
  Ironside Tac-Com — Tuesday at 9:55 PM
  SLEDGE hold
  WRENCH repair SLEDGE hits
  AUGER hold
  LINT aid AUGER
  HOPPER advance C6
  MERLIN advance I9
  VULTURE take off

  Southpaw Tac-Com — Wednesday at 7:00 PM
  We pin them in the wood while the sappers bridge the marsh.
  COBRA, GECKO assault H11
  LEECH with COBRA
  ADDER advance H10
  CICADA bombard I10
  TURTLE advance G10
  HORNET skirmish G11
  CRICKET skirmish H9
  SCARAB advance E12
  SNAIL maneuver C10
  Newt — Wednesday at 7:18 PM
  **Unit Callsign:** NEWT
  **Unit Type:** Engineer
  **Current Location:** I14
  **Movement:** none
  **Action:** Build a bridge at J14
  **RP:** Waist-deep, in the dark, with the instructions in the other truck.
  Pelican — Wednesday at 7:44 PM
  Unit Callsign: PELICAN
  Unit Type: Air Transport
  Movement: H13 to L13
  Action: Unload LOCUST and WASP
  RP: Green light. Mind the cows.
  Toad — Wednesday at 8:02 PM
  Unit Callsign: TOAD
  Movement: G14 to H14
  Action: search the abandoned punts for anything that floats
  Komodo — Wednesday at 8:20 PM
  Callsign: KOMODO | Action: Bombard L8
  Python — Wednesday at 8:51 PM
  Unit Callsign: PYTHON
  Movement: F13 to H12
  Action: Advance
  Iguana — Wednesday at 9:09 PM
  Unit Callsign: IGUANA
  Movement: Advance to F14
  Iguana — Wednesday at 9:12 PM
  sorry, make that a run
  Unit Callsign: IGUANA
  Movement: Rush to G14
  Osprey — Wednesday at 9:30 PM
  OSPREY land C11
  Swift — Wednesday at 9:31 PM
  SWIFT orbit

  GM — Thursday at 8:00 PM
  FANG-1 dig in
  FANG-2 hold
  FANG-3 hold
  HOWL-1 bombard H3
  SCRAP-1 skirmish J1
  FANG-4 dig in
  FANG-5 hold
  FANG-6 dig in
  FANG-7 dig in
  BRUTE-1 hold
  BRUTE-2 advance K7 facing W
  FANG-8 dig in
  FANG-9 hold
  SCRAP-2 skirmish J9
  SKULK dig in
  HOWL-2 defensive fire L6
  OGRE-1, OGRE-2 advance Q6
  GHOUL-1 dig in
  GHOUL-2 dig in
  GHOUL-3 dig in
  STILT advance O11
  BRAMBLE hold
  HOARD hold
  CARRION advance J9
