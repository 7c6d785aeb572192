import { roundPoint } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { groupBy, sum } from '../../../kernel/lists.ts';
import { isForAnAttack } from '../equipment.ts';
import type { Attacked } from '../events.ts';
import { SUBSYSTEMS } from '../order.ts';
import { hasTag, profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Placed } from '../units.ts';
import { mustRearm } from '../actions/aerospace.ts';
import { takeAim, type Shot } from './aiming.ts';
import { lossOf, throwDice, workingOf, type Fire } from './attack.ts';
import { removeCasualties } from '../actions/casualties.ts';
import { springHazards } from './hazards.ts';
import { afterUsing } from '../actions/items.ts';
import { Melee } from './melee.ts';
import { dropUnusedOverrules, overruledShots, standingOverrules } from './overrules.ts';
import { breakCover } from '../actions/stealth.ts';
import { Targeting } from './targeting.ts';
import { placeAt } from '../ground/track.ts';
import { itemsUsed, note, orderOf, type Turn } from '../actions/turn.ts';

/**
 * Chooses every target, rolls every attack and takes off the losses. All roll at the strength that they had before this round's
 * losses (MC-22), except that a charger first takes the fire of the unit that it caught (FC-6).
 */
export function fight(turn: Turn): Attacked[] {
  const melee = new Melee(turn);
  const targeting = new Targeting(turn, melee);
  const shots = takeAim(turn, targeting, melee);
  const overruled = overruledShots(turn, shots);
  breakCover(turn, new Set(shots.map(({ attacker }) => attacker.id)));
  const volley = (some: readonly Shot[]) => {
    const attacks = some.map((shot) => roll(turn, targeting, shot, overruled.get(shot.attacker.id) === shot));
    for (const attack of attacks) turn.emit(attack);
    spendAmmunition(turn, some);
    return attacks;
  };

  const first = volley(shots.filter((shot) => shot.melee === 'first-fire'));
  removeCasualties(turn, first);
  const survivors = shots.filter((shot) => shot.melee !== 'first-fire' && shot.attacker.health > 0);
  const rest = [...volley(survivors), ...springHazards(turn)];
  dropUnusedOverrules(turn, new Map([...overruled].filter(([, { attacker }]) => attacker.health > 0)));
  removeCasualties(turn, rest);
  melee.settle();
  return [...first, ...rest];
}

function roll(turn: Turn, targeting: Targeting, shot: Shot, isOverruled: boolean): Attacked {
  const { state } = turn;
  const { attacker, target, time, melee, targetOverruled } = shot;
  const { roll: total, damage } = isOverruled ? standingOverrules(turn, shot) : {};
  const now = shot.fire.cap === null ? shot.fire : { ...shot.fire, cap: attacker.health };
  const { fire, protection } = targeting.engage(attacker, now, target, melee === 'charge' || melee === 'brawl');
  const faces = throwDice(turn.dice, fire.dice, attacker.id);
  const working = workingOf(state, fire, protection, faces, total ?? sum(faces));
  working.damage = damage ?? working.damage;

  const where = ({ id }: Placed) => roundPoint(placeAt(must(turn.tracks.get(id)), time));
  const bombs = fire.weapon.tags.includes('fly-over');
  const attack: Attacked = {
    type: 'attacked',
    unit: attacker.id,
    target: target.id,
    from: bombs ? where(target) : hasTag(state, attacker, 'orbital') ? attacker.at : where(attacker),
    to: where(target),
    manner: bombs || orderOf(turn, attacker) === 'air-strike' ? 'air-strike' : fire.assault ? 'assault' : 'fire',
    working,
    ...lossOf(state, target, working.damage, orderOf(turn, target)),
    health: profileOf(state, target).health,
  };
  if (fire.weapon.name !== undefined) attack.weapon = fire.weapon.name;
  if (melee) attack.melee = melee;
  const broke = attack.loss > 0 && breakage(turn, shot, fire, faces, total);
  if (broke) attack.broke = broke;
  const { fireRoll } = mechanismsOf(state);
  if (attack.loss > 0 && fireRoll > 0 && working.roll >= fireRoll && hasTag(state, target, 'orbital'))
    attack.ignited = true;
  if (mustRearm(state, attacker) && !fire.weapon.item) attack.spent = true;
  if (targetOverruled) attack.overruled = ['target'];
  if (total !== undefined) (attack.overruled ??= []).push('roll');
  if (damage !== undefined) (attack.overruled ??= []).push('damage');
  return attack;
}

/** The subsystem that a damaging attack breaks: by a top face and a d2 (MC-40), or by the face itself (FC-16). */
function breakage(
  turn: Turn,
  { attacker, target }: Shot,
  { dice, cap }: Fire,
  faces: number[],
  total?: number,
): Attacked['broke'] {
  const { state } = turn;
  if (hasTag(state, target, 'subsystems')) {
    const { breaksWeapon, breaksMobility } = mechanismsOf(state);
    const shows = (face: number) =>
      (total === undefined ? faces : [total]).includes(face) && face > 0 && face <= (cap ?? face);
    if (shows(breaksMobility)) return { subsystem: 'mobility', face: breaksMobility, natural: true };
    if (shows(breaksWeapon)) return { subsystem: 'weapon', face: breaksWeapon, natural: true };
  }
  const topFace = total === undefined ? faces.includes(dice.faces) : total >= dice.count * dice.faces;
  if (!state.data.rules.subsystemBreaks || !topFace || profileOf(state, target).health !== 'Hits') return undefined;
  const face = turn.dice.roll(SUBSYSTEMS.length, attacker.id);
  return { subsystem: must(SUBSYSTEMS[face - 1]), face };
}

/** Shots, Supply, and the items that went with the first weapon's attack (FC-11, FC-23). */
function spendAmmunition(turn: Turn, shots: readonly Shot[]): void {
  const { state } = turn;
  const counted = shots.filter(({ attacker, fire }) => fire.weapon.name !== undefined || attacker.equipment);
  for (const [unit, own] of groupBy(counted, ({ attacker }) => attacker)) {
    const { items, weapons } = profileOf(state, unit);
    const itemCalled = (name: string) => items.find(({ item }) => item.name === name)?.item;
    for (const { weapon } of own.map(({ fire }) => fire)) {
      const { name = '', ammo, supply } = weapon;
      const item = weapon.item && itemCalled(name);
      if (ammo !== undefined || item?.cooldown) note(turn, unit, afterUsing(state, unit, name, item));
      if (supply > 0) note(turn, unit, { supply: Math.max(0, unit.supply - supply) });
      const extras = weapon === weapons[0] ? itemsUsed(turn, unit).flatMap((used) => itemCalled(used) ?? []) : [];
      for (const extra of extras.filter((each) => isForAnAttack(each) && !each.weapon)) {
        turn.emit({ type: 'used', unit: unit.id, item: extra.name, at: null });
        note(turn, unit, afterUsing(state, unit, extra.name, extra));
      }
    }
  }
}
