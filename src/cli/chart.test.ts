import { expect, test } from 'vitest';
import { chartLines } from './chart.ts';

test('a chance is never rounded to never or always, and a fraction too long to read is left to --json', () => {
  const lines = chartLines(
    [
      { label: 'rare\n  indeed', probability: 0, fraction: `1/${10n ** 400n}` },
      { label: 'usual', probability: 0.999999, fraction: '999999/1000000' },
    ],
    100,
  );
  expect(lines).toEqual([
    expect.stringMatching(/^rare \/ indeed +<0\.01% +see --json$/),
    expect.stringContaining('>99.99%'),
  ]);
});
