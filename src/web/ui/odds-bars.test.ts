import { expect, test } from 'vitest';
import { withoutStops } from './odds-bars.tsx';

test('a note loses its closing full stop, and no other', () => {
  const notes = ['REYES is wounded (HT-19).', 'B.2 at A.1, 7.5 inches away'];
  expect(withoutStops(notes)).toEqual(['REYES is wounded (HT-19)', notes[1]]);
});
