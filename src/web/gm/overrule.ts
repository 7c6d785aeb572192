import { copy } from '../../kernel/index.ts';
import {
  diceOf,
  parseDice,
  profileOf,
  readDamage,
  spreadOf,
  unitNamed,
  type Attacked,
  type Campaign,
  type CampaignEvent,
  type DiceNotation,
  type Overrule,
  type Unit,
  type Working,
} from '../../rulesets/meta-campaign/index.ts';

/** A unit's attack with a weapon, or with none named its first. */
export function attackBy(seen: readonly CampaignEvent[], unit: string, weapon?: string): Attacked | undefined {
  return seen.find(
    (event): event is Attacked =>
      event.type === 'attacked' && event.unit === unit && (weapon === undefined || event.weapon === weapon),
  );
}

/** The dice that a roll is for: those thrown in the draft, or with none thrown, any that the unit has. */
export function diceFor(view: Campaign, unit: Unit, weapon: string | undefined, working?: Working): DiceNotation[] {
  if (!working) return diceOf(view, unit, weapon);
  return [parseDice(working.dice) ?? readDamage(Number(working.dice))];
}

export function rollHint(dice: readonly DiceNotation[]): string {
  const { min, max } = spreadOf(dice);
  return min === max ? 'It throws no dice.' : `What its dice show: ${min} to ${max}.`;
}

/** What overruled damage does to a target. Only FS is lost point for point (MC-21). */
export function damageHint(view: Campaign, target: string | undefined): string {
  const unit = target === undefined ? undefined : unitNamed(view, target);
  return unit && profileOf(view, unit).health === 'Hits'
    ? `Any damage costs ${unit.id} one Hit. To take more, open ${unit.id} and use Outcome.`
    : 'The FS lost, whatever the arithmetic.';
}

/**
 * A form as the overrule to store, or null if it overrules nothing. A roll or damage is tied to the target that the GM
 * had before them when setting it, and only then, so that an edit to something else never aims it at a new one.
 */
export function overruleFrom(form: Overrule, stored: Overrule, attack: Attacked | undefined): Overrule | null {
  const { note, against, weapon, ...said } = copy(form);
  if (said.outcome && Object.keys(said.outcome).length === 0) delete said.outcome;
  if (!said.ruling?.trim()) delete said.ruling;
  if (said.target === null) Object.assign(said, { roll: undefined, damage: undefined });
  if (Object.keys(copy(said)).length === 0) return null;

  const rigged = said.roll !== undefined || said.damage !== undefined;
  const untouched = said.roll === stored.roll && said.damage === stored.damage && weapon === stored.weapon;
  const meant = said.target ?? (untouched ? against : undefined) ?? attack?.target;
  return copy({
    ...said,
    weapon: rigged || said.target !== undefined ? weapon : undefined,
    against: rigged ? meant : undefined,
    note: note?.trim() ? note : undefined,
  });
}

/** The words on the button that makes a stale overrule good, where saving it afresh would. */
export function renewalOf(
  { against }: Overrule,
  stale: readonly string[],
  seen: readonly CampaignEvent[],
  attack: Attacked | undefined,
): string | null {
  if (attack && against !== undefined && against !== attack.target) return `Use it against ${attack.target}`;
  // What the round itself did not flag is a change of order since the GM last looked.
  const flagged = new Set(seen.map((event) => event.type === 'overruled' && event.stale));
  return stale.some((reason) => !flagged.has(reason)) ? 'Keep it' : null;
}
