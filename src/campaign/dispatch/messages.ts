/** The characters that a Discord message holds. */
export const MESSAGE_LENGTH = 2000;

/** A line in pieces that fit, cut between words if it has any, and never inside a character or an escape. */
function* pieces(line: string, most: number): Generator<string> {
  let rest = line;
  while (rest.length > most) {
    const space = rest.lastIndexOf(' ', most);
    const head = rest.slice(0, space > most / 2 ? space : most).replace(/(?<=[^\\])\\+$|[\uD800-\uDBFF]$/, '');
    yield head;
    rest = rest.slice(head.length).trimStart();
  }
  yield rest;
}

/** Text as messages that Discord will take, cut between lines. A heading stays with what follows it. */
export function splitMessage(text: string, most = MESSAGE_LENGTH): string[] {
  const parts: string[] = [];
  let part = '';
  for (const line of text.split('\n').flatMap((whole) => [...pieces(whole, most)])) {
    if (part.length + line.length > most) {
      const heading = /(?<=\n)(?:#{1,3} [^\n]*\n+){1,2}$/.exec(part)?.[0] ?? '';
      const carried = heading.length + line.length > most ? '' : heading;
      parts.push(part.slice(0, part.length - carried.length));
      part = carried;
    }
    part += `${line}\n`;
  }
  return [...parts, part].map((each) => each.trim()).filter(Boolean);
}
