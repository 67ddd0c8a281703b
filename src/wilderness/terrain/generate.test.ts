import { expect, test } from 'vitest';
import { flood, isLand, layOut } from '../../hex/atlas.ts';
import { blowWind } from './climate.ts';
import { COUNTRIES } from './countries.ts';
import { drain, fillLakes } from './drainage.ts';
import { raiseLand } from './elevation.ts';
import { generateTerrain } from './generate.ts';
import { floodSea } from './sea.ts';
import { surveyOf } from './survey.ts';

const USUAL = { columns: 24, rows: 16, country: 'inland', hexMiles: 6 };
const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);
const generate = (seed, more) => {
  const map = generateTerrain(seed, { ...USUAL, ...more });
  return { map, ...layOut(map.grid, map.hexes) };
};
const share = (cells, ...terrains) => cells.filter(({ hex }) => terrains.includes(hex.terrain)).length / cells.length;

function riverFaults({ map, byNumber }) {
  const faults = [];
  const courses = map.lines.map(({ hexes }) => hexes.map((number) => byNumber.get(number)));
  const owned = courses.map((cells, i) =>
    (map.lines[i].beyond === undefined ? cells.slice(0, -1) : cells).filter(isLand),
  );
  if (new Set(owned.flat()).size !== owned.flat().length) faults.push('rivers share a stretch');
  courses.forEach((cells, i) => {
    const [last, { beyond }] = [cells.at(-1), map.lines[i]];
    const joins = owned.some((other, j) => j !== i && other.includes(last));
    if (beyond === undefined ? isLand(last) && !joins : last.neighbours[beyond]) faults.push('a river ends nowhere');
    if (!cells.slice(1, -1).every(isLand)) faults.push('a river crosses water');
    cells.slice(1).forEach((cell, j) => {
      if (!cell.neighbours.includes(cells[j])) faults.push('a river leaps');
      if (cell.hex.terrain === 'mountains' && cells[j].hex.terrain !== 'mountains') faults.push('a river climbs');
    });
  });
  return faults;
}

test('a seed always gives the same map, and another seed gives another', () => {
  expect(generateTerrain('a', USUAL)).toEqual(generateTerrain('a', USUAL));
  expect(generateTerrain('a', USUAL)).not.toEqual(generateTerrain('b', USUAL));
});

test('hexes are numbered column first, with dots past 99', () => {
  const { map } = generate('a', { columns: 104, rows: 7 });
  expect(map.grid).toEqual({ top: 'flat', shifted: 'even' });
  expect(Object.keys(map.hexes)).toHaveLength(104 * 7);
  expect(map.hexes['9901']).toMatchObject({ column: 99, row: 1 });
  expect(map.hexes['104.07']).toMatchObject({ column: 104, row: 7 });
});

test.each(COUNTRIES)(
  'in %s country of any shape there is land, and rivers join or reach water or the edge',
  (country) => {
    const shapes = [
      [1, 1],
      [1, 2],
      [1, 40],
      [40, 2],
      [3, 3],
      [5, 5],
      [12, 8],
      [24, 16],
    ];
    for (const [i, seed] of seeds(24).entries()) {
      for (const [columns, rows] of i < 2 ? [...shapes, [60, 50]] : shapes) {
        const region = generate(seed, { country, columns, rows, hexMiles: [6, 1, 24][i % 3] });
        expect(region.cells.some(isLand), `${seed} ${columns}x${rows}`).toBe(true);
        expect(riverFaults(region), `${seed} ${columns}x${rows}`).toEqual([]);
      }
    }
  },
);

test.each(['inland', 'coast'])(
  'the usual %s map has plenty of open land and forest, and some of most things',
  (country) => {
    for (const seed of seeds(40)) {
      const { cells, map } = generate(seed, { country });
      const land = cells.filter(isLand);
      expect(share(land, 'plains'), seed).toBeGreaterThan(0.22);
      expect(share(land, 'forest', 'jungle'), seed).toBeGreaterThan(0.2);
      for (const terrain of ['hills', 'mountains', 'swamp']) expect(share(land, terrain), seed).toBeGreaterThan(0.02);
      expect(map.lines.length, seed).toBeGreaterThan(1);
    }
  },
);

test('each kind of country lives up to its name', () => {
  for (const seed of seeds(15)) {
    const cellsOf = (country) => generate(seed, { country }).cells;
    expect(share(cellsOf('inland'), 'water')).toBeLessThan(0.05);
    expect(share(cellsOf('coast'), 'water')).toBeGreaterThan(0.15);
    expect(share(cellsOf('highlands'), 'hills', 'mountains')).toBeGreaterThan(0.45);
    expect(share(cellsOf('desert'), 'desert')).toBeGreaterThan(0.4);
    const land = cellsOf('islands').filter(isLand);
    expect(land.every(({ neighbours }) => !neighbours.includes(undefined))).toBe(true);
  }
});

test('mountains stand in ranges among foothills', () => {
  const { cells } = generate('a', { columns: 80, rows: 80 });
  const isHigh = ({ hex }) => hex.terrain === 'mountains';
  const peaks = cells.filter(isHigh);
  const feet = peaks.flatMap(({ neighbours }) => neighbours.filter((next) => next && !isHigh(next)));
  expect(share(feet, 'hills')).toBeGreaterThan(0.9);
  expect(peaks.filter((peak) => flood(peak, isHigh).length >= 20).length / peaks.length).toBeGreaterThan(0.7);
});

test('smaller hexes make the same woods span more of them', () => {
  const borders = (hexMiles) =>
    generate('a', { columns: 60, rows: 60, hexMiles }).cells.filter(
      ({ hex, neighbours }) => neighbours[3] && neighbours[3].hex.terrain !== hex.terrain,
    ).length;
  expect(borders(1)).toBeLessThan(borders(6) * 0.75);
});

test('water never runs uphill, and the lee of a range is drier than its windward side', () => {
  for (const seed of seeds(10)) {
    const survey = surveyOf(seed, { ...USUAL, columns: 40, rows: 30, country: 'coast' });
    floodSea(survey);
    const { relief, height } = raiseLand(survey);
    const { wind, rain } = blowWind(survey, relief);
    const rainOn = (side) => {
      const peaks = survey.atlas.cells.filter(({ hex }) => hex.terrain === 'mountains');
      const slopes = peaks.map(({ neighbours }) => neighbours[side]).filter((next) => next?.hex.terrain === 'hills');
      return slopes.reduce((sum, { index }) => sum + rain[index], 0) / slopes.length;
    };
    expect(rainOn((wind + 3) % 6)).toBeLessThan(rainOn(wind) * 0.8);
    fillLakes(survey, height);
    const { outflow, level } = drain(survey, height);
    expect(outflow.every((next, index) => !next || level[next.index] <= level[index])).toBe(true);
  }
});

test('impossible sizes are refused', () => {
  expect(() => generate('a', { columns: 201, rows: 200 })).toThrow(/40,000 hexes/);
  expect(() => generate('a', { columns: 0 })).toThrow(/cannot be 0x16/);
  expect(() => generate('a', { hexMiles: 0 })).toThrow(/0 miles/);
});
