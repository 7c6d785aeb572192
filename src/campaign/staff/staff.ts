import { must } from '../../kernel/index.ts';
import {
  hasSteps,
  isFielded,
  isInPlay,
  metaCampaign,
  namedIn,
  profileOf,
  unitsOf,
  type Campaign,
  type Order,
  type Placed,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { airOrders } from './air.ts';
import { drilled } from './drill.ts';
import { groundOrders, isSupport, transportOrders } from './ground.ts';
import { HOLD, stanceOf as givenStance, type Stance, type Stances } from './stance.ts';
import { advise, StaffSurvey, type Advice, type Options } from './survey.ts';

/**
 * A legal order for each living unit of a side, in order of id, but for those that `given` has orders for: the rest are planned
 * round those. With `only`, just those units are planned. Only the side's own view of the position is read.
 */
export function staffOrders(
  campaign: Campaign,
  side: string,
  stances: Stances,
  given: readonly Order[] = [],
  only?: ReadonlySet<string>,
): Advice[] {
  const view = campaign.viewer === side ? campaign : metaCampaign.view(campaign, side);
  const survey = new StaffSurvey(view);
  const own = new Map(
    unitsOf(view).flatMap((unit) => (unit.side === side && isInPlay(view, unit) ? [[unit.id, unit]] : [])),
  );
  const kept = given.filter(({ unit }) => own.has(unit));
  for (const plan of survey.review(kept).plans) survey.settle(plan);
  for (const { unit } of kept) own.delete(unit);

  const stanceOf = (unit: Unit) => givenStance(stances, unit) ?? HOLD;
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
        unit,
        optionsFor(survey, unit, stanceOf(unit), () => comradesOf(unit)),
      ),
    );

  // The fighting units come first, since the rest go by where those will be; and last those who serve any of the others.
  const serves = (unit: Unit) => profileOf(view, unit).orders.some((type) => type === 'aid' || type === 'resupply');
  const waveOf = (unit: Unit) => (leads(unit) ? 0 : serves(unit) ? 2 : 1);
  const units = [...own.values()].filter(({ id }) => only?.has(id) ?? true);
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

function* optionsFor(survey: StaffSurvey, unit: Unit, stance: Stance, comrades: () => Placed[]): Options {
  if (isFielded(unit)) yield* transportOrders(survey, unit, stance);
  if (unit.layer) yield* airOrders(survey, unit, stance);
  else if (isFielded(unit)) yield* groundOrders(survey, unit, stance, comrades);
  yield* advise(unit, 'hold', `Rides in ${unit.aboard ?? 'its transport'}`);
}

/** The rules have the last word on every option, so the doctrine need not repeat them. Hold is always legal. */
function firstLegal(survey: StaffSurvey, unit: Unit, options: Options): Advice {
  const stepped = hasSteps(survey.view);
  for (const { order: bare, why } of options) {
    const order = stepped && isFielded(unit) ? drilled(survey, unit, bare) : bare;
    // Whether a step reaches a friend depends on that friend's order too.
    const theirs = stepped ? namedIn(order).flatMap((id) => survey.orderOf(id) ?? []) : [];
    const { plans, warnings } = survey.review([order, ...theirs]);
    const plan = plans.find((each) => each.unit === unit.id);
    if (!plan || warnings.some((note) => note.unit === unit.id)) continue;
    survey.settle(plan);
    // The review puts an order of one action into the edition's own words.
    return { order: stepped ? plan.order : order, why };
  }
  throw new Error('Not even Hold was a legal order.');
}
