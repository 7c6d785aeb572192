import { valuesOf } from './forms.ts';
import { quote } from './markup.ts';
import type { Row, Sheet } from './sheet.ts';
import { mentionsOrder } from './talk.ts';

const MOST_CAUTIONS = 3;

/** RP runs to the next callsign (MC-49). A file has no posts to end it, so there a blank line and then an order does. */
export function endsRp(sheet: Sheet, row: Row): boolean {
  const [first] = row.entries;
  if (!first) return false;
  if (first.field === 'callsign' && !first.bare) return true;
  const isCallsign = () => sheet.context.callsigns.fit(first.value.slice(0, 100)).exact;
  if (first.field === 'callsign' || first.field === 'unit') return isCallsign();
  if (first.field) return row.entries.some(({ field }) => field === 'callsign') || startsAnother(sheet, row);
  return (sheet.fieldFollows && isCallsign()) || (sheet.isFile && row.afterGap && sheet.isNotation(row));
}

/** A second template that, like the first, puts other fields before its callsign. */
function startsAnother({ form, rows, index }: Sheet, { entries: [first] }: Row): boolean {
  const coming = rows.slice(index + 1, index + 6);
  return form?.entries[0]?.field === first?.field && coming.some(({ entries }) => entries[0]?.field === 'callsign');
}

export function addRp(sheet: Sheet, row: Row): void {
  const { form, context } = sheet;
  if (!form || (sheet.isFile && row.hashed)) return;
  const [first] = row.entries;
  const isOrderField = (first?.field === 'movement' || first?.field === 'action') && !first.bare;
  const missed = isOrderField
    ? valuesOf(form, first.field).length === 0 && mentionsOrder(first.value, context.knownTo())
    : sheet.isFile && sheet.isNotation(row);
  if (missed && form.cautions.length < MOST_CAUTIONS) {
    form.cautions.push(`${quote(row.text)} comes after RP, so it is role-play and not an order.`);
  }
  form.rp.push(row.raw.replace(/^> ?/, ''));
}
