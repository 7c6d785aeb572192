import { listWords } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { capitalised } from '../../kernel/phrases.ts';
import {
  briefingNews,
  excerpt,
  metaCampaign,
  objectiveStanding,
  type Objective,
} from '../../rulesets/meta-campaign/index.ts';
import type { Note } from './model.ts';
import type { Round } from './round.ts';

/** Each objective as the seat knows it, with what has become of it in this round. */
export function objectivesOf(round: Round): Note[] {
  const { before, after } = round;
  const change = ({ id, holder, state, text }: Objective) => {
    const was = before.objectives?.find((other) => other.id === id);
    const task = text && text !== was?.text ? ` “${excerpt(text)}”` : '';
    if (!was) return ` It is new.${task}`;
    return (was.holder === holder && was.state === state ? '' : ` It was ${objectiveStanding(after, was)}.`) + task;
  };
  const dropped = before.objectives?.filter(({ id }) => !after.objectives?.some((other) => other.id === id)) ?? [];
  return [
    ...(after.objectives ?? []).map((objective) => ({
      subject: `${objective.name} (${round.labelAt(objective.at)})`,
      text: `${capitalised(objectiveStanding(after, objective))}.${change(objective)}`,
      rules: ['MC-64'],
    })),
    ...dropped.map(({ name }) => ({ subject: name, text: 'No longer an objective.', rules: ['MC-64'] })),
  ];
}

/** Who came on to the map and who left it alive, and what else changed about the mission. */
export function missionNotesOf(round: Round): Note[] {
  const news = (['wave-arrived', 'map-changed'] as const).flatMap((type) =>
    round.all(type).flatMap((event) => {
      const line = metaCampaign.narrate(event, round.after);
      return line
        ? [{ subject: type === 'wave-arrived' ? 'Wave' : 'Mission', text: line.text, rules: line.rules ?? [] }]
        : [];
    }),
  );
  const moved = Object.values(round.after.units).flatMap(({ id, away }) => {
    const was = round.before.units[id];
    if (!was || was.away === away) return [];
    return [{ id, how: away === 'withdrawn' ? 'Withdrew' : away ? 'Went into reserve' : 'Came on to the map' }];
  });
  const moves = [...groupBy(moved, ({ how }) => how)].map(([subject, units]) => ({
    subject,
    text: `${listWords(units.map(({ id }) => id))}.`,
    rules: ['MC-68'],
  }));
  const { briefing } = round.after;
  const old = round.before.briefing ?? round.all('briefing-changed')[0]?.was;
  const briefed =
    briefing === undefined || briefing === old
      ? []
      : [{ subject: 'Mission', text: briefingNews(old, briefing), rules: ['MC-63'] }];
  return [...news, ...briefed, ...moves];
}
