import { compareIds } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import {
  areFriends,
  profileOf,
  type Attacked,
  type Ordered,
  type Overruled,
} from '../../rulesets/meta-campaign/index.ts';
import { Round, type CampaignReplay } from '../report/round.ts';
import type { Attendance } from '../season/index.ts';
import { matter, type Concern, type Matter } from './matter.ts';

/** A player, with the season's record of the rounds before this one. */
export interface Regular extends Pick<Attendance, 'silentFor'> {
  name: string;
  units: readonly { id: string }[];
}

/** The GM's copy of a draft, arranged for finding what is worth a look. */
export class Scrutiny {
  readonly round: Round;
  readonly orders: Map<string, Ordered>;
  readonly attacksOn: Map<string, Attacked[]>;
  /** The living units that players may have, as the round opened, in order of id. */
  readonly played: string[];
  readonly #owners: Map<string, Regular>;

  constructor(replay: CampaignReplay, regulars: readonly Regular[]) {
    const round = (this.round = new Round(replay));
    this.orders = new Map(round.all('ordered').map((event) => [event.unit, event]));
    this.attacksOn = groupBy(round.all('attacked'), ({ target }) => target);
    this.#owners = new Map(regulars.flatMap((owner) => owner.units.map(({ id }) => [id, owner] as const)));

    // The first side and its allies are the players', whether or not the roster names any.
    const { after } = round;
    const company = after.sides.find(({ neutral }) => !neutral)?.id ?? '';
    this.played = [...round.first.values()]
      .filter(({ health }) => health > 0)
      .filter(({ id, side, player }) => player ?? (this.#owners.has(id) || areFriends(after, side, company)))
      .map(({ id }) => id)
      .sort(compareIds);
  }

  isDestroyed(id: string): boolean {
    return this.round.unit(id)?.health === 0;
  }

  /** Whether no order came for a unit from which one was due. */
  sentNothing(id: string): boolean {
    return this.orders.get(id)?.source === 'silent' && this.round.first.get(id)?.aboard === undefined;
  }

  /** "You overruled its order", if the GM has overruled any of these for a unit. */
  answer(id: string, ...aspects: Overruled[]): string | undefined {
    const overrule = this.round
      .all('overruled')
      .find(({ unit, what, stale }) => unit === id && stale === undefined && aspects.includes(what));
    return overrule && `You overruled its ${overrule.what}.`;
  }

  matter(concern: Concern, id: string, text: string, answer?: string): Matter {
    const unit = this.round.unit(id);
    const { name: player = unit?.player, silentFor = 0 } = this.#owners.get(id) ?? {};
    const silence = concern === 'silent-death' && silentFor > 0 && `silent for ${silentFor + 1} rounds`;
    const facts = [unit && profileOf(this.round.after, unit).name, player !== id && player, unit?.battlegroup, silence];
    return matter({ concern, subject: id, unit: id, about: facts.filter(Boolean).join(' · '), text, answer });
  }
}
