/** A place in Discord that is linked to a battlegroup or, with none, to its whole side. */
interface Linked {
  side: string;
  battlegroup?: string | null | undefined;
}

/** The places that a campaign can post to. Orders channels count only while there is a bot to post in them. */
interface Places<Report, Channel> {
  reports: readonly Report[];
  channels: readonly Channel[];
}

/** Where a dispatch goes: to a place of its battlegroup's own, or else to its side's. With null, the side's alone. */
export function placeFor<Report extends Linked, Channel extends Linked>(
  { reports, channels }: Places<Report, Channel>,
  side: string,
  battlegroup: string | null,
): Report | Channel | undefined {
  const linked = [...reports, ...channels].filter((link) => link.side === side);
  const serving = (name: string | null) => linked.find((link) => (link.battlegroup ?? null) === name);
  return serving(battlegroup) ?? serving(null);
}
