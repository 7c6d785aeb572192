import { labelAt, labelOf, tileCount } from '../../geometry/index.ts';
import { copy, InputError, listWords, lookUp, must, sameJson, writePlace } from '../../kernel/index.ts';
import {
  equipmentFaults,
  metaCampaign,
  profileOf,
  readUnit,
  type Campaign,
  type CampaignFile,
  type UnitFile,
} from '../../rulesets/meta-campaign/index.ts';
import { commonest } from '../names.ts';
import { readTypedPlace } from '../scenario-file.ts';
import { readCallsign, readCells, type Vocabulary } from './cells.ts';
import type { RosterEntry, Notes } from './entries.ts';
import { readEquipment, readSpent } from './equipment.ts';
import { playerIn } from './players.ts';
import type { MergedRow, RosterChoices, RosterMerge } from './types.ts';
import { vocabularyOf } from './vocabulary.ts';
import { rosterCells } from './write.ts';

/** A campaign's units, and what each row makes of its own. Both are keyed by callsign in lower case. */
export class Muster {
  readonly rows = new Map<string, MergedRow>();
  readonly defaults: RosterMerge['defaults'] = { side: null, deploy: null };
  readonly #known: Map<string, UnitFile>;
  readonly #campaign: Campaign;
  readonly #words: Vocabulary;
  readonly #notes: Notes;
  readonly #side: string;
  readonly #deploy: string | undefined;
  /** The tile that each side's newcomers were given. */
  readonly #deployed = new Map<string, string>();

