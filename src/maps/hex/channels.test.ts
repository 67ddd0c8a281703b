import { expect, test } from 'vitest';
import { curvesThrough } from '../curves.ts';
import { drawWaterways } from './channels.ts';

test('In ink a straight river swings to each side of its course, so that it is not taken for a road', () => {
  const [curve] = curvesThrough([
    [0, 0],
    [60, 0],
  ]);
  const [, data] = / d="([^"]+)"/.exec(drawWaterways('ink', [{ curve, width: 2 }]).streams);
  const souths = data
    .match(/-?[\d.]+/g)
    .map(Number)
    .filter((_, i) => i % 2 === 1);
  expect(Math.max(...souths)).toBeGreaterThan(2);
  expect(Math.min(...souths)).toBeLessThan(-2);
  expect(data).toMatch(/^M0 0.* 60 0$/);
});
