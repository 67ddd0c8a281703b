import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { layOut } from '../atlas.ts';
import { hexNumber } from '../numbering.ts';
import { readTerrain } from './terrain-file.ts';

const read = (text, words = {}) =>
  readTerrain(new TextEncoder().encode(text), 'map.txt', { words: new Map(Object.entries(words)) });
const ground = (words) => {
  const { terrain, cover } = read(`0101 ${words}`).map.hexes['0101'];
  return cover ? `${terrain}, ${cover}` : terrain;
};
const block = (columns, rows, wordAt = () => 'grass') =>
  Array.from({ length: columns * rows }, (_, i) => {
    const place = { column: Math.floor(i / rows) + 1, row: (i % rows) + 1 };
    return `${hexNumber(place)} ${wordAt(place)}\n`;
  }).join('');

test('the example map is read without a warning, and its rivers join', () => {
  const { map, warnings } = read(readFileSync('examples/greywater-march.txt', 'utf8'));
  expect(warnings).toEqual([]);
  expect(Object.keys(map.hexes)).toHaveLength(18 * 12);
  expect(map.sites).toContainEqual({ hex: '0804', kind: 'castle', name: 'Harrow Keep' });
  const [greywater, beck] = map.lines;
  expect(map.hexes[greywater.hexes.at(-1)].terrain).toBe('water');
  expect(greywater.hexes).toContain(beck.hexes.at(-1));
});

test('hexes keep their numbers as written', () => {
  const { hexes } = read('0000 hill\n-0103 hill\n02-01 hill\n104.07 hill\n-03.-12 hill').map;
  expect(Object.entries(hexes).map(([number, { column, row }]) => [number, column, row])).toEqual([
    ['0000', 0, 0],
    ['-0103', -1, 3],
    ['02-01', 2, -1],
    ['104.07', 104, 7],
    ['-03.-12', -3, -12],
  ]);
});

test.each([
  ['light-grey forest-hill', 'hills, broadleaf'],
  ['white mountains cliff3', 'mountains, snow'],
  ['light-green fir-forest', 'forest, conifer'],
  ['grey swamp2 dry', 'swamp'],
  ['dead_forest_hill', 'hills, broadleaf'],
  ['dust town', 'desert'],
  ['ocean mountain', 'mountains'],
  ['coast', 'water, shallows'],
  ['Marshes', 'swamp'],
  ['grass # once a forest', 'plains'],
])('the words "%s" mean %s', (words, expected) => {
  expect(ground(words)).toBe(expected);
});

test('the first plain label names the hex and its site, over several lines', () => {
  const { map } = read('0407 hill "beware" 12 rotate(30) keep “Owl #1 Hold” 24\n0407 cave note="bats"');
  expect(map.hexes['0407']).toMatchObject({ label: 'Owl #1 Hold', notes: ['beware', 'bats'], words: 'hill keep cave' });
  expect(map.sites).toEqual([
    { hex: '0407', kind: 'castle', name: 'Owl #1 Hold' },
    { hex: '0407', kind: 'cave' },
  ]);
  expect(read('0101 hill "first" name="Tor"').map.hexes['0101'].label).toBe('Tor');
});

test('a hex with only a site borrows the land around it, and a bare number stays outside', () => {
  const { map, warnings } = read('0101 swamp\n0102 water\n0103\n0201 ruined-castle\n0202 water\n0301 swamp\n0302 hill');
  expect(map.hexes['0201'].terrain).toBe('swamp');
  expect(map.hexes['0103']).toBeUndefined();
  expect(map.sites[0].kind).toBe('ruined castle');
  expect(warnings).toMatchObject([{ file: 'map.txt', line: 4, message: expect.stringContaining('0201') }]);
});

test('unknown terrain is refused with counts, lines and the mend', () => {
  const text = '0101 hill\n0102 sump\n0103 sump\n0104 gloom village';
  expect(() => read(text)).toThrow(/map.txt:2: .*"sump" \(2 hexes, first on line 2\), "gloom".*--word sump=swamp/);
  const { map, warnings } = read(text, { sump: 'swamp', gloom: 'fir forest' });
  expect(Object.values(map.hexes).map(({ terrain }) => terrain)).toEqual(['hills', 'swamp', 'swamp', 'forest']);
  expect(warnings).toEqual([]);
  expect(() => read(text, { sump: 'swmap' })).toThrow(/cannot stand for "swmap".*Did you mean "swamp"/);
});

