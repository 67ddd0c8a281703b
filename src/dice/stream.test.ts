import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { Stream } from './stream.ts';

test.each([1, 2, 6, 100, 1_500_000_000, 2 ** 31, 2 ** 40])(
  "a range of %d gives pure-rand's unbiased numbers",
  (size) => {
    const [ours, twin] = [new Stream('test'), new Stream('test')];
    const source = { next: () => (twin.fraction() * 2 ** 32) | 0 };
    for (let i = 0; i < 500; i++) expect(ours.int(-3, size - 4)).toBe(uniformInt(source, -3, size - 4));
  },
);
