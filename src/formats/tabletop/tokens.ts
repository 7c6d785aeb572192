import type { Point } from '../../geometry/index.ts';
import { asId, asName } from '../names.ts';
import type { Pose } from './pose.ts';
import type { TabletopObject, Tabletop } from './save.ts';

/** An object that stands for a unit. */
export interface TabletopToken extends TabletopObject {
  /** The callsign that its name starts with, or else one made from its name. */
  id: string;
  at: Point;
  pose: Pose;
}

export interface LeftOut {
  name: string;
  reason: string;
  /** It is named for a unit, so it is no mere scenery. */
  doubtful?: boolean;
}

const FURNITURE = /board|table|bag|deck|card|^die|dice|trigger|zone|fogofwar|3dtext|counter|clock|calculator|pdf|mp3/i;

/** A figure is named for whom it shows, as `Figurine_Card_Bot` is, and not for what it is. */
const isFurniture = (kind: string) => !/^(?:figurine|rpg)_/i.test(kind) && FURNITURE.test(kind);

const wordsOf = (name: string) => name.toLowerCase().match(/[\p{L}\p{N}]+(?:[/'.][\p{L}\p{N}]+)*/gu) ?? [];
const keyOf = (name: string) => wordsOf(name).join(' ');
const untagged = (name: string) => name.replace(/^\[[^\]]*\] ?(?=\S)/, '');
const labelOf = ({ name, kind }: TabletopObject) => name || kind.replaceAll('_', ' ') || 'An object';

/** The objects that are units, each under an id of its own, and why the rest are not. */
export function tokensOf(
  { objects }: Tabletop,
  callsigns: readonly string[],
): { tokens: TabletopToken[]; leftOut: LeftOut[] } {
  const pieces = objects.filter(({ kind }) => !isFurniture(kind) || kind.startsWith('Card'));
  const claims = claimsOn(
    pieces.filter((piece) => !isPart(piece)),
    callsigns,
  );
  const claimants = tally([...claims.values()]);
  const leftOut: LeftOut[] = [];
  const kept = objects.flatMap((object) => {
    const claim = claims.get(object);
    const rivals = claim === undefined ? 0 : (claimants.get(claim) ?? 0);
    const reason =
      rivals > 1 ? `${rivals} tokens are called ${claim ?? ''}: rename all but one.` : rivals === 0 && whyNot(object);
    if (object.at && object.pose && !reason) return { ...object, at: object.at, pose: object.pose, id: claim ?? '' };
    leftOut.push({ name: labelOf(object), reason: reason || 'The save gives it no position.', doubtful: rivals > 0 });
    return [];
  });
  return { tokens: named(kept), leftOut };
}

/** `ALPHA turret` on ALPHA is a part of it, but `ALPHA 2` is not. */
function isPart({ name, partOf = '' }: TabletopObject): boolean {
  const [own, whole] = [wordsOf(name), wordsOf(partOf)];
  return whole.length > 0 && whole.every((word, at) => word === own[at]) && !/^\d+$/.test(own[whole.length] ?? '');
}

function whyNot(object: TabletopObject): string | undefined {
  const { kind, locked } = object;
  if (isFurniture(kind)) return 'It is not a token.';
  if (isPart(object)) return 'It is attached to an object of the same name, as a part of it.';
  return locked ? 'It is locked, as scenery is, and has no callsign.' : undefined;
}

function tally(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** `ALPHA (Infantry)` is ALPHA, but `ALPHA 2` is not, and nor is `ALPHA trench` where another is plainly `ALPHA`. */
export function claimsOn<Piece extends { name: string }>(
  pieces: readonly Piece[],
  callsigns: readonly string[],
): Map<Piece, string> {
  const exact = new Map(callsigns.map((id) => [id.toLowerCase(), id]));
  const byKey = new Map(callsigns.map((id) => [keyOf(id), id]));
  const whole = ({ name }: Piece) => exact.get(name.toLowerCase()) ?? byKey.get(keyOf(name));
  const spokenFor = new Set(pieces.map(whole));
  const leading = ({ name }: Piece) => {
    const words = wordsOf(untagged(name)).slice(0, 8);
    const starts = words.map((_, index) =>
      /^\d+$/.test(words[index + 1] ?? '') ? '' : words.slice(0, index + 1).join(' '),
    );
    const id = starts.map((start) => byKey.get(start)).findLast(Boolean);
    return spokenFor.has(id) ? undefined : id;
  };
  return new Map(
    pieces.flatMap((object) => {
      const id = whole(object) ?? leading(object);
      return id === undefined ? [] : [[object, id] as const];
    }),
  );
}

/** Names the tokens that have no callsign. Those that share a name are numbered in the save's order. */
function named(tokens: readonly TabletopToken[]): TabletopToken[] {
  const full = ({ name, kind }: TabletopToken) => asName(name) || asId(kind).toUpperCase() || 'TOKEN';
  const short = (token: TabletopToken) =>
    asName(untagged(token.name).replace(/(?<=.)(?:[([|:]| [-–—] ).*/, '')) || full(token);
  const shorts = tally(tokens.map((token) => keyOf(token.id || short(token))));
  const stemOf = (token: TabletopToken) =>
    token.id || (shorts.get(keyOf(short(token))) === 1 ? short(token) : full(token));
  const stems = tally(tokens.map((token) => keyOf(stemOf(token))));
  const taken = new Set(stems.keys());
  const last = new Map<string, number>();
  return tokens.map((token) => {
    const stem = stemOf(token);
    if (token.id || stems.get(keyOf(stem)) === 1) return { ...token, id: stem };
    let number = (last.get(stem) ?? 0) + 1;
    while (taken.has(keyOf(`${stem}-${number}`))) number++;
    last.set(stem, number);
    taken.add(keyOf(`${stem}-${number}`));
    return { ...token, id: `${stem}-${number}` };
  });
}

/** Names under their reasons, so that a hundred trees are one line. */
export function byReason(leftOut: readonly LeftOut[]): { reason: string; names: string[] }[] {
  const groups = new Map<string, Set<string>>();
  for (const { name, reason } of leftOut) groups.set(reason, (groups.get(reason) ?? new Set<string>()).add(name));
  return [...groups].map(([reason, names]) => ({ reason, names: [...names] }));
}
