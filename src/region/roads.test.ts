import { expect, test } from 'vitest';
import { Lookup } from '../campaign/lookup.ts';
import { generateRegion } from './region.ts';

/** Each region, with the hexes that can be seen to lead on from each hex. */
const regions = Array.from({ length: 10 }, (_, i) => {
  const lookup = new Lookup(generateRegion({ seed: `roads ${i}`, layers: ['roads'] }));
  const onward = new Map();
  for (const { hexes } of lookup.all('path').filter(({ hidden }) => !hidden)) {
    hexes.slice(1).forEach((hex, at) => {
      onward.getOrInsert(hex, []).push(hexes[at]);
      onward.getOrInsert(hexes[at], []).push(hex);
    });
  }
  return { lookup, onward };
});

test('roads seldom close a ring of three hexes', () => {
  const corners = regions.flatMap(({ onward }) =>
    [...onward.values()].filter((ways) => ways.some((hex) => onward.get(hex).some((next) => ways.includes(next)))),
  );
  expect(corners.length / 3).toBeLessThan(regions.length / 2);
});

test('a road that stops within the map stops at something', () => {
  for (const { lookup, onward } of regions) {
    const leaving = lookup
      .all('path')
      .flatMap(({ hexes, beyond, hidden }) => (beyond === undefined || hidden ? [] : hexes.at(-1)));
    const ends = [...onward.keys()].filter((hex) => onward.get(hex).length === 1 && !leaving.includes(hex));
    expect(ends.filter((hex) => lookup.inHex(hex).every(({ kind }) => kind === 'waypoint'))).toEqual([]);
  }
});
