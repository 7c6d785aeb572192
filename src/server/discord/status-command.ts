import { writeForm } from '../../campaign/reader/index.ts';
import { markdownText } from '../../campaign/report/index.ts';
import { labelAt } from '../../geometry/index.ts';
import { counted, matchWord, must } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import {
  conditionOf,
  describeLoss,
  describeOrder,
  hasSteps,
  isInPlay,
  metaCampaign,
  placeOf,
  profileOf,
  unitsOf,
  type Campaign,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { oversees } from '../seats/actor.ts';
import { noteText } from './answers.ts';
import type { Asking } from './asking.ts';
import { blankTrouble } from './kept-posts.ts';
import { roundText } from './notices.ts';
import { musterOf, type Muster } from './reminders.ts';
import { bold, someOf } from './text.ts';

/** What `/status` says: the round, the asker's units or a friend's, and to staff who is missing. */
export async function statusAnswer({ context, campaign, channel, person, callsign }: Asking): Promise<string> {
  const { row, state } = campaign;
  const { side, battlegroup } = channel;
  const lines = [`${markdownText(row.title)} · ${roundText(row, context.now())}`];
  const trouble = await blankTrouble(context.database.reader, channel, row.round);
  if (trouble !== null) lines.push(`⚠️ ${trouble}`);
  const played = person.units.filter((unit) => unit.side === side);
  const offices = person.offices.filter((office) => office.role === 'gm' || office.side === side);
  if (played.length + offices.length === 0)
    return [...lines, 'You have no unit on this side. Claim yours with `/link` and its callsign, or ask the GM.'].join(
      '\n',
    );

  const muster = await musterOf(context, campaign, side);
  const friends = unitsOf(state).filter((unit) => unit.side === side);
  const unitText = (unit: Unit) => describeUnit(campaign.opened.view(side), unit, muster);
  if (callsign !== undefined) {
    const id = matchWord(
      callsign,
      friends.map((unit) => unit.id),
    );
    const named = friends.find((unit) => unit.id === id);
    return [...lines, named ? unitText(named) : `This side has no unit called ${bold(callsign)}.`].join('\n');
  }
  lines.push(...played.map(unitText));
  const idle = played.find(({ id }) => muster.missing.includes(id));
  if (idle && hasSteps(state)) lines.push(formText(campaign.opened.view(side), idle));
  const charge = friends.filter(
    (unit) =>
      isInPlay(state, unit) &&
      (battlegroup === null || unit.battlegroup === battlegroup) &&
      offices.some((office) => oversees(office, unit)),
  );
  if (charge.length > 0) {
    const missing = charge.map(({ id }) => id).filter((id) => muster.missing.includes(id));
    const tally = `orders are in for ${charge.length - missing.length} of ${counted(charge.length, 'unit')}`;
    lines.push(`${bold(battlegroup ?? sideName(state, side))}: ${tally}.`);
    if (missing.length > 0) lines.push(`Missing: ${someOf(missing)}.`);
  }
  return lines.join('\n');
}

/** The game's form with the unit's own facts filled in, in a block that copies as it stands. */
function formText(view: Campaign, { id: unit }: Unit): string {
  const form = writeForm(view, { unit, type: 'hold' }).replace(/`/g, "'").replace(/[@<]/g, '$&\u200b');
  return `Copy this, change what you need to, and post it:\n\`\`\`\n${form}\n\`\`\``;
}

function describeUnit(view: Campaign, unit: Unit, { rows, missing, problems }: Muster): string {
  const { name, full, health } = profileOf(view, unit);
  if (unit.health === 0) return `${bold(unit.id)} (${markdownText(name)}) has been destroyed.`;
  const place = placeOf(view, unit);
  const facts = [
    name,
    `${unit.health}/${describeLoss(full, health)}`,
    ...(place ? [`in ${labelAt(view.board.grid, place)}`] : []),
    // The form asks for facing, passengers, Supply and equipment, which these notes give.
    ...(hasSteps(view) ? must(metaCampaign.units(view).find(({ id }) => id === unit.id)).notes : conditionOf(unit)),
  ];
  const heading = `${bold(unit.id)}: ${markdownText(facts.join(', '))}`;
  const given = rows.get(unit.id)?.order;
  const order = given ?? unit.standing;
  if (order && !missing.includes(unit.id))
    return `${heading}\n✅ ${markdownText(describeOrder(view, order))}${given ? '' : ' (a standing order)'}`;
  const problem = problems.find((note) => note.unit === unit.id);
  return `${heading}\n${problem ? `❌ ${noteText(problem)}` : '⏳ No order yet.'}`;
}
