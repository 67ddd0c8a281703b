import { readTerrain } from '../../src/hex/read/terrain-file.ts';
import type { TerrainMap } from '../../src/hex/model.ts';
import { decodeText } from '../../src/input/decode.ts';
import { generateTerrain } from '../../src/wilderness/terrain/generate.ts';
import { race } from '../measure.ts';

const generate = (columns: number, rows: number): TerrainMap =>
  generateTerrain('bench', { columns, rows, country: 'coast', hexMiles: 6 });

function asTextMapper({ hexes, lines }: TerrainMap): Uint8Array {
  const statements = [
    ...Object.entries(hexes).map(([number, { terrain, cover = '' }]) => `${number} ${terrain} ${cover}`),
    ...lines.map((line) => `${line.hexes.join('-')} ${line.kind}`),
  ];
  return new TextEncoder().encode(statements.join('\n'));
}

const [small, large] = [asTextMapper(generate(31, 31)), asTextMapper(generate(98, 98))];

race({
  name: 'Generating terrain: ten times the hexes may cost at most 12x',
  runners: { '31x31': () => generate(31, 31), '98x98': () => generate(98, 98) },
});
race({
  name: 'Generating the usual map and the largest',
  runners: { '24x16': () => generate(24, 16), '200x200': () => generate(200, 200) },
});
race({
  name: 'Reading a Text Mapper map: ten times the hexes may cost at most 12x',
  runners: {
    '31x31': () => readTerrain(small, 'small.txt'),
    '98x98': () => readTerrain(large, 'large.txt'),
    '98x98, only its bytes to text': () => decodeText(large),
  },
});
