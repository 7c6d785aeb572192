import type { OrderType } from '../../../rulesets/meta-campaign/index.ts';

type NamedOrder = Exclude<OrderType, 'special' | 'evasive' | 'charge' | 'stealth'>;

/**
 * What a verb asks for: an order, or something that only becomes one with the rest of its clause.
 * `routine` is what a unit does anyway, and `errand` what only the GM can rule on.
 */
export type Verb = NamedOrder | keyof typeof OTHER_VERBS;

/** Each order's own names, which are never taken for anything else. */
export const ORDER_NAMES: Record<NamedOrder, string> = {
  advance: 'advance, adv, attack move',
  assault: 'assault, take and hold, taking and holding, takes and holds, take n hold, t and h, aslt, asslt',
  hold: 'hold, hold position, hold pos, hodl, hld, hold ground, hold the line, hold fast, stand fast, stand ground',
  maneuver: 'maneuver, manoeuvre, manoeuver, manouver, manouvre, manuever, manuver, manover, maneuvre, rush',
  'dig-in':
    'dig in, digin, dug in, entrench, entrenched, dig ourselves in, dig deeper, dig down, dig foxholes, dig foxhole, dig back in',
  skirmish:
    'skirmish, skirm, evasive, evade, evasion, evasive maneuver, evasive maneuvers, evasive manoeuvres, evasive action, evasively',
  bombard: 'bombard, bombardment, bombardement',
  'defensive-fire': `defensive fire, def fire, deffire, defence fire, defense fire, defensive barrage, protective fire, defensive support, df,
    defensive fire support`,
  'air-strike': 'air strike, airstrike, cas, close air support, bombing run, bomb run, strike run',
  construct: 'construct, construction, build, erect',
  repair: 'repair',
  'crew-repair': 'crew repair, crew repairs, self repair, field repair, field repairs, ground crew repair',
  aid: 'aid, heal, first aid, medical aid, triage, medical attention, medical care, medical support',
  resupply: 'resupply, re supply, rearm, re arm, refuel, restock',
  load: 'load, load up, embark, mount up',
  unload: 'unload, disembark, dismount, paradrop, para drop, air drop, airdrop, offload, debus',
  land: 'land, touch down',
  'take-off': 'take off, takeoff, lift off, liftoff, get airborne, wheels up',
  orbit: 'orbit',
  deploy:
    'deorbit, de orbit, drop from orbit, descend from orbit, leave orbit, enter atmosphere, enter the atmosphere, reenter, re enter',
};

/** Everyday words for an order. They give way to an order's own name, and mean something else with another object. */
export const SYNONYMS: Partial<Record<OrderType, string>> = {
  assault: 'storm',
  construct: 'upgrade, convert, improve',
  maneuver: 'sprint, dash, forced march, force march, double time, double times, double timing, double move',
  'dig-in': 'dig, foxholes',
  skirmish: 'hit and run, kite',
  bombard: 'shell, barrage, salvo, volley, cannonade, stonk, fire mission, fire for effect',
  repair:
    'fix, fix up, mend, weld, work on, get to work on, wrench on, bodge, unjam, retrack, restore, sort out, see about, get going again, overhaul, service',
  aid: 'treat, tend, tend to, cure, bandage, sew, sew up, stitch up, look after, see to, nurse',
  resupply: 'reload, refill, top up, top off, replenish, supply, stock up, fill up',
  load: `pick up, pickup, board, mount, take on board, take aboard, take on, get in, get into, get inside, go inside, climb inside, get on, get aboard, get on board, hop in, hop on,
    climb aboard, climb in, climb into, hop into, jump in, jump into, pile in, pile into, grab, scoop up, hitch a ride, catch a ride, hitch, hitch up, hook up, hook, attach, couple, get on, take in, take in tow, take under tow, collect up, embarque, go up on, go up in, get up on, get up into, go on board, go aboard, step aboard, embus`,
  unload: `drop off, dropoff, bail out, go out the door, go out of the door, hop out, hop off, jump out, jump off, climb out, pile out, get out, get off, kick out, tip out, turf out, boot out, chuck out, throw out, spit out, exit, parachute,
    drop the ramp, drop ramp, lower ramp, open ramp, lower the ramp, open the ramp, disgorge, leave, let out, let off, put ashore, put down, dump, detach, unhook, uncouple, release, alight, deplane, disembarque, put out, deposit, decant, discharge, debark, de bus, detruck`,
  land: 'set down, put down at, wheels down, skids down, come in to land, bring her down, bring it down, bring her in',
  'take-off':
    'scramble, launch, dust off, take to the air, take to the sky, take to the skies, take flight, take wing, go airborne, get in the air, get back in the air, spool up, lift, lift again, back into the air, up again, t/o, get off the runway, get off the ground, get off the deck',
};

