import type { Level } from '../../server/api/index.ts';

export const LEVELS: { value: Level; label: string; detail: string }[] = [
  { value: 'easy', label: 'Easy', detail: 'Makes mistakes' },
  { value: 'normal', label: 'Normal', detail: 'Plays the odds' },
  { value: 'hard', label: 'Hard', detail: 'Looks ahead' },
];
