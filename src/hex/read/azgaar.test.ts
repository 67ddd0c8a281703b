import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readTerrain } from './terrain-file.ts';

/** A world of square cells, 10 pixels and 10 miles on a side: sea, grass, forest, hills, a mountain and a lake. */
const PLAN = ['~~~~~~~~~~', '~ffffffhM~', '~ggggggh~~', '~ggLgggg~~', '~gggggg~~~', '~~~~~~~~~~'];
const KINDS = { '~': [5, 0], L: [19, 0], g: [22, 4], f: [30, 6], h: [55, 4], M: [80, 11] };
const squares = PLAN.flatMap((row, y) => row.split('').map((kind, x) => ({ kind, x: x * 10, y: y * 10 })));
const corners = ({ x, y }) => [
  [x, y],
  [x + 10, y],
  [x + 10, y + 10],
  [x, y + 10],
];

const full = (pack = {}, settings = {}) => ({
  info: { mapName: 'Orrow' },
  settings: { distanceUnit: 'mi', distanceScale: '1', populationRate: '1000', urbanization: 1, ...settings },
  pack: {
    cells: squares.map(({ kind, x, y }, i) => ({
      p: [x + 5, y + 5],
      v: [0, 1, 2, 3].map((corner) => i * 4 + corner),
      c: [i - 1, i + 1],
      h: KINDS[kind][0],
      biome: KINDS[kind][1],
      f: kind === 'L' ? 1 : 0,
    })),
    vertices: squares.flatMap(corners).map((p) => ({ p })),
    features: [0, { type: 'lake' }],
    ...pack,
  },
});
const geoJson = (shown) => ({
  type: 'FeatureCollection',
  features: squares.map((square) => ({
    geometry: { type: 'Polygon', coordinates: [corners(square).map(([x, y]) => [x, -y])] },
    properties: {
      height: shown(KINDS[square.kind][0]),
      biome: KINDS[square.kind][1],
      type: { '~': 'ocean', L: 'lake' }[square.kind] ?? 'island',
    },
  })),
});
const read = (json, options) => readTerrain(Buffer.from(JSON.stringify(json)), 'world.json', options);
const count = (map, terrain) => Object.values(map.hexes).filter((hex) => hex.terrain === terrain).length;

test('hexes of the size asked for cover the same ground as the cells', () => {
  const { map, warnings } = read(full(), { hexMiles: 2 });
  const squareMiles = (terrain) => count(map, terrain) * 2 * Math.sqrt(3);
  expect(map.name).toBe('Orrow');
  expect(squareMiles('forest') / 600).toBeCloseTo(1, 1);
  expect(squareMiles('plains') / 1800).toBeCloseTo(1, 1);
  expect(Object.values(map.hexes).some(({ cover }) => cover === 'lake')).toBe(true);
  expect(warnings).toEqual([]);
  expect(readTerrain(gzipSync(JSON.stringify(full())), 'world.gz', { hexMiles: 2 }).map).toEqual(map);
});

test('a size is met exactly, and a world too large for its hexes is refused or cut coarser', () => {
  expect(Object.keys(read(full(), { size: { columns: 12, rows: 8 } }).map.hexes)).toHaveLength(96);
  const vast = full({}, { distanceScale: 100 });
  expect(() => read(vast, { hexMiles: 6 })).toThrow(/limit of 40,000 hexes. Use --hex-miles 32 /);
  expect(Object.keys(read(vast, { hexMiles: 32 }).map.hexes).length).toBeLessThanOrEqual(40_000);
  expect(read(vast).warnings[0].message).toMatch(/each \d+ miles across/);
});

test('the largest burg of a hex is kept, on land', () => {
  const burg = (name, x, population, more) => ({ name, x, y: 25, cell: 21, population, ...more });
  const burgs = [{}, burg('Least', 10.1, 0.2), burg('Most', 10.2, 12.5), burg('Gone', 50, 9, { removed: true })];
  const { map, warnings } = read(full({ burgs }));
  expect(map.sites).toMatchObject([{ kind: 'city', name: 'Most', population: 12_500 }]);
  expect(map.hexes[map.sites[0].hex].terrain).toBe('plains');
  expect(warnings[0].message).toContain('leaves out 1');
});

test('rivers reach the water, and routes keep out of it', () => {
  const rivers = [{ name: 'Lode', cells: [17, 16, 25, 35, 45, 55, -1] }];
  const points = [
    [15, 35, 31],
    [75, 35, 37],
  ];
  const routes = [
    { group: 'roads', points },
    { group: 'searoutes', points },
  ];
  const { map } = read(full({ rivers, routes }));
  const wetness = ({ hexes }) => hexes.map((number) => (map.hexes[number].terrain === 'water' ? '~' : '.')).join('');
  expect(map.lines.map((line) => `${line.kind} ${wetness(line)}`).join()).toMatch(/^river \.+~,road \.+,road \.+$/);
  expect(map.lines[0].name).toBe('Lode');
});

test('the roads of an older export are joined from its marked cells', () => {
  const world = full();
  for (const id of [21, 22, 23, 24]) world.pack.cells[id].road = 1;
  expect(read(world).map.lines.map(({ kind }) => kind)).toEqual(['trail']);
});

test.each([
  ['metres', (h) => (h - 18) ** 2],
  ['feet', (h) => Math.round((h - 18) ** 1.8 * 3.281)],
])('GeoJSON with heights in %s gives the same hexes as the full export', (_, shown) => {
  const size = { columns: 20, rows: 12 };
  const { map, warnings } = read(geoJson(shown), { size });
  expect(map.hexes).toEqual(read(full(), { size }).map.hexes);
  expect(count(map, 'mountains')).toBeGreaterThan(0);
  expect(warnings).toEqual([]);
});

test('heights in no known unit go by rank, with a warning', () => {
  const { map, warnings } = read(geoJson((h) => h + 0.5));
  expect(count(map, 'mountains')).toBeGreaterThan(0);
  expect(warnings[0].message).toContain('unit of height');
});

test('exports without cells say which export to make', () => {
  expect(() => read({ info: {}, pack: { burgs: [] } })).toThrow(/Export the Full JSON/);
  expect(() => read({ type: 'FeatureCollection', features: [null] })).toThrow(/export the cells as GeoJSON/);
});
