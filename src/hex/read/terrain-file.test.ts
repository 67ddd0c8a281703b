import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../input/error.ts';
import { layOut } from '../atlas.ts';
import { Hex } from '../model.ts';
import { readTerrain } from './terrain-file.ts';

test.each([
  ['', /is empty/],
  [' \n\n', /is empty/],
  ['| d6 | Terrain |\n|---|---|\n| 1 | Forest |\n| 2 | Hills |', /random tables/],
  ['Terrain\n01-40 Forest\n41-70 Hills\n71-00 Swamp', /random tables/],
  ['{"rects": [], "doors": []}', /dungeon map/],
  ['\tF\tF\tDL\tF\n\tF\tF\t\tF', /dungeon map/],
  ['{"format": 1, "seed": "x", "hexes": {}, "entities": {}}', /is a campaign/],
  ['{"info": {"version": "1', /cut short/],
  ['\x89PNG\r\n\x1a\n', /picture/],
  ['PK\x03\x04', /Save the map as CSV/],
  ['<svg></svg>', /drawing/],
  ['\x1bN', /not text/],
  ['Dear Kim,\nWe meet in the forest, on Friday.\nBring dice.', /not a terrain map/],
  ['include https://example.org/my-map.txt', /include is never opened/],
  ['0101\n0102', /is blank/],
])('the wrong kind of file is named: %j', (text, message) => {
  expect(() => readTerrain(Buffer.from(text, 'latin1'), 'file')).toThrow(message);
});

test('a gzip that is cut short or unpacks past the limit is refused', () => {
  const whole = gzipSync('0101 forest\n0102 hills\n'.repeat(99));
  expect(() => readTerrain(whole.subarray(0, -12), 'map.gz')).toThrow(/map.gz: .*cut short/);
  const member = gzipSync(Buffer.alloc(2 ** 23, 'a'));
  expect(() => readTerrain(Buffer.concat(Array(40).fill(member)), 'map.gz')).toThrow(/at most 256 MB/);
});

/** Nothing when the bytes are refused politely or give a sound map. */
function faultIn(bytes) {
  try {
    const { map } = readTerrain(bytes, 'file');
    const { byNumber } = layOut(map.grid, map.hexes);
    Object.values(map.hexes).forEach((hex) => Hex.parse(hex));
    const touches = (hexes) =>
      hexes.slice(1).every((hex, i) => byNumber.get(hex).neighbours.includes(byNumber.get(hexes[i])));
    return map.lines.find(({ hexes }) => !touches(hexes)) ?? map.sites.find(({ hex }) => !byNumber.has(hex));
  } catch (error) {
    return error instanceof InputError ? undefined : error;
  }
}

test('arbitrary bytes give a sound map or a clear refusal', async () => {
  const gzipped = fc.uint8Array().map((bytes) => Buffer.from([0x1f, 0x8b, 8, 0, ...bytes]));
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), gzipped), (bytes) => {
      expect(faultIn(bytes)).toBeUndefined();
    }),
    { numRuns: 1000 },
  );
});

test('any jumble of the pieces of maps gives a sound map or a clear refusal', async () => {
  const pieces = [
    ...'0101 0102 0203 -0100 104.07 - , ; | " “ # 1 2 A forest sea keep river road sump hex terrain { <map'.split(' '),
    '\n',
    '\n',
    '\t',
    ' ',
    '\n0202 hill ',
    '\n0101-0304 river',
    '\noption horizontal\n',
    '```text-mapper\n',
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (jumble) => {
      expect(faultIn(Buffer.from(jumble.join('')))).toBeUndefined();
    }),
    { numRuns: 2000 },
  );
});
