ruleset: meta-campaign
edition: v5
title: The Hive Beyond the Sallow
briefing: |-
  The Bugs came over the Sallow in the night, and the colonists are still queuing for seats at Kestrel Field.

  - **Lantern** holds Signal Ridge and closes the ford.
  - **Breakwater** keeps Tolliver's Mill, then takes back the bridge.
  - **Thistle** burns them out of Blackthorn Wood and puts a first foot on the far bank.

  Nothing reaches the runway. Whatever is laying the eggs is somewhere in the old quarry.

map:
  columns: 22
  rows: 18
  grid: hex
  labels: numbers
  separator: dot
  digits: 2
  # prettier-ignore
  terrain:
    water: ['14.01:14.02', '13.03', '13.05', '14.05:14.10', '15.11:15.13', '14.13:14.14', '13.15:13.17', '12.17:12.18', '02.05', '03.06', '02.06']
    marsh: ['13.04', '15.01:15.02', '13.18', '14.17:14.18', '15.18', '01.06', '02.07']
    road: ['01.10', '02.09', '03.10', '04.09', '05.09', '06.09', '07.09', '08.09', '09.09', '10.09', '11.09', '12.09', '13.09', '14.09', '15.09', '16.09', '17.09', '18.09', '19.09',
           '05.03:05.08', '06.02', '07.02', '04.10:04.15', '17.10:17.14', '18.14', '19.15', '20.15', '21.16', '22.16']
    hill: ['08.02:08.04', '09.03:09.05', '07.03', '17.01:18.02', '19.02', '18.16:19.17', '20.17', '21.06:22.07', '22.08:22.11', '21.11']
    woods: ['01.01:03.02', '01.03', '04.01', '09.14:11.15', '10.13', '10.16', '11.16', '12.14', '16.05:17.06', '16.06', '18.05', '01.12:02.13', '19.12:20.13', '21.13:22.14', '21.01:22.02', '07.07']
    town: ['10.08:10.10', '09.09:09.10', '09.08', '02.14', '03.15', '16.12', '12.06']
    field: ['05.11:06.12', '07.11:07.12', '03.07:04.08', '15.15:16.16', '15.14:16.14', '04.17:05.18']
    rough: ['20.08:21.10', '19.08', '20.07', '11.12:12.12', '16.03']
  places:
    Signal Ridge: '09.04 N'
    North Cairn: '11.01'
    Stony Acre: '11.12 S'
    Sallow Ford: '13.04'
    Tolliver's Mill: '10.07 S'
    Mill Bridge: '14.09 N'
    Blackthorn Wood: '10.15'
    Kestrel Field: '03.17'
    Pump House: '12.06 S'
    Harker's Farm: '16.13'
    The Quarry: '21.09 N'
    River Sallow: '15.11'

sides:
  - { id: company, name: Free Company }
  - { id: bugs, name: Bugs }

# House figures, like those of every Bug. The rulebook leaves them to the GM.
types:
  commando:
    name: Commandos
    class: infantry
    symbol: recon
    fs: 3
    speed: 1
    tags: [stealth]
    weapons: [{ name: Carbines, damage: d6, range: 1 }]
  corvette:
    name: Corvette
    class: aircraft
    hits: 8
    armour: 3
    speed: 4
    fuel: 3
    tags: [orbital]
    cargo: { fs: 6 }
    slots: { external: 2 }
    weapons: [{ name: Deck gun, damage: d6, range: 2, ap: 2 }]
  matriarch:
    name: Bug Matriarch
    class: vehicle
    symbol: bug-queen
    hits: 8
    armour: 3
    speed: 1
    weapons:
      - { name: Scythes, damage: d8, range: 0, ap: 3, tags: [melee] }
      - { name: Bile, damage: d6, range: 3, ap: 2 }

objectives:
  - { id: ford, name: The Ford, at: '13.04', text: Lantern closes it. }
  - { id: bridge, name: The Bridge, at: '14.09', holder: bugs, text: Breakwater takes it back. }
  - { id: runway, name: The Runway, at: '03.16', radius: 1, holder: company, text: Nothing reaches it. }

waves:
  - { round: 3, side: bugs, type: bug-swarm, count: 8, area: ['20.08:21.10'], stance: swarm, name: BROOD }

