import { labelAt } from '../../../geometry/index.ts';
import { counted, listWords, type LogLine } from '../../../kernel/index.ts';
import type { EventOf } from '../events.ts';
import { slipsBy } from '../actions/stealth.ts';
import type { Campaign } from '../state.ts';

// prettier-ignore
type StepEvent = EventOf<
  | 'set-up' | 'dug-in' | 'used' | 'zone-added' | 'landed-badly' | 'sneaked' | 'stealth-changed' | 'funnelled' | 'charged'
  | 'fire-fought' | 'burned' | 'noted'
>;

/** The events that only steps and equipment give, each in a sentence. */
export function narrateStep(event: StepEvent, { board: { grid } }: Campaign): LogLine | null {
  const line = (unit: string, rule: string, deed: string): LogLine => ({
    unit,
    text: `${unit} ${deed}.`,
    rules: [rule],
  });
  switch (event.type) {
    case 'set-up':
      return line(event.unit, 'FC-23', event.deployed ? 'sets up' : 'packs up');
    case 'dug-in':
      if (event.by !== undefined) return line(event.unit, 'FC-23', `is dug in by ${event.by}`);
      if (event.stormed) return line(event.unit, 'FC-22', 'is no longer dug in, with an enemy in its trench');
      return line(event.unit, 'FC-18', event.dugIn ? 'digs in' : 'is no longer dug in');
    case 'used':
      return line(event.unit, 'FC-32', `uses its ${event.item}${event.at ? ` in ${labelAt(grid, event.at)}` : ''}`);
    case 'zone-added': {
      const { label, at, until } = event.zone;
      return { text: `${label} in ${labelAt(grid, at)}, through round ${until}.`, rules: ['FC-38'] };
    }
    case 'landed-badly':
      return {
        ...line(event.unit, 'FC-30', 'comes down outside open ground'),
        working: [`d4 rolls ${event.face} (FC-30)`],
      };
    case 'sneaked': {
      const { unit, face, watchers, bumped } = event;
      const fate = bumped.length > 0 ? `runs into ${listWords(bumped)}, and is seen` : 'is spotted';
      const working = [`d6 rolls ${face}, against ${counted(watchers.length, 'known watcher')} (FC-8)`];
      return { ...line(unit, 'FC-8', slipsBy(event) ? 'keeps to Stealth, as far as is known' : fate), working };
    }
    case 'funnelled': {
      const { unit, target, direction, from, to } = event;
      const deed = `is driven ${direction} by ${unit ?? 'an unseen gun'}, ending in ${labelAt(grid, to)}`;
      return { ...line(target, 'FC-25', deed), motion: { kind: 'move', points: [from, to] } };
    }
    case 'charged':
      return line(event.target, 'FC-6', `is caught by the charge of ${event.unit ?? 'an unseen unit'}`);
    case 'fire-fought':
      return line(event.unit, 'FC-31', `puts out a fire${event.unit === event.orbital ? '' : ` in ${event.orbital}`}`);
    case 'burned':
      return line(event.unit, 'FC-31', `burns, with ${counted(event.fires, 'fire')} not put out`);
    case 'stealth-changed':
    case 'noted':
      return null;
  }
}
