import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clearance } from './clearance.ts';

const span = fc.tuple(fc.integer({ min: -150, max: 150 }), fc.integer({ min: 0, max: 140 }));
const box = fc
  .tuple(span, span)
  .map(([[left, wide], [top, tall]]) => ({ left, top, right: left + wide, bottom: top + tall }));

function dotsOf({ left, top, right, bottom }) {
  const dots = new Set();
  for (let x = left >> 1; x <= right >> 1; x++) for (let y = top >> 1; y <= bottom >> 1; y++) dots.add(x * 1000 + y);
  return dots;
}

test('It counts the same dots as a plain set does, across tiles and on both sides of zero', async () => {
  await fc.assert(
    fc.property(fc.array(box, { maxLength: 4 }), box, (taken, asked) => {
      const clearance = new Clearance();
      for (const each of taken) clearance.take(each);
      const shared = taken.reduce((all, each) => all.union(dotsOf(each)), new Set()).intersection(dotsOf(asked));
      expect(clearance.overlap(asked)).toBe(shared.size);
      expect(clearance.isFree(asked)).toBe(shared.size === 0);
    }),
  );
});