structures:
  - { id: mill-bridge, kind: bridge, at: '14.09' }
  - { id: kestrel-field, kind: airfield, at: '03.16', side: company }
  - { id: company-depot, kind: depot, at: '03.10', side: company }
  - { kind: sandbags, at: '09.05', side: company }
  - { kind: sandbags, at: '09.03', side: company }
  - { kind: wire, at: '10.02 S', side: company }
  - { kind: tank-traps, at: '11.08', side: company }

# prettier-ignore
units:
  # Lantern, on Signal Ridge
  - { id: VEGA,        side: company, battlegroup: Lantern, type: infantry, at: '09.03', facing: SE, equipment: [Flack Vests], dugIn: true }
  - { id: RIGEL,       side: company, battlegroup: Lantern, type: infantry, at: '09.04', facing: SE, equipment: [Frag Grenades] }
  - { id: SIRIUS,      side: company, battlegroup: Lantern, type: infantry, at: '08.05', facing: NE, equipment: [Flack Vests, LAW] }
  - { id: ALTAIR,      side: company, battlegroup: Lantern, type: infantry, at: '09.05', facing: SE }
  - { id: DENEB,       side: company, battlegroup: Lantern, type: infantry, at: '08.03', facing: E, equipment: [Mortar Squad] }
  - { id: CASTOR,      side: company, battlegroup: Lantern, type: infantry, at: '05.04', facing: E }
  - { id: POLLUX,      side: company, battlegroup: Lantern, type: infantry, at: '05.05', facing: E, equipment: [Stinger] }
  - { id: ORION,       side: company, battlegroup: Lantern, type: infantry, at: '09.06', facing: E, equipment: [Melee Weapons, Flack Vests] }
  - { id: LYRA,        side: company, battlegroup: Lantern, type: infantry, at: '08.04', facing: E, health: 3 }
  - { id: MIRA,        side: company, battlegroup: Lantern, type: infantry, equipment: [Flack Vests] }
  - { id: CAPELLA,     side: company, battlegroup: Lantern, type: infantry, at: '09.03', facing: E, equipment: [Sniper Rifles] }
  - { id: SPICA,       side: company, battlegroup: Lantern, type: infantry, at: '08.06', facing: SE, equipment: [Mines, Lucky Spoon] }
  - { id: UMBRA,       side: company, battlegroup: Lantern, type: commando, at: '11.06', facing: E }
  - { id: AURORA,      side: company, battlegroup: Lantern, type: medic, at: '07.04', facing: E }
  - { id: ZENITH,      side: company, battlegroup: Lantern, type: engineer, at: '08.02', facing: E }
  - { id: NADIR,       side: company, battlegroup: Lantern, type: engineer, at: '07.03', facing: E }
  - { id: METEOR,      side: company, battlegroup: Lantern, type: artillery, at: '07.05', facing: E }
  - { id: COMET,       side: company, battlegroup: Lantern, type: artillery, at: '07.03', facing: E, deployed: true, supply: 1 }
  - { id: TITAN,       side: company, battlegroup: Lantern, type: main-battle-tank, at: '07.06', facing: E, equipment: [AP Ammo] }
  - { id: ATLAS,       side: company, battlegroup: Lantern, type: main-battle-tank, at: '06.02', facing: E, equipment: [Optics] }
  - { id: GEMINI,      side: company, battlegroup: Lantern, type: ifv, at: '07.02', facing: E, passengers: [MIRA] }
  - { id: PHOTON,      side: company, battlegroup: Lantern, type: light-vehicle, at: '06.06', facing: E }
  - { id: QUASAR,      side: company, battlegroup: Lantern, type: light-vehicle, at: '09.01', facing: E, equipment: [Fuel Reserve] }
  - { id: PULSAR,      side: company, battlegroup: Lantern, type: light-mech, at: '08.01', facing: E, equipment: [HMGS] }
  - { id: DIPPER,      side: company, battlegroup: Lantern, type: logistics, at: '05.03', facing: E, supply: 10 }
  - { id: ECLIPSE,     side: company, battlegroup: Lantern, type: fighter, at: '06.04', facing: E, equipment: [Sidewinder] }
  - { id: NOVA,        side: company, battlegroup: Lantern, type: bomber, at: '06.05', facing: E }
  - { id: LUNA,        side: company, battlegroup: Lantern, type: vtol, at: '04.04', facing: E }
  - { id: MERIDIAN,    side: company, battlegroup: Lantern, type: corvette, layer: orbit, equipment: [Orbital Laser], passengers: [SEXTANT] }
  - { id: SEXTANT,     side: company, battlegroup: Lantern, type: orbital-crew }

  # Breakwater, at Tolliver's Mill
  - { id: KEEL,        side: company, battlegroup: Breakwater, type: infantry, at: '10.09', facing: E, equipment: [Flack Vests], dugIn: true }
  - { id: BOSUN,       side: company, battlegroup: Breakwater, type: infantry, at: '10.08', facing: E, equipment: [LAW] }
  - { id: CUTLASS,     side: company, battlegroup: Breakwater, type: infantry, at: '10.10', facing: E, equipment: [Melee Weapons, Heavy Power Blade] }
  - { id: RUDDER,      side: company, battlegroup: Breakwater, type: infantry, at: '09.09', facing: E, equipment: [Smoke Grenades] }
  - { id: GALLEY,      side: company, battlegroup: Breakwater, type: infantry, at: '08.09', facing: E, health: 2 }
  - { id: PURSER,      side: company, battlegroup: Breakwater, type: infantry, at: '05.09', facing: E }
  - { id: MARLIN,      side: company, battlegroup: Breakwater, type: infantry, at: '09.10', facing: E, equipment: [Automated Turret] }
  - { id: HALYARD,     side: company, battlegroup: Breakwater, type: infantry, at: '07.10', facing: E }
  - { id: BILGE,       side: company, battlegroup: Breakwater, type: infantry, at: '02.10', facing: E }
  - { id: JETSAM,      side: company, battlegroup: Breakwater, type: infantry }
  - { id: FLOTSAM,     side: company, battlegroup: Breakwater, type: infantry, at: '08.11', facing: E, equipment: [Flack Vests] }
  - { id: LOOKOUT,     side: company, battlegroup: Breakwater, type: infantry, at: '09.08', facing: E, equipment: [K-9 Scouts] }
  - { id: TONIC,       side: company, battlegroup: Breakwater, type: medic, at: '08.09', facing: E }
  - { id: GROG,        side: company, battlegroup: Breakwater, type: medic, at: '07.11', facing: E }
  - { id: CAULK,       side: company, battlegroup: Breakwater, type: engineer, at: '07.09', facing: E }
  - { id: OAKUM,       side: company, battlegroup: Breakwater, type: engineer, at: '09.11', facing: E }
  - { id: BROADSIDE,   side: company, battlegroup: Breakwater, type: artillery, at: '08.08', facing: E, deployed: true }
  - { id: CARRONADE,   side: company, battlegroup: Breakwater, type: artillery, at: '08.10', facing: E, deployed: true, equipment: [Shovels and Sandbags] }
  - { id: SWIVEL,      side: company, battlegroup: Breakwater, type: artillery, at: '04.10', facing: E, deployed: true }
  - { id: IRONCLAD,    side: company, battlegroup: Breakwater, type: main-battle-tank, at: '08.08', facing: E, equipment: [Smoke Launcher] }
  - { id: MONITOR,     side: company, battlegroup: Breakwater, type: main-battle-tank, at: '08.10', facing: E, equipment: [AP Ammo] }
  - { id: GALLEON,     side: company, battlegroup: Breakwater, type: main-battle-tank, at: '07.09', facing: E, health: 2 }
  - { id: BARNACLE,    side: company, battlegroup: Breakwater, type: main-battle-tank, at: '06.09', facing: E, broken: [mobility] }
  - { id: DINGHY,      side: company, battlegroup: Breakwater, type: ifv, at: '08.07', facing: E, passengers: [JETSAM] }
  - { id: SKIFF,       side: company, battlegroup: Breakwater, type: light-vehicle, at: '07.08', facing: E, equipment: [Optics] }
  - { id: KRAKEN,      side: company, battlegroup: Breakwater, type: light-mech, at: '07.12', facing: E, equipment: [Auto-Cannon] }
  - { id: BARGE,       side: company, battlegroup: Breakwater, type: logistics, at: '05.09', facing: E }
  - { id: TUGBOAT,     side: company, battlegroup: Breakwater, type: logistics, at: '04.09', facing: E, supply: 10 }
  - { id: PETREL,      side: company, battlegroup: Breakwater, type: fighter, at: '03.16 NW', facing: E, layer: landed, armed: false }
  - { id: ALBATROSS,   side: company, battlegroup: Breakwater, type: bomber, at: '06.10', facing: E, equipment: [500KG] }

  # Thistle, between the airfield and Blackthorn Wood
  - { id: BRIAR,       side: company, battlegroup: Thistle, type: infantry, at: '09.14', facing: E, equipment: [Flack Vests], dugIn: true }
  - { id: NETTLE,      side: company, battlegroup: Thistle, type: infantry, at: '09.15', facing: E, equipment: [Frag Grenades] }
  - { id: GORSE,       side: company, battlegroup: Thistle, type: infantry, at: '08.15', facing: E, equipment: [LAW] }
  - { id: HEATHER,     side: company, battlegroup: Thistle, type: infantry, at: '08.16', facing: E }
  - { id: SORREL,      side: company, battlegroup: Thistle, type: infantry, at: '07.14', facing: E }
  - { id: TEASEL,      side: company, battlegroup: Thistle, type: infantry, at: '06.17', facing: E }
  - { id: CLOVER,      side: company, battlegroup: Thistle, type: infantry, at: '04.15', facing: E, equipment: [Stinger] }
  - { id: BURDOCK,     side: company, battlegroup: Thistle, type: infantry, at: '08.13', facing: E, equipment: [AT Mines] }
  - { id: SYCAMORE,    side: company, battlegroup: Thistle, type: infantry, equipment: [Flack Vests] }
  - { id: DANDELION,   side: company, battlegroup: Thistle, type: infantry, equipment: [LAW] }
  - { id: MAPLE,       side: company, battlegroup: Thistle, type: infantry }
  - { id: YARROW,      side: company, battlegroup: Thistle, type: infantry, at: '07.16', facing: E, health: 4 }
  - { id: HEMLOCK,     side: company, battlegroup: Thistle, type: commando, at: '10.17', facing: E }
  - { id: COMFREY,     side: company, battlegroup: Thistle, type: medic, at: '07.16', facing: E }
  - { id: WILLOW,      side: company, battlegroup: Thistle, type: engineer, at: '11.18', facing: E }
  - { id: HAZEL,       side: company, battlegroup: Thistle, type: engineer, at: '05.15', facing: E }
  - { id: FOXGLOVE,    side: company, battlegroup: Thistle, type: artillery, at: '07.15', facing: E, deployed: true }
  - { id: LUPIN,       side: company, battlegroup: Thistle, type: artillery, at: '05.14', facing: E }
  - { id: OAK,         side: company, battlegroup: Thistle, type: main-battle-tank, at: '07.13', facing: E }
  - { id: HORNBEAM,    side: company, battlegroup: Thistle, type: main-battle-tank, at: '06.16', facing: E, equipment: [SAM] }
  - { id: CHESTNUT,    side: company, battlegroup: Thistle, type: ifv, at: '06.14', facing: E }
  - { id: BINDWEED,    side: company, battlegroup: Thistle, type: light-vehicle, at: '06.13', facing: E }
  - { id: TUMBLEWEED,  side: company, battlegroup: Thistle, type: light-vehicle, at: '06.18', facing: E }
  - { id: ASPEN,       side: company, battlegroup: Thistle, type: light-mech, at: '07.17', facing: E, equipment: [LRM] }
  - { id: BARLEY,      side: company, battlegroup: Thistle, type: logistics, at: '03.14', facing: E, supply: 10 }
  - { id: THISTLEDOWN, side: company, battlegroup: Thistle, type: air-transport, at: '09.17', facing: E, passengers: [SYCAMORE, DANDELION] }
  - { id: CATKIN,      side: company, battlegroup: Thistle, type: vtol, at: '05.13', facing: E, passengers: [MAPLE] }
  - { id: LARKSPUR,    side: company, battlegroup: Thistle, type: fighter, at: '05.17', facing: E }
  - { id: POPPY,       side: company, battlegroup: Thistle, type: bomber, at: '03.16 SE', facing: E, layer: landed }
  - { id: SAFFRON,     side: company, battlegroup: Thistle, type: bomber, at: '06.15', facing: W, armed: false }

  # The Bugs below the ridge
  - { id: SWARM-1,     side: bugs, type: bug-swarm, at: '11.04', facing: W }
  - { id: SWARM-2,     side: bugs, type: bug-swarm, at: '11.05', facing: W }
  - { id: SWARM-3,     side: bugs, type: bug-swarm, at: '12.03', facing: W }
  - { id: SPITTER-1,   side: bugs, type: bug-spitter, at: '10.05', facing: W }
  - { id: SPITTER-2,   side: bugs, type: bug-spitter, at: '11.03', facing: W }
  - { id: BRUTE-1,     side: bugs, type: bug-brute, at: '11.02', facing: SW }
  - { id: FLYER-1,     side: bugs, type: bug-flyer, at: '12.05', facing: W }
  # At the mill
  - { id: SWARM-4,     side: bugs, type: bug-swarm, at: '11.09', facing: W }
  - { id: SWARM-5,     side: bugs, type: bug-swarm, at: '12.09', facing: W }
  - { id: SWARM-6,     side: bugs, type: bug-swarm, at: '12.08', facing: W }
  - { id: SWARM-7,     side: bugs, type: bug-swarm, at: '13.10', facing: W }
  - { id: SPITTER-3,   side: bugs, type: bug-spitter, at: '11.11', facing: W }
  - { id: SPITTER-4,   side: bugs, type: bug-spitter, at: '12.10', facing: W }
  - { id: BRUTE-2,     side: bugs, type: bug-brute, at: '12.08', facing: W }
  - { id: BRUTE-3,     side: bugs, type: bug-brute, at: '14.09', facing: W }
  # In Blackthorn Wood
  - { id: SWARM-8,     side: bugs, type: bug-swarm, at: '10.14', facing: W }
  - { id: SWARM-9,     side: bugs, type: bug-swarm, at: '11.15', facing: W }
  - { id: SWARM-10,    side: bugs, type: bug-swarm, at: '12.14', facing: W }
  - { id: SPITTER-5,   side: bugs, type: bug-spitter, at: '10.15', facing: W }
  - { id: BRUTE-4,     side: bugs, type: bug-brute, at: '11.14', facing: W }
  - { id: FLYER-2,     side: bugs, type: bug-flyer, at: '12.15', facing: W }
  # Over the river, where the company cannot see
  - { id: SWARM-11,    side: bugs, type: bug-swarm, at: '16.04', facing: W }
  - { id: SWARM-12,    side: bugs, type: bug-swarm, at: '17.03', facing: W }
  - { id: SWARM-13,    side: bugs, type: bug-swarm, at: '17.09', facing: W }
  - { id: SWARM-14,    side: bugs, type: bug-swarm, at: '18.08', facing: W }
  - { id: SWARM-15,    side: bugs, type: bug-swarm, at: '18.10', facing: W }
  - { id: SWARM-16,    side: bugs, type: bug-swarm, at: '20.07', facing: W }
  - { id: SWARM-17,    side: bugs, type: bug-swarm, at: '19.14', facing: W }
  - { id: SWARM-18,    side: bugs, type: bug-swarm, at: '20.11', facing: W }
  - { id: SPITTER-6,   side: bugs, type: bug-spitter, at: '16.08', facing: W }
  - { id: SPITTER-7,   side: bugs, type: bug-spitter, at: '17.05', facing: W }
  - { id: SPITTER-8,   side: bugs, type: bug-spitter, at: '19.09', facing: W }
  - { id: SPITTER-9,   side: bugs, type: bug-spitter, at: '19.12', facing: W }
  - { id: BRUTE-5,     side: bugs, type: bug-brute, at: '18.04', facing: W }
  - { id: BRUTE-6,     side: bugs, type: bug-brute, at: '19.10', facing: W }
  - { id: BRUTE-7,     side: bugs, type: bug-brute, at: '20.13', facing: W }
  - { id: FLYER-3,     side: bugs, type: bug-flyer, at: '20.05', facing: W }
  - { id: FLYER-4,     side: bugs, type: bug-flyer, at: '21.12', facing: W }
  - { id: MATRIARCH,   side: bugs, type: matriarch, at: '21.09', facing: W }

