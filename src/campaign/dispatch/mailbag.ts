import { must, type Scene } from '../../kernel/index.ts';
import type { CloseUp, Film } from '../../render/index.ts';
import type { RoundReport, UnitAccount } from '../report/model.ts';
import { roundReport, type ReportOptions } from '../report/report.ts';
import { resultScene } from '../report/result.ts';
import { Round, type CampaignReplay } from '../report/round.ts';
import { filmOf } from './film.ts';
import { headlineOf } from './headline.ts';
import { closeUpsOf, planningScene, withFreshWrecks } from './maps.ts';
import type { Dispatches } from './model.ts';
import { missionLine, objectivesNear } from './objectives.ts';
import { shareOut } from './stories.ts';
import { dispatchMessages } from './words.ts';

interface Group {
  battlegroup: string | null;
  name: string;
  units: UnitAccount[];
  /** Once they have been asked for. */
  closeUps?: CloseUp[];
}

/** All that a side is sent about a round. It is made from that side's replay alone, so it cannot tell it a secret. */
export class Mailbag {
  readonly #round: Round;
  readonly #report: RoundReport;
  readonly #result: Scene;
  readonly #groups: Group[];

  constructor(replay: CampaignReplay, options: ReportOptions) {
    this.#round = new Round(replay);
    this.#report = roundReport(replay, options);
    this.#result = withFreshWrecks(this.#round, resultScene(replay));
    const { battlegroups, units, seat } = this.#report;
    const accounts = new Map(units.map((account) => [account.id, account]));
    this.#groups = battlegroups
      .filter(({ side }) => side === seat)
      .map(({ name, units: ids }) => {
        const members = ids.map((id) => must(accounts.get(id)));
        return { battlegroup: members[0]?.battlegroup ?? null, name, units: members };
      });
  }

  dispatches(): Dispatches {
    const { round, seat } = this.#report;
    const told = this.#round.all('narrated');
    const { quotes, stories } = shareOut(
      told.filter(({ battlegroups }) => !battlegroups),
      round,
    );
    return {
      round,
      side: seat,
      headline: headlineOf(this.#report, [...quotes, ...this.#report.mission.map(missionLine)]),
      stories,
      battlegroups: this.#groups.map(({ battlegroup, name, units }) => {
        const own = shareOut(
          told.filter(({ battlegroups }) => battlegroups?.some((each) => each === battlegroup)),
          round,
        );
        const news = [...objectivesNear(this.#round, units).map(missionLine), ...own.quotes];
        const messages = dispatchMessages(this.#round, name, units, news);
        return { battlegroup, name, messages, stories: own.stories, maps: this.closeUps(battlegroup).length };
      }),
    };
  }

  closeUps(battlegroup: string | null): CloseUp[] {
    const group = this.#groups.find((each) => each.battlegroup === battlegroup);
    return group ? (group.closeUps ??= closeUpsOf(this.#round, this.#result, group.name, group.units)) : [];
  }

  /** The same crops of the planning map. */
  cleanCopies(battlegroup: string | null): CloseUp[] {
    const { marks, subtitle } = this.planning();
    return this.closeUps(battlegroup).map((closeUp) => {
      const tokens = closeUp.scene.tokens.filter(({ status }) => status !== 'destroyed');
      return { ...closeUp, scene: { ...closeUp.scene, tokens, marks, subtitle } };
    });
  }

  planning(): Scene {
    return planningScene(this.#round);
  }

  film(): Film {
    return filmOf(this.#round, this.#result);
  }
}
