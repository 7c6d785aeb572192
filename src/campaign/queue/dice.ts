import { listWords } from '../../kernel/index.ts';
import { sum } from '../../kernel/lists.ts';
import { describeLoss, parseDice } from '../../rulesets/meta-campaign/index.ts';
import type { Matter } from './matter.ts';
import type { Scrutiny } from './scrutiny.ts';

/** Dice are freakish if so high or so low a total is no likelier than a double six. This changes no result. */
const RARE = 1 / 36 + 1e-9;
const MOST_FACES_TOLD = 8;

interface Freak {
  chance: number;
  text: string;
}

/** The chance that some dice, given by their numbers of faces, come to a total or less. */
function chanceOfAtMost(dice: readonly number[], total: number): number {
  let chances = [1];
  for (const faces of dice) {
    const before = chances;
    chances = Array.from(
      { length: Math.min(before.length + faces, total + 1) },
      (_, reached) => sum(before.slice(Math.max(0, reached - faces), reached)) / faces,
    );
  }
  return sum(chances);
}

/** All the dice that were thrown at a unit, if they were freakishly high and hurt it, or freakishly low and left it standing. */
export function freakAgainst(draft: Scrutiny, id: string): Freak | undefined {
  const { round } = draft;
  const attacks = (draft.attacksOn.get(id) ?? []).filter(({ overruled = [] }) =>
    overruled.every((what) => what === 'target'),
  );
  const thrown = attacks.flatMap(({ working }) => {
    const dice = parseDice(working.dice);
    return dice ? working.faces.map((face) => ({ face, faces: dice.faces })) : [];
  });
  if (thrown.length === 0) return undefined;
  const dice = thrown.map(({ faces }) => faces);
  const total = sum(thrown.map(({ face }) => face));
  // A die is symmetrical, so a total is as far from the top as its mirror is from the bottom.
  const mirror = sum(dice) + dice.length - total;
  const high = total > mirror;
  const chance = chanceOfAtMost(dice, Math.min(total, mirror));
  const lost = sum(attacks.map(({ loss }) => loss));
  if (chance > RARE || (high ? lost === 0 : draft.isDestroyed(id))) return undefined;

  const shown =
    thrown.length > MOST_FACES_TOLD
      ? `The ${thrown.length} dice thrown at it came to ${total}`
      : `The ${thrown.length === 1 ? 'die' : 'dice'} thrown at it showed ${listWords(thrown.map(({ face }) => `${face}`))}`;
  const odds = `as ${high ? 'high' : 'low'} as that 1 time in ${Math.round(1 / chance).toLocaleString('en')}`;
  const harm = lost > 0 ? describeLoss(lost, round.counts(id)) : 'no damage';
  return { chance, text: `${shown}, for ${harm}: ${odds}.` };
}

/** The freak dice of fights that a player was in, the rarest first. Those that destroyed a player are told with the death. */
export function freaksIn(draft: Scrutiny, told: ReadonlySet<string | undefined>): Matter[] {
  const played = new Set(draft.played);
  return [...draft.attacksOn]
    .filter(([id, attacks]) => !told.has(id) && (played.has(id) || attacks.some(({ unit }) => played.has(unit ?? ''))))
    .flatMap(([id]) => {
      const freak = freakAgainst(draft, id);
      return freak ? { id, ...freak } : [];
    })
    .sort((a, b) => a.chance - b.chance)
    .map(({ id, text }) => draft.matter('dice', id, text, draft.answer(id, 'outcome')));
}