export const OTHER_VERBS = {
  move: `move, pull, manhandle, drag, lug, heave, mv, mov, movement, go, goto, head, proceed, drive, walk, march, roll, fly, travel, push, relocate, reposition, redeploy,
    fall back, fallback, pull back, pull out, pull up, retreat, withdraw, return, run, step, shift, cross, enter, approach, reverse, back up, back off,
    climb, make for, make our way, make my way, make its way, make their way, make his way, make her way, work our way, get to, get back,
    get over, get moving, reach, creep, crawl, hop, swing, ascend, descend, arrive, occupy, take position, take positions, take up,
    take the road, take point, jump, trundle, rumble, sneak, stomp, trudge, slip, slide, leg it, ferry, haul, zoom, zip, race, hurry,
    set off, set out, press, lead the way, scoot, hoof it, hike, jog, stroll, wander, shuffle, limp, lumber, plod, slog, stride, stalk, sidestep,
    cruise, speed off, motor, ride, hustle, book it, floor it, gun it, punch it, tear, barrel, bolt, scurry, scuttle, skedaddle, sweep around,
    flank, circle around, circle round, circle back, loop, wheel, veer, angle, edge forward, edge up, inch forward, nudge, come, transit, trek,
    displace, bound, close in, close up, close the gap, catch up, link up, meet, meet up, rejoin, rendezvous, regroup, rally, form up, fall in,
    oscar mike, rtb, return to base, scout ahead, carry, bring, deliver, transport, taxi, leap, skip over, trot, amble, mosey, waddle, clank,
    chug, dart, streak, soar, glide, swoop, sail, wade, ford, cut north, cut south, cut east, cut west, evac, bug out, get out of dodge, yeet, send, fang it, fang, hoon, leg, bomb it, belt, blast off to, burn rubber, haul ass, high tail, hightail, zip over, nip, pop over, pop up to, pop down, pootle, potter, trundle over, toddle, totter, traipse, tramp, troop, wend, weave, worm, wriggle, yomp, tab, ruck, hump, schlep, scamper, scramble over, scrabble, shimmy, shove, sidle, skate, ski, skim, skirt, slink, slither, snake, steam, step off, stagger, strut, stumble, swarm, thunder, tiptoe, tootle, truck, tumble, vault, venture, vroom, whizz, zag, zigzag, zig zag, bounce, bumble, canter, gallop, clamber, coast, crab, drift, ease, file, flee, fling, flit, flow, hobble, infiltrate, journey, lope, lurch, meander, migrate, navigate, pad, parade, plough, plow, prowl, rocket, roam, roar, rove, sally, saunter, shunt, surge, transition, traverse, trudge on, exfil, exfiltrate, egress, ingress, break contact, disengage, peel off, peel, retire, backtrack, back away, give ground, gain ground, take ground, grind, rattle, clatter, churn, lurch, trundle on, plod on, fly over, power, push on, move out, move up, roll on, roll forward, duck, dodge, dive, swerve, scarper, skitter, scurry back, jink, cut right, cut left, cut across, cut back, cut over, bank, hook left, hook right, bear left, bear right, dogleg`,
  stay: `stay, stay put, stayin, remain, stand still, stand, stand firm, stand pat, sit, sit tight, halt, stop, keep position, maintain position,
    keep our position, stay in place, do nothing, loiter, circle, hover, park, camp, stick around, hang back, hang tight, hang out`,
  join: `join, follow, same as, escort, accompany, stick with, stay with, tag along, tag along with, attach to, attached to, keep up with,
    form up on, stick to, stay close to, keep pace with, group with, group up with, grouped with, shadow, link up with, join up with, fall in with,
    tail, trail, wherever, team up with`,
  take: 'take, capture, seize, secure, clear, retake',
  charge: 'charge, melee charge, melee, bayonet charge',
  stealth: 'stealth, stealth move, stealthed, go dark, go stealth, in stealth',
  'set-up':
    'unlimber, get the gun into battery, go into battery, bring the gun into action, unpack, unhitch, set up the gun, set up the guns, set up guns, deploy the gun, deploy the guns, deploy guns',
  'pack-up':
    'pack up, pack, packup, limber, limber up, undeploy, break down, stow, pack away, break the gun down, break the guns down, take the gun down, pack the gun up, pack the gun away, put the gun away',
  funnel: 'funnel, herd',
  use: 'use',
  'supply-drop':
    'supply drop, take supply drop, take a supply drop, receive supply drop, receive a supply drop, catch supply drop',
  'fight-fire':
    'fight fire, fight the fire, fight fires, fight the fires, put out the fire, put out the fires, put out fire, extinguish, damage control',
  fire: `fire, shoot, engage, attack, open fire, open up, return fire, kill, destroy, target, hit, blast, fight, strike, bomb, strafe, suppress,
    take out, light up, eliminate, intercept, pew, gun down, focus, focus fire, prioritise, prioritize, harass, weapons free, weapons hot, guns hot,
    guns free, artillery strike, rain hell, rain fire, rain down, rain shells, pound, smash, crush, shred, hunt, pin,
    pin down, mow down, wipe out, finish off, unleash, retaliate, counterattack, counter attack, auto attack, combat, dogfight, snipe, blow stuff up,
    blow them up, blow them away, light them up, light em up, let them have it, let em have it, give them hell, give em hell, kick ass, dakka,
    suppressive fire, suppressing fire, suppression, direct fire, reaction fire, opportunity fire, recon by fire, go after, put a round, put rounds,
    main gun, guns blazing, attack run, roll in on, pummel, plaster, flatten, lob, nuke, obliterate, annihilate, murder, squash, stomp on,
    hose, spray, pepper, batter, blow away, shoot back, fight back, make them pay, exterminate, purge, slay, zap, trade fire, take shots, take a shot,
    potshots, pot shots, hammer, soften, soften up, pulverise, pulverize, saturate, blanket, thump, wallop, clobber, bash, blitz, cook, roast, torch, melt, ventilate, perforate, riddle, rake, mortar, make a run, run on, dive on, dive bomb, glass, level, lay into, tear into, rip into, let rip, let loose, unload on, send rounds, send shells, fire away, fpf, drop shells, drop bombs, service, prosecute, contest, pick off, plink, poke, punish, scrap with, tangle with, brawl, chop, stab, slash, hack at, swing at, bayonet, punch, stomp them, cut them down, get stuck in, fight in melee, put a shot, put shots, put a shell, put a burst, send a round, get a shot, cut into, carve into, chop into, slam into, smash into, plough into, wade into`,
  cover: 'cover, covering fire, cover fire, protect, fire support, supporting fire, support, shield, back up',
  routine: `wait, await, watch, overwatch, on overwatch, guard, on guard, defend, stand by, standby, on standby, stand guard, stand watch, keep watch,
    keep an eye, keep eyes, keep our eyes, keep my eyes, keep your eyes, eyes, get eyes, look out, lookout, observe, rest, idle, pass, brace,
    survive, stay alert, stay alive, stay safe, stay sharp, stay frosty, stay low, stay hidden, stay close, stay ready, take cover, find cover,
    seek cover, get in cover, get into cover, get behind, get in position, get into position, get in range, get into range, get line of sight,
    get los, patrol, keep formation, push them, push the enemy, drive them, dislodge, keep distance, keep our distance, keep my distance, keep max,
    keep at, keep range, keep low, keep our heads down, keep heads down, heads down, keep our, keep my, keep the, keep them, keep it, chill, relax, hunker,
    fix bayonets, fix bayonet, hunker down, lay low, lie low, default, screen, repel, block, overlook, threaten, spot, monitor, reinforce, cap, combat air patrol,
    air superiority, need, receive, get repaired, get fixed, get healed, get patched, get resupplied, get picked up, get loaded, get rearmed,
    be repaired, be healed, be resupplied, be patched, be picked up, be ready, keep a lookout, aa, anti air, anti aircraft, air defence,
    air defense, air cover, top cover, area denial, security, defensive posture, defensive stance, defensive position, defensive positions, sentry, picket,
    skip this round, skip this turn, in reserve, draw fire, draw their fire, distract, relieve, lick, hug, recon, recce, reconnaissance, scouting,
    look menacing, look pretty, look around, vibe, nap, sleep, catch our breath, catch my breath, enjoy, soak, absorb, plug, anchor, deny,
    weapons ready, weapons tight, weapons up, rifles ready, guns ready, guns up, limbered, stay out of trouble, hold them, hold off, hold that line, traverse turret, sit this one out, pray for, pray to, pray that, pray we, stare, glare, scan for targets, look for targets, watch for, keep guard, man the, mind the, babysit, hold the flank, hold the door, guard the, secure the area, conserve ammo, stay out of the way, stay quiet, stay down, stay behind cover, keep quiet, keep still, keep calm, keep cool, brew, have a smoke, have lunch, take a break, take five, take a breather, recuperate, recover strength, lick our wounds, bide, twiddle, do our job, do its job, hold steady, complain, grumble, moan, swear, curse, sing, hum, whistle, cheer, wave, smoke a, drink, eat, snack, cry, panic, sweat, worry, regret, breathe, exist, think, call out, call targets, call contacts, report, report in, hold pattern, holding pattern`,
  errand: `search, scout, scan, reconnoitre, investigate, inspect, examine, explore, loot, salvage, scavenge, hack, jam, radio, call, call in, request,
    signal, negotiate, talk, speak, ask, interrogate, sabotage, demolish, blow up, burn, set fire, set an ambush, plant, pop, throw, toss, activate,
    hide, camouflage, ambush, feint, fake, pretend, rescue, recover, tow, ram, evacuate, surrender, hold fire, hold your fire, hold our fire,
    cease fire, look for, check, survey, bury, dismantle, disarm, defuse, broadcast, steal, collect, sweep, cut, tunnel, contact, hail,
    dig up, dig out, dig for, hotwire, rig, booby trap, bribe, parley, persuade, forage, gather, retrieve, analyse, analyze, study, sample,
    poke around, rummage, breach, knock down, tear down, chop down, photograph, taunt, lure, counter, tame, interview, question, quiz, interview the, chat with, mingle, hand out leaflets, take samples, take photos, take prisoners, map, mark, tag, paint, light a fire, clear the mines, booby`,
  /** These take their sense from their object: supplies, passengers, a kind of structure, a patient. */
  give: 'give, hand, hand over, hand out, pass out, distribute, drop, deploy, let, help, assist, patch, patch up, deliver, bring',
  lay: `lay, put, lay down, lay out, emplace, install, create, pitch, place, set up, setup, put up, put down, put in, put out, throw up, throw down,
    string, string up, fortify, raise, stack, unroll, roll out, assemble, establish, slap down, plop down`,
} as const;
