import type { Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Fit } from './callsigns.ts';
import type { Context } from './context.ts';
import type { Entry } from './fields.ts';
import type { Form } from './forms.ts';
import type { Intent } from './intent.ts';
import { sentencesIn, subjectOf, type Subject } from './subjects.ts';

// One template may be for several units, and yet give each an order of its own.

/** The parts of a field such as "FOX-1 to E5, FOX-2 to E6", or none if it is the same for all. */
function partsOf({ field, value }: Entry, { fits }: Form, context: Context): Subject[] {
  if (fits.length < 2 || (field !== 'movement' && field !== 'action')) return [];
  const sentences = sentencesIn(value.slice(0, 2000), context);
  const isListed = ({ exact, units }: Fit) => exact && fits.some((fit) => fit.units[0] === units[0]);
  const parts = sentences.flatMap((text) => subjectOf(text, context) ?? []).filter((part) => part.fits.every(isListed));
  return parts.length > 1 && parts.length === sentences.length ? parts : [];
}

export const isSharedOut = (form: Form, context: Context): boolean =>
  form.entries.some((entry) => partsOf(entry, form, context).length > 0);

/** A form as it bears on one of its units. */
export function shareOf(form: Form, unit: Unit, context: Context): Form {
  const entries = form.entries.map((entry) => {
    const parts = partsOf(entry, form, context);
    const own = parts.filter(({ fits }) => fits.some(({ units }) => units[0]?.id === unit.id));
    const value = own.map(({ rest }) => rest.replace(/(?:[,;/|]| and) ?$/, '')).join(', ');
    return parts.length > 0 ? { ...entry, value } : entry;
  });
  return { ...form, entries };
}

/** "E5, E6" for two units may be one path, or a tile for each. */
export function doubtShares(form: Form, { legs, doubts }: Intent): void {
  const listed = legs.every(({ to, lead, further }) => 'at' in to && lead === null && !further);
  const commas = form.entries.some(({ field, value }) => field === 'movement' && /\d[ensw]?[,;] /i.test(value));
  if (form.fits.length > 1 && legs.length === form.fits.length && listed && commas) {
    doubts.push('Its tiles may be one path for all, or one tile for each unit.');
  }
}
