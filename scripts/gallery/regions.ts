import { readFileSync } from 'node:fs';
import { Lookup } from '../../src/campaign/lookup.ts';
import { readTerrain } from '../../src/hex/read/terrain-file.ts';
import { drawRegion } from '../../src/maps/hex/draw.ts';
import { generateRegion } from '../../src/region/region.ts';
import { COUNTRIES } from '../../src/wilderness/terrain/countries.ts';
import type { Exhibits } from '../gallery.ts';

const EXAMPLE = new URL('../../examples/greywater-march.txt', import.meta.url);

const VIEWS = [
  ['in colour', {}],
  ['with fealty', { fealty: true }],
  ['in ink', { style: 'ink' }],
  ['in ink, with fealty', { style: 'ink', fealty: true }],
  ['as an overlay', { style: 'overlay' }],
] as const;

export const exhibits: Exhibits = function* (seed, prefix) {
  const { map: terrain } = readTerrain(readFileSync(EXAMPLE), 'greywater-march.txt');
  const example = new Lookup(generateRegion({ seed, terrain }));
  for (const [view, options] of VIEWS) {
    yield { caption: `The example map, ${view}`, picture: drawRegion(example, { ...options, prefix: prefix() }) };
  }

  for (const country of COUNTRIES) {
    for (const size of [
      { columns: 24, rows: 16 },
      { columns: 12, rows: 8 },
    ]) {
      const ownSeed = `${seed}-${country}-${size.columns}`;
      const region = new Lookup(generateRegion({ seed: ownSeed, country, size }));
      const caption = `${country}, ${size.columns}x${size.rows}, seed ${ownSeed}`;
      yield { caption, picture: drawRegion(region, { prefix: prefix() }) };
    }
  }
};
