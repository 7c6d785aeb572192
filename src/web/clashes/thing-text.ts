import { kindIn } from '../../campaign/revisions.ts';
import { STANCE_KINDS, type Stance } from '../../campaign/staff/index.ts';
import { labelAt, type Point } from '../../geometry/index.ts';
import { counted } from '../../kernel/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import {
  describeOrder,
  unitFile,
  type Campaign,
  type Effect,
  type Interlude,
  type Overrule,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { editText, effectText, overruleText, STAGE_NAMES } from '../orders/edit-wording.ts';
import { localTime } from '../ui/time.ts';

const joined = (parts: unknown[]) => parts.filter(Boolean).join(' · ');

/** Someone else's version of a thing, in words. The kind in its id says what type it has. */
export function thingText(view: Campaign, id: string, thing: unknown): string {
  if (thing === null) return 'Removed';
  const kind = kindIn(id);
  if (kind === 'event') {
    const { stage, text, audience, edits = [] } = thing as Interlude;
    const told = audience && `Told to ${audience.map((side) => sideName(view, side)).join(', ') || 'nobody'}`;
    return joined([STAGE_NAMES[stage], text && `“${text}”`, told, ...edits.map((edit) => editText(view, edit))]);
  }
  if (kind === 'overrule') {
    const overrule = thing as Overrule;
    return joined([
      overruleText(view, overrule, id.slice(kind.length + 1)),
      overrule.note && `Why: “${overrule.note}”`,
    ]);
  }
  if (kind === 'stance') {
    const { type, places } = thing as Stance;
    return joined([STANCE_KINDS[type].name, places.map((at) => labelAt(view.board.grid, at)).join(', ')]);
  }
  if (kind === 'unit') {
    const unit = thing as Unit;
    const standing = unit.standing && describeOrder(view, unit.standing);
    return fieldsText(view, { ...unitFile(view, unit), health: unit.health, standing });
  }
  if (kind === 'effect') return joined((thing as Effect[]).map((one) => effectText(view, one, one.tiles?.length)));
  if (kind === 'field') return joined((thing as string[][]).map((meaning) => meaning.join(' means ')));
  if (kind === 'deadline') return localTime(thing as string);
  if (kind === 'craters') return `−${thing as number} Defence`;
  return kind === 'reminder' ? `${counted(thing as number, 'hour')} before` : fieldsText(view, thing);
}

/** Such as "kind: trench · at: C4 · hits: 2". */
function fieldsText(view: Campaign, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.map((entry) => fieldsText(view, entry)).join(', ');
  return joined(
    Object.entries(value).map(([field, inner]: [string, unknown]) => {
      if (field === 'webhook') return 'a webhook';
      if (field === 'id' || inner === null || inner === undefined) return null;
      const isPoint = field === 'at' && Array.isArray(inner);
      const text = isPoint ? labelAt(view.board.grid, inner as unknown as Point) : fieldsText(view, inner);
      return `${field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}: ${text}`;
    }),
  );
}
