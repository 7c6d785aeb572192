import { EnteredDice } from './entered.ts';
import { copy, sameJson } from './json.ts';
import { hashOf } from './keys.ts';
import { diceFor, perform } from './perform.ts';
import { checkRecordedDice } from './recorded-dice.ts';
import { stateAfter } from './replay.ts';
import type { GameTypes, Ruleset } from './ruleset.ts';
import type { Entry, RoundRecord, Save } from './save.ts';
import { REFEREE } from './seat.ts';

export interface Audit {
  ok: boolean;
  commitment: string;
  /** How many commands were played again. */
  commands: number;
  /** How many commands used dice or cards from a real table, which no seed can vouch for. */
  entered: number;
  /** How many rounds were rolled back. */
  withdrawn: number;
  /** How many dice of those rounds match their streams. Null where they cannot be checked. Nothing else of such a round is. */
  withdrawnDice: number | null;
  /** Rounds begun under older rules. Their commands are played again where today's rules give the same events. */
  olderRules: number[];
  /**
   * The other commands of those rounds, numbered from 1, and how many dice and cards of theirs match their streams: null if the
   * ruleset has no `throwAgain`. Whether they were legal, and what was made of the dice, is taken on trust.
   */
  notReplayed: { round: number; commands: number[]; dice: number | null }[];
  /** Whether the opening position is the scenario's. Older rules may have set it out differently, which is no fault. */
  opening: boolean;
  faults: { round: number | null; reason: string }[];
}

/** Plays a saved game again from its scenario and seed, and reports where the record differs. */
export function verify<T extends GameTypes>(ruleset: Ruleset<T>, save: Save<T>): Audit {
  const { commitment, withdrawn } = save;
  const audit: Audit = {
    ok: true,
    commitment,
    commands: 0,
    entered: 0,
    withdrawn: withdrawn.length,
    withdrawnDice: null,
    olderRules: [],
    notReplayed: [],
    opening: false,
    faults: [],
  };
  const fault = (round: number | null, reason: string) => {
    audit.ok = false;
    audit.faults.push({ round, reason });
  };
  if (hashOf(save.seed) !== commitment) fault(null, 'The seed is not the one that the game committed to.');

  let previous: RoundRecord<T> | undefined;
  for (const record of save.rounds) {
    const { round, rulesVersion } = record;
    if (rulesVersion > ruleset.version) {
      const versions = `version ${rulesVersion} of the ${ruleset.title} rules, and this Sandtable knows up to ${ruleset.version}`;
      fault(round, `It claims newer rules: ${versions}. Upgrade to check it, and the rounds after it.`);
      return audit;
    }
    const older = rulesVersion < ruleset.version;
    try {
      if (!previous) audit.opening = opensAsSetUp(ruleset, save.scenario, record);
      if (!previous && !older && !audit.opening) fault(round, "Its opening position is not the scenario's.");
      if (previous && !sameJson(stateAfter(ruleset, previous), record.snapshot)) {
        fault(round, 'Its opening position is not where the round before ended.');
      }
      if (previous && rulesVersion < previous.rulesVersion)
        fault(round, 'It claims older rules than the round before.');
      if (round !== record.snapshot.round) fault(round, 'Its number is not that of its position.');
      if (record.attempt !== 1 + withdrawn.filter((withdrawal) => withdrawal.round === round).length) {
        fault(round, `It claims to be attempt ${record.attempt}, but the rollbacks on record do not add up to that.`);
      }
      if (older) audit.olderRules.push(round);
      const reason = checkRound(ruleset, save.seed, record, !previous, audit);
      if (reason !== null) fault(round, reason);
    } catch {
      fault(round, 'Its record is damaged, and cannot be played again.');
    }
    previous = record;
  }
  // A unit's stream has no place in the round to be known, so its dice can be checked without the position that they fell in.
  if (!previous || !ruleset.dicePerUnit || !ruleset.throwAgain) return audit;
  const setting = { state: previous.snapshot };
  audit.withdrawnDice = 0;
  for (const { round, attempt, entries } of withdrawn) {
    const before = { round, attempt, entries: [] };
    const [dice = 0] = entries.slice(0, 1).map((entry) => {
      return unlessDamaged(() => checkRecordedDice(ruleset, save.seed, before, entry, setting), null);
    });
    if (dice === null) fault(round, `Attempt ${attempt}, which was rolled back, has other dice than its seed gives.`);
    else audit.withdrawnDice += dice;
  }
  return audit;
}

function unlessDamaged<Value>(work: () => Value, otherwise: Value): Value {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

function opensAsSetUp<T extends GameTypes>(ruleset: Ruleset<T>, scenario: T['scenario'], first: RoundRecord<T>) {
  return unlessDamaged(() => sameJson(ruleset.setup(scenario), first.snapshot), false);
}

/** Why a round's commands do not give its events, or null if they do. Under older rules it is enough that the dice are the seed's. */
function checkRound<T extends GameTypes>(
  ruleset: Ruleset<T>,
  seed: string,
  record: RoundRecord<T>,
  isFirst: boolean,
  tally: Pick<Audit, 'commands' | 'entered' | 'notReplayed'>,
): string | null {
  const older = record.rulesVersion < ruleset.version;
  const trusted: Audit['notReplayed'][number] = { round: record.round, commands: [], dice: null };
  let state = copy(record.snapshot);
  for (const [index, entry] of record.entries.entries()) {
    const name = `Command ${index + 1}`;
    if (!entry.command && (!isFirst || index > 0 || entry.seat !== REFEREE)) return `${name} is missing.`;
    if (entry.entered) tally.entered++;

    const before = { ...record, entries: record.entries.slice(0, index) };
    const replay = () => playAgain(ruleset, seed, before, entry, state);
    // Today's rules need not be able to read an older command at all.
    const difference = older ? unlessDamaged(replay, 'is unreadable.') : replay();
    if (difference === null) {
      if (entry.command) tally.commands++;
      continue;
    }
    if (!older) return `${name} ${difference}`;

    if (trusted.commands.push(index + 1) === 1) tally.notReplayed.push(trusted);
    state = stateAfter(ruleset, record, ruleset.throwAgain ? index : index + 1);
    if (!ruleset.throwAgain) continue;
    const follow = (event: T['event']) => ruleset.apply(state, event);
    const dice = checkRecordedDice(ruleset, seed, before, entry, { state, follow });
    if (dice === null) return `${name} has other dice or cards on record than its seed gives.`;
    trusted.dice = (trusted.dice ?? 0) + dice;
  }
  return null;
}

/** Carries a command out on a state, and says how that differs from its record. */
function playAgain<T extends GameTypes>(
  ruleset: Ruleset<T>,
  seed: string,
  before: RoundRecord<T>,
  { seat, command, entered, events, chance }: Entry<T>,
  state: T['state'],
): string | null {
  const refusal = command && ruleset.check(ruleset.view(state, seat), seat, command);
  if (refusal) return `is not legal: ${refusal.reason} (${refusal.rule})`;
  const dice = diceFor(ruleset, seed, before, entered && new EnteredDice(entered));
  const again = perform(ruleset, state, dice, seat, command);
  const same = sameJson(again.events, events) && again.chance === chance;
  return same ? null : 'gives other dice or results than the ones on record.';
}
