import { expect, test } from 'vitest';
import { readTerrain } from './terrain-file.ts';

const read = (text, words = {}) =>
  readTerrain(new TextEncoder().encode(text), 'map.csv', { words: new Map(Object.entries(words)) });
const summary = (text, words) =>
  Object.entries(read(text, words).map.hexes)
    .map(([number, { terrain, label }]) => [number, terrain, label].join(' ').trim())
    .sort();

const SAME = ['0101 forest', '0102 water', '0201 hills Ash, the Elder', '0301 swamp', '0302 plains'];

test.each([
  ['commas', 'forest,"hills ""Ash, the Elder""",swamp\nsea,,plains'],
  ['a comma in an unquoted name', 'forest, hills "Ash, the Elder", swamp\nsea, , plains\n'],
  ['semicolons', 'sep=;\r\nWoods;Hills "Ash, the Elder";Bog\r\nSea;;Open\r\n;;\r\n'],
  ['tabs under a title', 'The Great Forest\n\nforest\thills "Ash, the Elder"\tswamp\nsea\t\tplains'],
  ['a padded title and a footer', 'My map,,\nforest,hills "Ash, the Elder",swamp\nsea,,plains\n,,\nDrawn by Kim,,'],
  ['numbered headers', 'Map,,,\n,1,2,3\n1,forest,hills "Ash, the Elder",swamp\n2,sea,,plains'],
  ['headers with no corner', '1,2,3\n1,forest,hills "Ash, the Elder",swamp\n2,sea,,plains'],
  ['lettered headers', 'A,B,C\nforest,hills "Ash, the Elder",swamp\nsea,,plains'],
  ['row numbers alone', '1,forest,hills "Ash, the Elder",swamp\n2,sea,,plains'],
  ['a margin', ',,,\n,forest,hills "Ash, the Elder",swamp\n,sea,,plains'],
  [
    'Markdown',
    '| | A | B | C |\n|---|---|---|---|\n| 1 | **forest** | hills "Ash, the Elder" | swamp |\n| 2 | sea | | plains |',
  ],
  ['spaces', 'forest  hills "Ash, the Elder"  swamp\nsea  -  plains'],
  ['a list', 'Hex,Terrain,Name\n101,forest,\n0102,sea,\n201,hills,"Ash, the Elder"\n0301,swamp,\n0302,plains,'],
  [
    'a list with tabs',
    'name\thex\tterrain\n\t0101\tforest\n\t0102\tsea\nAsh, the Elder\t0201\thills\n\t0301\tswamp\n\t0302\tplains',
  ],
  ['a list with no header', '0101;forest\n0102;sea\n0201;hills;Ash, the Elder\n0301;swamp\n0302;plains'],
  [
    'a list by column and row',
    'x,y,terrain,label\n1,1,forest\n1,2,sea\n2,1,hills,"Ash, the Elder"\n3,1,swamp\n3,2,plains',
  ],
])('a map written with %s is the same map', (_, text) => {
  expect(summary(text)).toEqual(SAME);
});

test('headers give the hexes their numbers', () => {
  expect(summary(',99,100\n0,forest,hills')).toEqual(['100.00 hills', '9900 forest']);
});

test('a single row or column is a map', () => {
  expect(summary('forest,hills')).toEqual(['0101 forest', '0201 hills']);
  expect(summary('dense forest\nhills')).toEqual(['0101 forest', '0102 hills']);
});

test("the referee's own codes are asked for, and then used", () => {
  const text = 'F,F,M\nF,M,M';
  expect(() => read(text)).toThrow(/"f" \(3 hexes, first on line 1\), "m"/);
  expect(summary(text, { f: 'forest', m: 'mountains' })).toContain('0302 mountains');
});

test('a list keeps sites and notes, and names the columns that it does not read', () => {
  const { map, warnings } = read('hex,terrain,site,name,notes,ruler\n0101,moor,village,Tarn End,"Wet,\nand cold",Ida');
  expect(map.sites).toEqual([{ hex: '0101', kind: 'village', name: 'Tarn End' }]);
  expect(map.hexes['0101']).toMatchObject({ cover: 'scrub', notes: ['Wet,\nand cold'] });
  expect(warnings[0].message).toContain('"ruler"');
});

test.each([
  ['hex,terrain\n0101,forest\n0101,hills', /map.csv:3: Hex 0101 is also on line 2/],
  ['hex,terrain\n0101,forest\nnorth,hills', /map.csv:3: "north" is not a hex number/],
  ['1,2\nforest,hills\nforest,hills,swamp', /map.csv:3: "swamp" is under no column/],
  ['1,forest,hills\n1,forest,hills', /map.csv:2: Two cells are both hex 0101/],
  ['forest,hills\nforest,"hills\nforest,hills', /map.csv:2: A quotation mark/],
])('a doubtful sheet is refused at its line: %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
