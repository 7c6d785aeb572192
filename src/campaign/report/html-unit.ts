import type { Rule } from '../../kernel/index.ts';
import { isDestroyed } from './accounts.ts';
import { markup, type Markup } from './markup.ts';
import type { AccountLine, UnitAccount } from './model.ts';
import { healthText } from './phrases.ts';

/** What one part of the page can point to in another. */
export interface Links {
  /** Each unit's anchor. A callsign will not do for one, since it may hold spaces or be a section's name. */
  units: Map<string, string>;
  rules: Map<string, Rule>;
}

/** The most health that is drawn as pips. */
const MOST_PIPS = 10;

/** A unit's line, which opens to its dice, modifiers and rules. */
export function unitHtml(account: UnitAccount, links: Links): Markup {
  const { id, type, player, place, lines, rp } = account;
  const story = lines.map(storyHtml);
  return markup`<details class="unit${isDestroyed(account) && ' destroyed'}" id="${links.units.get(id)}"><summary>
<span class="who"><b>${id}</b><small>${type}${player !== undefined && ` · ${player}`}</small></span>
<span class="state">${pips(account)}<small>${healthText(account)} · ${place}</small></span>
<span class="story">${story.length > 0 ? story : 'Nothing was seen of what it did.'}${rp !== undefined && markup`<i class="rp">${rp.trim()}</i>`}</span>
</summary><ol>${lines.map((line) => stepHtml(line, links))}</ol></details>\n`;
}

/** Paper does not open, so the arithmetic is printed in the line. */
function storyHtml({ kind, text, attacker, sum }: AccountLine): Markup {
  const printed = sum !== undefined && attacker === undefined && markup`<span class="sum">(${sum})</span> `;
  return markup`<span class="${kind}">${text}</span> ${printed}`;
}

function pips({ health: { before, after, full } }: UnitAccount): Markup | false {
  const state = (pip: number) => (pip < after ? 'kept' : pip < before ? 'lost' : 'gone');
  if (full > MOST_PIPS) return false;
  return markup`<span class="pips">${Array.from({ length: full }, (_, pip) => markup`<i class="${state(pip)}"></i>`)}</span>`;
}

function stepHtml({ kind, text, sum, working, rules }: AccountLine, links: Links): Markup {
  const steps = working ?? (sum === undefined ? [] : [sum]);
  const cited = rules
    .flatMap((id) => links.rules.get(id) ?? [])
    .map(
      ({ id, title, basis }) =>
        markup`<a href="#${id}">${id} ${title} <span class="basis ${basis}">${basis}</span></a> `,
    );
  return markup`<li><span class="${kind}">${text}</span>${steps.length > 0 && markup`<pre>${steps.join('\n')}</pre>`}<div class="cited">${cited}</div></li>`;
}
