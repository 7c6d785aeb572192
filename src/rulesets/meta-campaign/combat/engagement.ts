import { totalOf } from '../effects.ts';
import type { Factor, Modifier } from '../events.ts';
import { gearInAttack } from '../gear.ts';
import type { OrderType } from '../order.ts';
import { hasTag, profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign } from '../state.ts';
import type { Placed } from '../units.ts';
import type { Fire } from './attack.ts';
import { Cover } from './cover.ts';
import { DUG_IN, type Protection } from './defence.ts';
import { isBehind } from './flanking.ts';

/** One weapon against one target, with all that depends on the pair. */
export interface Engagement {
  fire: Fire;
  protection: Protection;
}

/** How an attack is made: the attacker's order, the items that it spends on it, and whether it is hand to hand. */
export interface Approach {
  order: OrderType;
  used: readonly string[];
  melee?: boolean;
}

/** Choosing targets, resolving and working out odds all come here, so that they cannot differ. */
export class Engagements {
  readonly #campaign: Campaign;
  readonly #cover: Cover;
  /** No mechanism is on that looks at the pair, which spares a large round the looking. */
  readonly #plain: boolean;

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
    this.#cover = new Cover(campaign);
    const { highGround, coverArmour, flankArc, rapidFire } = mechanismsOf(campaign);
    this.#plain = highGround + coverArmour + flankArc === 0 && rapidFire === 1;
  }

  /** `protection` is the target's against anyone. */
  of(attacker: Placed, fire: Fire, target: Placed, protection: Protection, approach: Approach): Engagement {
    if (this.#plain && !approach.melee && !attacker.equipment) return { fire, protection };
    const campaign = this.#campaign;
    const { highGround, coverArmour, rapidFire } = mechanismsOf(campaign);
    const cover = coverArmour > 0 && !approach.melee ? this.#cover.of(target, attacker) : undefined;
    const defences: Modifier[] = [];
    const armourNotes: Modifier[] = [];
    const modifiers: Modifier[] = [];
    const apNotes: Modifier[] = [];
    const factors: Factor[] = [];

    if (cover !== undefined) armourNotes.push({ label: `Cover (${cover})`, value: coverArmour, rule: 'FC-15' });
    const flanked = isBehind(campaign, attacker, target);
    if (flanked && protection.armour > 0 && profileOf(campaign, target).class === 'vehicle') {
      armourNotes.push({ label: 'Flanked', value: -protection.armour, rule: 'FC-13' });
    }
    const dugIn = flanked && protection.defences.find(({ label }) => label === DUG_IN);
    if (approach.melee) {
      if (protection.defence > 0) defences.push({ label: 'Melee', value: -protection.defence, rule: 'FC-6' });
    } else if (dugIn && !this.#cover.isInAStructure(target)) {
      defences.push({ label: 'Flanked', value: -dugIn.value, rule: 'FC-13' });
    }
    if (highGround > 0 && this.#cover.isAbove(attacker, target)) {
      modifiers.push({ label: 'High ground', value: highGround, rule: 'FC-14' });
    }
    if (rapidFire > 1 && fire.weapon.tags.includes('rapid-fire') && hasTag(campaign, target, 'horde')) {
      factors.push({ label: 'Rapid Fire', times: rapidFire, rule: 'FC-17' });
    }
    if (attacker.equipment && fire.weapon === profileOf(campaign, attacker).weapons[0]) {
      const gear = gearInAttack(campaign, attacker, approach.used, {
        charging: approach.order === 'charge',
        'target-unarmoured': protection.armour === 0,
        'target-in-cover': cover !== undefined,
      });
      modifiers.push(...gear.attack);
      apNotes.push(...gear.ap);
      factors.push(...gear.factors);
    }

    return {
      fire:
        modifiers.length + apNotes.length + factors.length === 0
          ? fire
          : {
              ...fire,
              modifiers: [...fire.modifiers, ...modifiers],
              ap: Math.max(0, fire.ap + totalOf(apNotes)),
              apNotes: [...fire.apNotes, ...apNotes],
              factors,
            },
      protection:
        defences.length + armourNotes.length === 0
          ? protection
          : {
              defences: [...protection.defences, ...defences],
              defence: Math.max(0, totalOf(protection.defences) + totalOf(defences)),
              armourNotes: [...protection.armourNotes, ...armourNotes],
              armour: protection.armour + totalOf(armourNotes),
            },
    };
  }
}
