/**
 * Whatever a seat is shown is put together here, field by field. A field that is added to a unit, a structure, a position or an
 * event then fails to compile wherever one is shown, until someone decides who sees it.
 */

/** Names every field, the optional ones too. */
type Decided<Thing> = { [Field in keyof Required<Thing>]: Thing[Field] };

/** A thing as it is shown. To keep an optional field secret, give it as `undefined`. */
export function decided<Thing>(fields: Decided<Thing>): Thing {
  const shown: Partial<Decided<Thing>> = {};
  for (const field in fields) if (fields[field] !== undefined) shown[field] = fields[field];
  return shown as Thing;
}

type Unlisted<Event, Field> = Exclude<keyof Event, Field | 'type'>;

/** An event that keeps nothing back from those who are told of it. The compiler names any field that is not listed. */
export function inFull<Event extends { type: string }, const Fields extends readonly (keyof Event)[]>(
  event: Event,
  fields: Fields & ([Unlisted<Event, Fields[number]>] extends [never] ? unknown : Unlisted<Event, Fields[number]>),
): Event {
  const listed = (field: string) => field === 'type' || fields.includes(field as keyof Event);
  // Handing on the very event spares a large round's replay a copy of each.
  if (Object.keys(event).every(listed)) return event;
  return Object.fromEntries(Object.entries(event).filter(([field]) => listed(field))) as Event;
}
