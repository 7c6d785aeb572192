import { lookUp } from '../../kernel/index.ts';
import { arcOfFire } from './arc-of-fire.tsx';
import { dustTactics } from './dust-tactics.tsx';
import type { Furniture } from './furniture.ts';
import './games.css';
import { haloTactics } from './halo-tactics.tsx';

const FURNITURE = { 'dust-tactics': dustTactics, 'arc-of-fire': arcOfFire, 'halo-tactics': haloTactics };

/** A panel is only ever given a view of its own game. */
export function furnitureOf(ruleset: string): Furniture {
  return (lookUp<unknown>(FURNITURE, ruleset) as Furniture | undefined) ?? {};
}
