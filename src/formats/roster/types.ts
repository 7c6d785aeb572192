import type { CampaignFile, UnitFile } from '../../rulesets/meta-campaign/index.ts';
import type { Columns } from './columns.ts';

/** What a person has decided about a roster, over what its headings and words say. */
export interface RosterChoices {
  columns?: Columns;
  /** What the roster's words for types mean: a type that there is, or a new one that starts with its numbers. */
  types?: Record<string, { like: string; isNew: boolean }>;
  /** What the roster's words for sides mean. */
  sides?: Record<string, string>;
  /** A side that the campaign lacks is added. A running campaign's sides are fixed. */
  addSides?: boolean;
  /** For new units whose rows name no side. */
  side?: string;
  /** The tile for new units whose rows have no place. */
  deploy?: string;
  /** Which of the roster's campaigns to take the units of. */
  campaign?: string;
  /** The side to list first, which makes it the friendly one. By default, where sides may be added, the one that gains the players. */
  friendly?: string;
}

export interface RosterNote {
  /** Null when it is about the whole file. */
  row: number | null;
  unit: string | null;
  reason: string;
}

export interface MergedRow {
  row: number;
  outcome: 'added' | 'changed' | 'unchanged';
  unit: UnitFile;
  /** Such as "health 6 → 4". */
  changes: string[];
}

export interface RosterMerge {
  file: CampaignFile;
  columns: Columns;
  rows: MergedRow[];
  /** These rows change nothing. */
  problems: RosterNote[];
  warnings: RosterNote[];
  /** The roster's words that the campaign lacks, whether or not a choice has settled them. */
  unknown: { types: { word: string; nearest: string | undefined }[]; sides: string[] };
  /** The campaigns that its rows name, whether or not one has been chosen. */
  campaigns: { name: string; rows: number }[];
  /** What new units were given where their rows were silent. Null where none was. */
  defaults: { side: string | null; deploy: string | null };
}