test('unknown decoration gives one warning, until it is ignored', () => {
  const text = '0101 hill skull\n0102 forest skull constructor';
  expect(read(text).warnings).toMatchObject([{ message: expect.stringMatching(/"skull" \(2 hexes.*"constructor"/) }]);
  expect(read(text, { skull: 'ignore', constructor: 'tower' }).warnings).toEqual([]);
});

test('gaps in a path are filled by plain column and row numbers', () => {
  expect(read(`${block(6, 4)}0101-0304-0604 trail "Salt Way" left 40%`).map.lines).toEqual([
    { kind: 'trail', name: 'Salt Way', hexes: ['0101', '0102', '0202', '0303', '0304', '0404', '0504', '0604'] },
  ]);
});

test('a path is split where it leaves the map', () => {
  expect(read('0101 hill\n0102 hill\n0104 hill\n01-01-01.05 road').map.lines).toEqual([
    { kind: 'road', hexes: ['0101', '0102'], before: 0, beyond: 3 },
    { kind: 'road', hexes: ['0104'], before: 0, beyond: 3 },
  ]);
});

test.each(['', 'option horizontal', 'option swap-even-odd', 'option horizontal\noption swap-even-odd'])(
  'each hex of a path touches the next with "%s"',
  (options) => {
    const { map } = read(`${options}\n${block(7, 7)}0202-0606-0602-0205 road`);
    expect(map.grid).toEqual({
      top: options.includes('horizontal') ? 'pointy' : 'flat',
      shifted: options.includes('swap') ? 'odd' : 'even',
    });
    const { byNumber } = layOut(map.grid, map.hexes);
    const cells = map.lines[0].hexes.map((number) => byNumber.get(number));
    expect(cells.slice(1).every((cell, i) => cell.neighbours.includes(cells[i]))).toBe(true);
  },
);

test('rivers drawn from their mouths are turned downstream', () => {
  const land = block(7, 7, ({ row }) => (row === 7 ? 'ocean' : row === 2 ? 'mountain' : 'grass'));
  const { lines } = read(`${land}0407-0402 river\n0404-0202 river\n0600-0602 river`).map;
  expect(lines.map(({ hexes, beyond }) => [hexes[0], hexes.at(-1), beyond])).toEqual([
    ['0402', '0407', undefined],
    ['0202', '0404', undefined],
    ['0602', '0601', 0],
  ]);
});

test('a map is the same indented, in capitals, in UTF-16 or in a note', () => {
  const clean = '0101 forest "Forêt d’Été"\n0102 hill\n0101-0102 road';
  const terrainOf = ({ map }) => [Object.values(map.hexes).map(({ terrain, label }) => [terrain, label]), map.lines];
  const expected = terrainOf(read(clean));
  expect(terrainOf(read('  0101 FOREST "Forêt d’Été"\r\n\t0102\tHill\r\n 0101 - 0102 Road'))).toEqual(expected);
  expect(terrainOf(read(`# Notes\n2024 was wet\n\`\`\`text-mapper\n${clean}\n\`\`\`\n1000 gold`))).toEqual(expected);
  expect(terrainOf(readTerrain(Buffer.from(`\ufeff${clean}`, 'utf16le'), 'map.txt'))).toEqual(expected);
});

test('levels, unknown includes, odd paths and mistyped numbers are warned of', () => {
  const { map, warnings } = read(
    '010100 hill\n010101 cave\n102 hill\n0101-0102 cliff\ninclude more.txt\ninclude default.txt',
  );
  expect(map).toMatchObject({ hexes: { '0101': { terrain: 'hills' } }, sites: [], lines: [] });
  expect(warnings.map(({ message }) => message).join('\n')).toMatch(
    /"more.txt"\).*\n.*2 levels.*\n.*"102 hill".*\n.*"cliff"/,
  );
});

test('a map past the limits is refused', () => {
  expect(() => read('0101 hill\n01.01-9999999.01 road')).toThrow(/map.txt:2: .*40,000 hexes apart/);
  expect(() => read('0101 hill\n01.9999999 hill')).toThrow(/map.txt:2: .*40,000 hexes apart/);
  expect(() => read(`0101 hill\n${'01.01-30000.01 road\n'.repeat(50)}`)).toThrow(/1,000,000 hexes/);
  expect(() => read(block(201, 200))).toThrow(/at most 40,000 hexes/);
});
