import { distance } from '../../../geometry/index.ts';
import { must } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { project, similarity, type Homography } from './homography.ts';
import type { Match } from './matches.ts';

/** The least ambiguous matches, of which every pair is tried. */
const SEEDS = 90;
/** Radians. */
const MOST_TILT = 0.4;
/** How far a match's own scale may be from that of a placement, as a ratio. */
const SCALE_SLACK = 1.35;
/** Pixels by which a match may miss, and more for each pixel from the pair, since a tilted picture is no similarity. */
const MISS = { near: 3, growing: 0.03 };

export interface Consensus {
  matches: Match[];
  weight: number;
  /** The weight of the best placement that is somewhere else. */
  rival: number;
}

const weightOf = (matches: readonly Match[]) =>
  sum(matches.map(({ ambiguity }) => Math.min(1, 0.1 + 4 * (1 - ambiguity))));

const isAbout = (one: number, other: number) => Math.max(one / other, other / one) <= SCALE_SLACK;

/** The most matches that agree on where the picture lies. */
export function consensusOf(matches: readonly Match[]): Consensus {
  const sorted = matches.toSorted((a, b) => a.ambiguity - b.ambiguity);
  const best = largestParty(sorted);
  const taken = new Set(best);
  const [first, last] = [best[0], best.at(-1)];
  if (!first || !last) return { matches: [], weight: 0, rival: 0 };
  // What only just missed the best placement is the same one, bent by a tilt.
  const isElsewhere = (match: Match) => {
    const near = best.reduce((a, b) => (distance(a.from, match.from) < distance(b.from, match.from) ? a : b));
    const [across, down] = [match.from[0] - near.from[0], match.from[1] - near.from[1]];
    const miss = distance(match.to, [near.to[0] + across * near.scale, near.to[1] + down * near.scale]);
    return miss > 6 * match.grain + 0.3 * distance(match.to, near.to);
  };
  const rival = largestParty(sorted.filter((match) => !taken.has(match) && isElsewhere(match)));
  return { matches: best, weight: weightOf(best), rival: weightOf(rival) };
}

function largestParty(sorted: readonly Match[]): Match[] {
  let best = { party: new Set<Match>(), weight: 0 };
  for (let second = 1; second < Math.min(SEEDS, sorted.length); second++) {
    for (let first = 0; first < second; first++) {
      const [one, other] = [must(sorted[first]), must(sorted[second])];
      if (second > 20 && best.party.has(one) && best.party.has(other)) continue;
      if (distance(one.to, other.to) < 20 * one.grain) continue;
      const toMap = similarity([one.from, other.from], [one.to, other.to]);
      const scale = Math.hypot(toMap[0], toMap[3]);
      if (!isAbout(scale, one.scale) || !isAbout(scale, other.scale)) continue;
      if (Math.abs(Math.atan2(toMap[3], toMap[0])) > MOST_TILT) continue;
      const party = sorted.filter((match) => {
        const allowed = MISS.near * match.grain + MISS.growing * distance(match.to, one.to);
        return isAbout(scale, match.scale) && distance(project(toMap, match.from), match.to) <= allowed;
      });
      const weight = weightOf(party);
      if (weight > best.weight) best = { party: new Set(party), weight };
    }
  }
  return [...best.party];
}

/** The matches that a placement bears out. */
export function borneOut(matches: readonly Match[], toMap: Homography): Match[] {
  return matches.filter(({ from, to, grain }) => distance(project(toMap, from), to) <= 2 * MISS.near * grain);
}