  constructor(file: CampaignFile, entries: readonly RosterEntry[], choices: RosterChoices, notes: Notes) {
    const campaign = metaCampaign.readScenario(file).position;
    this.#campaign = campaign;
    this.#notes = notes;
    this.#words = vocabularyOf(campaign, choices);
    // A ride is kept on the passenger alone, so that one row can change it.
    const seated = (unit: UnitFile) =>
      copy({ ...unit, passengers: undefined, aboard: campaign.units[unit.id]?.aboard });
    this.#known = new Map(file.units?.map((unit) => [unit.id.toLowerCase(), seated(unit)]));
    // Unless it is chosen, newcomers join the side that the roster's other units are on.
    const listed = entries.flatMap(({ callsign }) => this.#known.get(callsign.toLowerCase())?.side ?? []);
    this.#side = this.#words.side(choices.side ?? commonest(listed)[0] ?? must(campaign.sides[0]).id);
    this.#deploy = choices.deploy;
    if (choices.deploy !== undefined) readTypedPlace(campaign.board.grid, choices.deploy);
    for (const entry of entries) {
      try {
        const merged = this.#read(entry);
        this.rows.set(entry.callsign.toLowerCase(), merged);
        if (entry.cells.equipment !== undefined && merged.outcome !== 'unchanged') this.#inspectKit(merged);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notes.problems.push({ row: entry.row, unit: entry.callsign, reason: error.message });
      }
    }
  }

  units(): UnitFile[] {
    const units = new Map(this.#known);
    for (const [key, { unit }] of this.rows) units.set(key, unit);
    return [...units.values()];
  }

  /** Takes back the row that put a unit, or its transport, in the wrong. */
  withdraw({ id, aboard = '' }: UnitFile, reason: string): boolean {
    const culprit = [id, aboard]
      .map((callsign) => this.rows.get(callsign.toLowerCase()))
      .find((row) => row && row.outcome !== 'unchanged');
    if (!culprit) return false;
    this.#notes.problems.push({ row: culprit.row, unit: culprit.unit.id, reason });
    return this.rows.delete(culprit.unit.id.toLowerCase());
  }

  /** Unless it is chosen, that of the side's first unit. Sides with none start in opposite corners. */
  #tileFor(side: string): string {
    const known = this.#deploy ?? this.#deployed.get(side);
    if (known !== undefined) return known;
    const {
      units,
      board: { grid },
    } = this.#campaign;
    const at = Object.values(units).find((unit) => unit.side === side && unit.health > 0 && unit.at)?.at;
    return at ? labelAt(grid, at) : labelOf(grid, this.#deployed.size % 2 === 0 ? 0 : tileCount(grid) - 1);
  }

  #read(entry: RosterEntry): MergedRow {
    const { row, callsign, cells } = entry;
    const old = this.#known.get(callsign.toLowerCase());
    const stated: Partial<UnitFile> = copy({
      ...readCells({ ...cells, player: playerIn(entry, old, this.#notes) }, this.#words),
      equipment: this.#equipmentIn(entry, old),
    });
    const spentBy = (unit: UnitFile) =>
      cells.ammoSpent !== undefined && {
        spent: readSpent(this.#campaign, readUnit(this.#campaign, unit, []), cells.ammoSpent),
      };
    if (!old) {
      const unit = this.#newcomer(readCallsign(callsign), stated);
      return { row, outcome: 'added', unit: { ...unit, ...spentBy(unit) }, changes: [] };
    }

    const before = readUnit(this.#campaign, old, []);
    // As with the GM's own move, a place takes a unit off its transport or out of orbit.
    const setDown =
      stated.at === undefined ? {} : { aboard: undefined, ...(old.layer === 'orbit' && { layer: undefined }) };
    Object.assign(stated, spentBy({ ...old, ...setDown, ...stated }));
    const after = readUnit(this.#campaign, { ...old, ...setDown, ...stated }, []);
    const [was, now] = [rosterCells(this.#campaign, before), rosterCells(this.#campaign, after)];
    const changes = Object.entries(now)
      .filter(([field, cell]) => cell !== lookUp(was, field))
      .map(([field, cell]) => `${field} ${lookUp(was, field) || 'none'} → ${cell || 'none'}`);
    if (changes.length === 0) return { row, outcome: 'unchanged', unit: old, changes };
    const reshaped = (['type', 'upgrades', 'equipment'] as const).some(
      (field) => !sameJson(after[field], before[field]),
    );
    const news = Object.entries(stated).filter(
      ([field]) => reshaped || !sameJson(lookUp({ ...before }, field), lookUp({ ...after }, field)),
    );
    return { row, outcome: 'changed', unit: copy({ ...old, ...setDown, ...Object.fromEntries(news) }), changes };
  }

  #newcomer(id: string, { type, ...stated }: Partial<UnitFile>): UnitFile {
    if (type === undefined) throw new InputError('It is a new unit, so it needs a type.');
    if (Object.hasOwn(this.#campaign.structures, id)) throw new InputError('A structure has that name.');
    const side = stated.side ?? this.#side;
    const placed = stated.at !== undefined || stated.aboard !== undefined || stated.layer === 'orbit';
    const tile = placed ? undefined : this.#tileFor(side);
    const { grid } = this.#campaign.board;
    const at = tile === undefined ? undefined : writePlace(grid, readTypedPlace(grid, tile));
    const unit = copy({ id, side, type, at, ...stated });
    readUnit(this.#campaign, unit, []);
    if (stated.side === undefined) this.defaults.side = side;
    if (tile !== undefined) this.defaults.deploy = listWords([...new Set(this.#deployed.set(side, tile).values())]);
    return unit;
  }

  #equipmentIn({ row, callsign, cells }: RosterEntry, old: UnitFile | undefined): string[] | undefined {
    if (cells.equipment === undefined) return undefined;
    const { equipment, warnings } = readEquipment(this.#campaign, cells.equipment, old?.equipment);
    this.#notes.warnings.push(...warnings.map((reason) => ({ row, unit: callsign, reason })));
    return equipment.length > 0 ? equipment : undefined;
  }

  /** Nothing that is amiss with its equipment stops a row (FC-32). */
  #inspectKit({ row, unit: file }: MergedRow): void {
    const unit = readUnit(this.#campaign, file, []);
    const faults = equipmentFaults(this.#campaign, unit, profileOf(this.#campaign, unit).role);
    if (faults.length > 0) this.#notes.warnings.push({ row, unit: unit.id, reason: `${faults.join('. ')}.` });
  }
}
