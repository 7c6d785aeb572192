import type { Point, Tile } from '../../../geometry/index.ts';
import type { Stance } from './stance.ts';

/** Why a living unit is neither on the map nor in orbit (MC-68). */
export const AWAY = ['reserve', 'withdrawn'] as const;
export type Away = (typeof AWAY)[number];

/** The first two follow the fighting. The others are the GM's word, and stop it changing hands. */
export const OBJECTIVE_STATES = ['open', 'contested', 'achieved', 'failed'] as const;

export interface Objective {
  id: string;
  name: string;
  at: Point;
  /** In tiles round the one that `at` is in. */
  radius: number;
  holder: string | null;
  state: (typeof OBJECTIVE_STATES)[number];
  /** What is to be done there. */
  text?: string;
  /** Only the GM changes its holder. */
  manual?: true;
  /** The sides that know of it, if not all do. In the truth alone. */
  knownTo?: string[];
}

/** Where a battlegroup, or else the rest of a side, comes on to the map. */
export interface DeploymentZone {
  side: string;
  battlegroup?: string;
  tiles: Tile[];
}

/** Units that have yet to arrive. */
export interface Wave {
  id: string;
  round: number;
  side: string;
  type: string;
  count: number;
  tiles: Tile[];
  /** What its callsigns begin with. */
  name: string;
  stance?: Stance;
  /** It arrives once that round's moves are made, and not as it opens. */
  ambush?: true;
  battlegroup?: string;
  upgrades?: string[];
  equipment?: string[];
}
