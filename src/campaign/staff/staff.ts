import { lookUp, must } from '../../kernel/index.ts';
import {
  isFielded,
  metaCampaign,
  profileOf,
  reviewFew,
  unitsOf,
  type Campaign,
  type Order,
  type Placed,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { airOrders } from './air.ts';
import { groundOrders, isSupport, transportOrders } from './ground.ts';
import { HOLD, type Stance, type Stances } from './stance.ts';
import { advise, Survey, type Advice, type Options } from './survey.ts';

/**
 * A legal order for each living unit of a side, in order of id, but for those that `given` has orders for: the rest are planned
 * round those. Only the side's own view of the position is read.
 */
export function staffOrders(
  campaign: Campaign,
  side: string,
  stances: Stances,
  given: readonly Order[] = [],
): Advice[] {
  const view = campaign.viewer === side ? campaign : metaCampaign.view(campaign, side);
  const survey = new Survey(view);
  const own = new Map(
    unitsOf(view).flatMap((unit) => (unit.side === side && unit.health > 0 ? [[unit.id, unit]] : [])),
  );
  const kept = given.filter(({ unit }) => own.has(unit));
  for (const plan of reviewFew(view, kept).plans) survey.settle(plan);
  for (const { unit } of kept) own.delete(unit);

  const stanceOf = ({ id }: Unit) => lookUp(stances, id) ?? HOLD;
  const leads = (unit: Unit) => !unit.layer && !isSupport(profileOf(view, unit));
  let columns: Map<string, Placed[]> | undefined;
  const comradesOf = (unit: Unit) => {
    columns ??= gather(survey.friends.filter(leads), (friend) => JSON.stringify(stanceOf(friend)));
    return columns.get(JSON.stringify(stanceOf(unit))) ?? [];
  };
  const advice = new Map<string, Advice>();
  const decide = (unit: Unit) =>
    advice.set(
      unit.id,
      firstLegal(
        survey,
        optionsFor(survey, unit, stanceOf(unit), () => comradesOf(unit)),
      ),
    );

  // The fighting units come first, since the rest go by where those will be; and last those who serve any of the others.
  const serves = (unit: Unit) => profileOf(view, unit).orders.some((type) => type === 'aid' || type === 'resupply');
  const waveOf = (unit: Unit) => (leads(unit) ? 0 : serves(unit) ? 2 : 1);
  const units = [...own.values()];
  for (const wave of [0, 1, 2]) {
    for (const unit of units) if (waveOf(unit) === wave) decide(unit);
    survey.regroup();
  }
  return units.map(({ id }) => must(advice.get(id)));
}

function gather(units: Placed[], keyOf: (unit: Placed) => string): Map<string, Placed[]> {
  const groups = new Map<string, Placed[]>();
  for (const unit of units) {
    const key = keyOf(unit);
    if (!groups.get(key)?.push(unit)) groups.set(key, [unit]);
  }
  return groups;
}

function* optionsFor(survey: Survey, unit: Unit, stance: Stance, comrades: () => Placed[]): Options {
  if (isFielded(unit)) yield* transportOrders(survey, unit, stance);
  if (unit.layer) yield* airOrders(survey, unit, stance);
  else if (isFielded(unit)) yield* groundOrders(survey, unit, stance, comrades);
  yield* advise(unit, 'hold', `Rides in ${unit.aboard ?? 'its transport'}`);
}

/** The rules have the last word on every option, so the doctrine need not repeat them. Hold is always legal. */
function firstLegal(survey: Survey, options: Options): Advice {
  for (const advice of options) {
    const { plans, warnings } = reviewFew(survey.view, [advice.order]);
    const [plan] = plans;
    if (!plan || warnings.length > 0) continue;
    survey.settle(plan);
    return advice;
  }
  throw new Error('Not even Hold was a legal order.');
}