orders: |
  Lantern Tac-Com — Monday at 6:00 PM
  Round 1 is open. We have the high ground and I intend to keep it.
  Rigel — Monday at 6:12 PM
  Unit Callsign: RIGEL
  Unit Type: Infantry
  Equipment: Frag Grenades 1/1
  Order Type: Hold
  Movement/Action Tracker: Dig In (1 Speed)
  Starting Coords: 09.04
  Ending Coords: 09.04
  RP: Lovely view. Most of it is moving.
  Altair — Monday at 6:20 PM
  **Unit Callsign:** ALTAIR
  **Unit Type:** Infantry
  **Order Type:** Hold
  **Movement/Action Tracker:** Dig a trench (primary)
  **Starting Coords:** 09.05
  **Ending Coords:** 09.05
  **RP:** The sergeant says that we can stop when we strike magma.
  Orion — Monday at 6:31 PM
  Unit Callsign: ORION
  Unit Type: Infantry
  Equipment: Melee Weapons, Flack Vests
  Order Type: Melee Charge
  Movement/Action Tracker: Charge SPITTER-1
  Starting Coords: 09.06
  Ending Coords: 10.05
  RP: It spat first.
  Castor — Monday at 6:44 PM
  how far does a rush go again?
  Pollux — Monday at 6:45 PM
  twice as far, and it hurts twice as much
  Castor — Monday at 6:52 PM
  Unit Callsign: CASTOR
  Unit Type: Infantry
  Order Type: Rush
  Movement/Action Tracker: Move to 07.04 (1 Speed)
  Starting Coords: 05.04
  Ending Coords: 07.04
  Meteor — Monday at 7:05 PM
  Unit Callsign: METEOR
  Unit Type: Artillery
  Order Type: Hold
  Movement/Action Tracker:
  1. Set up (0.5)
  2. Bombard 11.05 (primary)
  Starting Coords: 07.05
  Ending Coords: 07.05
  RP: Mouths open, fingers in ears.
  Comet — Monday at 7:09 PM
  Unit Callsign: COMET
  Unit Type: Artillery
  Order Type: Hold
  Movement/Action Tracker: Funnel SWARM-1 north
  Starting Coords: 07.03
  Ending Coords: 07.03
  RP: The wire is this way, ladies.
  Pulsar — Monday at 7:30 PM
  Unit Callsign: PULSAR
  Unit Type: Light Mech
  Equipment: HMGS 6/6
  Order Type: Advance
  Movement/Action Tracker:
  - Move to 10.01 (2)
  - Move to 12.01 (2)
  Starting Coords: 08.01
  Ending Coords: 12.01 facing SW
  RP: All that shell on the front, and not a stitch behind.
  Gemini — Monday at 7:48 PM
  Unit Callsign: GEMINI
  Unit Type: IFV
  Carrying: MIRA
  Order Type: Advance
  Movement/Action Tracker: Move to 08.02 (1), unload MIRA (0.5)
  Starting Coords: 07.02
  Ending Coords: 08.02 facing E
  Umbra — Monday at 8:15 PM
  Unit Callsign: UMBRA
  Unit Type: Commandos
  Order Type: Stealth
  Movement/Action Tracker: Move to 12.06
  Starting Coords: 11.06
  Ending Coords: 12.06
  RP: Two clicks on the radio, then nothing.
  Titan — Monday at 8:40 PM
  Unit Callsign: TITAN
  Unit Type: Main Battle Tank
  Equipment: AP Ammo 3/3
  Order Type: Assault
  Starting Coords: 07.06
  Ending Coords: 09.06
  RP: Just like the last campaign.
  Meridian — Monday at 9:02 PM
  Unit Callsign: MERIDIAN
  Unit Type: Corvette
  Carrying: SEXTANT
  Equipment: Orbital Laser
  Order Type: Advance
  Movement/Action Tracker: Deploy from orbit at 10.07
  RP: Those of you in our shadow: you are welcome.
  Lantern Tac-Com — Monday at 10:30 PM
  VEGA hold
  CAPELLA hold
  SIRIUS advance 09.05 facing E
  DENEB set up then use mortar
  POLLUX rush 07.05
  LYRA hold
  AURORA advance 08.04 then heal LYRA
  SPICA use mines
  ZENITH construct sandbags 08.02
  NADIR dig in COMET
  DIPPER advance 06.03 then resupply COMET
  ATLAS advance 08.02 facing E
  PHOTON evasive 09.06
  QUASAR advance 10.01 facing SE
  ECLIPSE advance 11.05
  NOVA advance 11.05
  LUNA advance 08.05
  SEXTANT hold

  Breakwater Tac-Com — Tuesday at 5:30 PM
  Walls are armour, people. Stay indoors and let them come to the door.
  Bosun — Tuesday at 5:41 PM
  Unit Callsign: BOSUN
  Unit Type: Infantry
  Equipment: LAW 3/3
  Order Type: Hold
  Movement/Action Tracker: Dig In, use LAW
  Starting Coords: 10.08
  Ending Coords: 10.08
  RP: Upstairs window, second from the left. Knock first.
  Cutlass — Tuesday at 5:55 PM
  Unit Callsign: CUTLASS
  Unit Type: Infantry
  Equipment: Melee Weapons, Heavy Power Blade
  Order Type: Melee Charge
  Movement/Action Tracker: Charge SPITTER-3
  Starting Coords: 10.10
  Ending Coords: 11.11
  RP: I paid three Req for this thing and I am going to use it.
  Tonic — Tuesday at 6:10 PM
  Unit Callsign: TONIC
  Unit Type: Medic
  Order Type: Hold
  Movement/Action Tracker: Heal GALLEY (primary)
  Starting Coords: 08.09
  Ending Coords: 08.09
  RP: "What did we learn about poking the eggs?"
  Caulk — Tuesday at 6:22 PM
  Unit Callsign: CAULK
  Unit Type: Engineer
  Order Type: Hold
  Movement/Action Tracker:
  1. Repair GALLEON (0.5)
  2. Construct sandbags at 07.09 (0.5)
  Starting Coords: 07.09
  Ending Coords: 07.09
  Barge — Tuesday at 6:37 PM
  Unit Callsign: BARGE
  Unit Type: Logi Truck
  Carrying: None
  Order Type: Advance
  Movement/Action Tracker:
  1. Load PURSER (0.5)
  2. Move to 07.09 (2)
  3. Unload PURSER (0.5)
  Starting Coords: 05.09
  Ending Coords: 07.09
  RP: Exact change only.
  Ironclad — Tuesday at 7:02 PM
  **IRONCLAD** 08.08 E Main Battle Tank
  **Cool Downs:** None
  **Equipment:** Smoke Launcher
  **MOVEMENT:** 09.08
  **ACTION:** Use Smoke Launcher at 10.07
  **Incidental Action:** None
  Swivel — Tuesday at 7:20 PM
  Unit Callsign: SWIVEL
  Unit Type: Artillery
  Order Type: Advance
  Movement/Action Tracker: Move to 05.10 (1)
  Starting Coords: 04.10
  Ending Coords: 05.10
  RP: Why is it so heavy today?
  Bilge — Tuesday at 7:44 PM
  Unit Callsign: BILGE
  Unit Type: Infantry
  Order Type: Rush
  Movement/Action Tracker: Move to 08.09 until I arrive
  Starting Coords: 02.10
  RP: We were told that there would be a truck.
  Petrel — Tuesday at 8:01 PM
  Unit Callsign: PETREL
  Unit Type: Fighter
  Order Type: Hold
  Movement/Action Tracker: Rearm (primary)
  Starting Coords: 03.16
  Ending Coords: 03.16
  Halyard — Tuesday at 8:26 PM
  08.10
  Breakwater Tac-Com — Tuesday at 9:50 PM
  KEEL hold
  RUDDER dig in
  GALLEY hold
  MARLIN use turret
  FLOTSAM advance 09.11
  LOOKOUT use K-9 Scouts at 12.07
  GROG advance 08.11
  OAKUM construct wire 09.11
  BROADSIDE bombard 12.08
  CARRONADE bombard 12.09
  MONITOR advance 10.11 facing NE
  GALLEON hold
  BARNACLE crew repair
  DINGHY advance 09.07 then unload JETSAM
  SKIFF evasive 10.06
  KRAKEN advance 10.12 then use autocannon
  TUGBOAT advance 06.10
  ALBATROSS advance 12.09

  Thistle Tac-Com — Wednesday at 7:00 PM
  Guns first, then the line. The jumpers go over the river while the Bugs are looking at us.
  Thistledown — Wednesday at 7:14 PM
  Unit Callsign: THISTLEDOWN
  Unit Type: Heavy Air Transport
  Carrying: SYCAMORE, DANDELION
  Order Type: Advance
  Movement/Action Tracker:
  1. Move to 15.16
  2. Paradrop SYCAMORE and DANDELION
  Starting Coords: 09.17
  Ending Coords: 15.16
  RP: Thank you for flying with us. Please take all your belongings with you.
  Nettle — Wednesday at 7:25 PM
  Unit Callsign: NETTLE
  Unit Type: Infantry
  Equipment: Frag Grenades 1/1
  Order Type: Hold
  Movement/Action Tracker: Use Frag Grenades
  Starting Coords: 09.15
  Ending Coords: 09.15
  RP: Catch.
  Willow — Wednesday at 7:33 PM
  Unit Callsign: WILLOW
  Unit Type: Engineer
  Order Type: Hold
  Movement/Action Tracker: Construct a bridge at 12.18 (0.5)
  Starting Coords: 11.18
  Ending Coords: 11.18
  RP: Rated for forty tonnes, by me, just now.
  Oak — Wednesday at 7:50 PM
  Unit Callsign: OAK
  Unit Type: Main Battle Tank
  Order Type: Advance
  Movement/Action Tracker: Move to 11.13
  Starting Coords: 07.13
  Ending Coords: 11.13
  Heather — Wednesday at 8:04 PM
  Unit Callsign: HEATHER
  Unit Type: Infantry
  Order Type: Evasive
  Movement/Action Tracker: Move to 09.16 (1)
  Starting Coords: 08.16
  Ending Coords: 09.16
  RP: Serpentine!
  Teasel — Wednesday at 8:18 PM
  Unit Callsign: TEASEL
  Unit Type: Infantry
  Order Type: Advance
  Starting Coords: 06.17
  Ending Coords: 07.17
  Teasel — Wednesday at 8:21 PM
  sorry, we are further back than I thought
  Unit Callsign: TEASEL
  Unit Type: Infantry
  Order Type: Rush
  Starting Coords: 06.17
  Ending Coords: 08.17
  Clover — Wednesday at 8:40 PM
  Unit Callsign: CLOVER
  Unit Type: Infantry
  Equipment: Stinger 1/1
  Order Type: Hold
  Movement/Action Tracker: Special: talk the colonists into leaving the piano behind
  Starting Coords: 04.15
  Ending Coords: 04.15
  Saffron — Wednesday at 9:05 PM
  Unit Callsign: SAFFRON
  Unit Type: Bomber
  Order Type: Advance
  Movement/Action Tracker: Move to 03.16 (3), land (0.5), rearm
  Starting Coords: 06.15
  Ending Coords: 03.16
  RP: Racks empty. Put the kettle on.
  Thistle Tac-Com — Wednesday at 10:10 PM
  BRIAR hold
  GORSE advance 09.16
  BURDOCK use AT mines
  YARROW hold
  COMFREY heal YARROW
  HEMLOCK stealth 11.17
  HAZEL construct tank traps 05.15
  FOXGLOVE bombard 10.15
  LUPIN advance 06.14
  HORNBEAM advance 08.16 facing E
  CHESTNUT advance 07.14 then load SORREL
  BINDWEED evasive 09.13
  TUMBLEWEED advance 09.17
  ASPEN advance 09.17 then use LRM
  BARLEY advance 05.14
  CATKIN advance 08.14 then land then unload MAPLE
  LARKSPUR advance 10.16
  POPPY take off then advance 06.15

  GM — Thursday at 8:00 PM
  SWARM-1 advance 10.03
  SWARM-2 advance 10.04
  SWARM-3 advance 11.04
  SPITTER-1 hold
  SPITTER-2 hold
  BRUTE-1 hold facing SW
  FLYER-1 advance 10.04
  SWARM-4 charge KEEL
  SWARM-5 advance 11.10
  SWARM-6 advance 11.09
  SWARM-7 rush 11.10
  SPITTER-3 hold
  SPITTER-4 hold
  BRUTE-2 charge BOSUN
  BRUTE-3 advance 12.09
  SWARM-8 charge BRIAR
  SWARM-9 advance 10.15
  SWARM-10 advance 11.14
  SPITTER-5 hold
  BRUTE-4 advance 10.13
  FLYER-2 advance 10.15
  SWARM-11 rush 14.04
  SWARM-12 rush 15.04
  SWARM-13 rush 15.09
  SWARM-14 rush 16.09
  SWARM-15 rush 16.10
  SWARM-16 advance 19.07
  SWARM-17 advance 18.14
  SWARM-18 advance 19.11
  SPITTER-6 advance 15.09
  SPITTER-7 advance 16.04
  SPITTER-8 hold
  SPITTER-9 hold
  BRUTE-5 advance 16.04
  BRUTE-6 advance 17.10
  BRUTE-7 hold
  FLYER-3 advance 17.05
  FLYER-4 hold
  MATRIARCH hold
