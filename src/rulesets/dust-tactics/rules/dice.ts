import type { Numbers } from '../state.ts';
import type { Cover } from './cover.ts';

export const FACES = 6;

/** The top faces of a die are its hits, and the rest are blanks (DT-1). */
export const isHit = ({ hitFaces }: Numbers, face: number): boolean => face > FACES - hitFaces;

/** Whether an attack's die scores. A sniper with a spotter scores on blanks instead (DT-22). */
export const scores = (numbers: Numbers, face: number, onBlanks: boolean): boolean => isHit(numbers, face) !== onBlanks;

export const saves = (numbers: Numbers, face: number, cover: Cover): boolean =>
  cover !== 'none' && isHit(numbers, face) === (cover === 'soft');
