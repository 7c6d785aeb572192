import type { Battle } from '../state.ts';
import { BotSurvey } from './survey.ts';

const surveys = new WeakMap<Battle['types'], BotSurvey>();
/** The survey last taken, and the token of the calls that may go on using it. */
let latest: BotSurvey | undefined;
let latestToken: object | undefined;

/** Calls that pass the same token are about one position and one side. */
export function surveyOf(battle: Battle, side: string, token?: object): BotSurvey {
  if (token && token === latestToken && latest?.battle === battle) return latest;
  let survey = latest?.battle.types === battle.types ? latest : surveys.get(battle.types);
  if (!survey?.suits(battle)) surveys.set(battle.types, (survey = new BotSurvey(battle)));
  latestToken = token;
  return (latest = survey.look(battle, side));
}
