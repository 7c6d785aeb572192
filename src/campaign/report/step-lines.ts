import { counted, listWords, REFEREE } from '../../kernel/index.ts';
import { itemsCalled, slipsBy, type CampaignEvent, type EventOf } from '../../rulesets/meta-campaign/index.ts';
import { someOf } from './phrases.ts';
import type { Round } from './round.ts';
import { supportLines } from './support-lines.ts';
import { lineFor, worked, type Told } from './told.ts';

/** The lines for what only steps and equipment bring about. */
export function stepLines(round: Round, event: CampaignEvent): Told[] {
  switch (event.type) {
    case 'set-up':
      return [lineFor(event.unit, 'support', event.deployed ? 'Set up.' : 'Packed up.', 'FC-23')];
    case 'dug-in':
      return diggingLines(event);
    case 'used': {
      const where = event.at ? ` in ${round.labelAt(event.at)}` : '';
      const deed = itemsCalled(round.after, event.item)[0]?.place === undefined ? 'Used' : 'Placed';
      return [lineFor(event.unit, 'support', `${deed} its ${event.item}${where}.`, 'FC-32', 'FC-38')];
    }
    case 'landed-badly':
      return [worked(lineFor(event.unit, 'move', 'Came down outside open ground.', 'FC-30'), `d4 rolls ${event.face}`)];
    case 'sneaked':
      return [stealthLine(round, event)];
    case 'funnelled': {
      const { unit, target, direction } = event;
      const way = `${direction}, ending in ${round.labelAt(event.to)}`;
      return [
        lineFor(unit, 'support', `Funnelled ${target} ${way}.`, 'FC-25'),
        lineFor(target, 'status', `Funnelled ${way}, by ${unit ?? 'an unseen gun'}.`, 'FC-25'),
      ];
    }
    case 'charged':
      return [
        lineFor(event.unit, 'status', `Its charge caught ${event.target}.`, 'FC-6'),
        lineFor(event.target, 'status', `Caught by the charge of ${event.unit ?? 'an unseen unit'}.`, 'FC-6'),
      ];
    case 'fire-fought': {
      const { unit, orbital } = event;
      if (unit === orbital) return [lineFor(unit, 'support', 'Put out a fire.', 'FC-31')];
      return [
        lineFor(unit, 'support', `Put out a fire in ${orbital}.`, 'FC-31'),
        lineFor(orbital, 'support', `Had a fire put out by ${unit}.`, 'FC-31'),
      ];
    }
    case 'burned':
      return [lineFor(event.unit, 'status', `Burned, with ${counted(event.fires, 'fire')} not put out.`, 'FC-31')];
    default:
      return supportLines(round, event);
  }
}

function diggingLines({ unit, dugIn, by, stormed }: EventOf<'dug-in'>): Told[] {
  if (by !== undefined) {
    return [lineFor(by, 'support', `Dug ${unit} in.`, 'FC-23'), lineFor(unit, 'status', `Dug in by ${by}.`, 'FC-23')];
  }
  if (stormed) return [lineFor(unit, 'status', 'No longer dug in, with an enemy in its trench.', 'FC-22')];
  return [lineFor(unit, dugIn ? 'support' : 'status', dugIn ? 'Dug in.' : 'No longer dug in.', 'FC-18')];
}

/** A side is told only of the watchers that it sees, so it can know that its unit was spotted, but never that it was not. */
function stealthLine(round: Round, event: EventOf<'sneaked'>): Told {
  const { unit, face, watchers, bumped } = event;
  const certain = round.after.viewer === REFEREE;
  const attacked = round.all('attacked').some((attack) => attack.unit === unit);
  const unseen = `Stayed unseen${certain ? '' : ', as far as is known'}${attacked ? ', until its attack gave it away' : ''}.`;
  const seen = bumped.length > 0 ? `Ran into ${listWords(bumped)}, and was seen.` : 'Was spotted.';
  const eyes = counted(watchers.length, certain ? 'watcher' : 'known watcher');
  return worked(
    lineFor(unit, 'status', slipsBy(event) ? unseen : seen, 'FC-8', 'FC-37'),
    `Stealth: d6 rolls ${face}, against ${eyes}${watchers.length > 0 ? `: ${someOf(watchers, 4)}` : ''}`,
  );
}
