import { expect, test } from 'vitest';
import { Lookup } from '../campaign/lookup.ts';
import { readTerrain } from '../hex/read/terrain-file.ts';
import { generateRegion } from '../region/region.ts';
import { daysText, Travel } from './route.ts';

const SPEEDS = { plains: 1, mountains: 0.5 };
const travel = Object.entries(SPEEDS).map(([terrain, speed]) => ({ terrain, speed }));

/** One column of hexes from north to south, with whatever else is given. */
function journey(words, entities, to = `010${words.length}`, from = '0101') {
  const { hexes, grid } = readTerrain(Buffer.from(words.map((word, i) => `010${i + 1} ${word}`).join('\n')), 'map').map;
  const lookup = new Lookup({ grid, hexes, entities: Object.fromEntries(entities.map((entity, i) => [i, entity])) });
  const cell = (hex) => lookup.atlas.byNumber.get(hex);
  return new Travel(lookup, { hexMiles: 6, milesPerDay: 24, fordDays: 0.5, travel }).route(cell(from), cell(to));
}
const path = (speed, more) => ({ kind: 'path', id: 'way', hexes: ['0101', '0102', '0103'], speed, ...more });

test("a hex is crossed at the better of the path's rate and the terrain's", () => {
  const pass = ['grass', 'mountain', 'grass'];
  expect(journey(pass, [])).toMatchObject({ days: 0.75, miles: 12, tollSp: 0 });
  expect(journey(pass, [path(1.5)]).days).toBeCloseTo(1 / 3);
  expect(journey(pass, [path(2 / 3)]).days).toBeCloseTo(0.25 + 0.375);
  expect(journey(pass, [path(1.5, { hidden: true })]).days).toBe(0.75);
});

test('tolls and unbridged crossings on the way are counted once', () => {
  const toll = { kind: 'obstacle', hex: '0102', tollSp: 3 };
  const canyon = { kind: 'crossing', hex: '0102', path: 'way', delayDays: 1 };
  const route = journey(['grass', 'grass', 'grass'], [path(1), toll, canyon]);
  expect(route).toMatchObject({ days: 1.5, tollSp: 3 });
  expect(route.legs.flatMap(({ crossings }) => crossings)).toEqual([canyon]);
});

test('a river takes half a day to ford away from any path', () => {
  const river = { kind: 'river', hexes: ['0102'], before: 1, beyond: 4 };
  expect(journey(['grass', 'grass', 'grass'], [river]).days).toBe(1);
});

test('a crossing in the first or last hex is charged in full, and only if it is passed', () => {
  const flat = ['grass', 'grass', 'grass'];
  const canyon = (hex) => ({ kind: 'crossing', hex, path: 'way', delayDays: 1 });
  expect(journey(flat, [path(1), canyon('0101')]).days).toBe(1.5);
  expect(journey(flat, [path(1), canyon('0103')]).days).toBe(1.5);
  const short = journey(flat, [path(1), canyon('0102')], '0102');
  expect([short.days, short.legs[0].crossings]).toEqual([0.25, []]);
});

test('a place on a river stands on one bank, so only one of the ways to it crosses', () => {
  const flat = ['grass', 'grass', 'grass'];
  const river = { kind: 'river', hexes: ['0102'], before: 1, beyond: 4 };
  const land = [path(1), river, { kind: 'crossing', hex: '0102', path: 'way', river: 'keer', delayDays: 0.5 }];
  const halves = [journey(flat, land, '0102'), journey(flat, land, '0103', '0102')];
  expect(halves.map(({ days, legs }) => [days, legs[0].crossings.length]).sort(([a], [b]) => a - b)).toEqual([
    [0.25, 0],
    [0.75, 1],
  ]);
  expect(journey(flat, land).days).toBe(1);
});

test('a river that the way only passes by is neither charged nor listed', () => {
  const bend = { kind: 'river', hexes: ['0102'], before: 1, beyond: 2 };
  const ferry = { kind: 'crossing', hex: '0102', path: 'other', river: 'keer', delayDays: 0.5 };
  for (const land of [[bend], [bend, ferry, path(1)]]) {
    const { days, legs } = journey(['grass', 'grass', 'grass'], land);
    expect([days, legs.flatMap(({ crossings, fords }) => [...crossings, ...fords])]).toEqual([0.5, []]);
  }
});

test('following a river is no way to get over it', () => {
  const river = { kind: 'river', hexes: ['0102', '0103'], before: 4, beyond: 2 };
  expect(journey(['grass', 'grass', 'grass', 'grass'], [river]).days).toBe(1.25);
});

test('a place on a riverside road is on the same bank as the road', () => {
  const flat = ['grass', 'grass', 'grass', 'grass'];
  for (const before of [1, 5]) {
    const river = { kind: 'river', hexes: ['0102', '0103', '0104'], before, beyond: 3 };
    const road = path(1, { hexes: ['0101', '0102', '0103', '0104'] });
    expect(journey(flat, [river, road], '0103').days).toBe(0.5);
  }
});

test('there is no way over open water', () => {
  expect(journey(['grass', 'water', 'grass'], [])).toBeUndefined();
});

test('routes in a region take as long either way, and no detour is quicker', () => {
  const lookup = new Lookup(generateRegion({ seed: 'route', country: 'inland', layers: ['roads'] }));
  const roads = new Travel(lookup, lookup.root);
  const places = lookup
    .all('settlement')
    .slice(0, 8)
    .map(({ hex }) => lookup.atlas.byNumber.get(hex));
  const days = places.map((from) => places.map((to) => roads.route(from, to).days));
  days.forEach((row, a) =>
    row.forEach((direct, b) => {
      expect(direct).toBeCloseTo(days[b][a]);
      expect(Math.min(...row.map((first, via) => first + days[via][b]))).toBeCloseTo(direct);
    }),
  );
});

test('days read to the nearest quarter', () => {
  expect([0, 0.05, 0.5, 1, 2.7].map(daysText)).toEqual(['0', '¼', '½', '1', '2¾']);
});
