import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { campaignFaults } from '../../scripts/checks/campaign.ts';
import { misfits } from '../../scripts/checks/odds.ts';
import { stockPaperMap } from '../region/lone-dungeon.ts';
import { apportion, sharesOf } from './quotas.ts';

const all = (campaign, kind) => Object.values(campaign.entities).filter((entity) => entity.kind === kind);
const stock = (options) => all(stockPaperMap({ seed: 'x', ...options }), 'area');
const tally = (areas) =>
  ['monster', 'trap', 'special', 'empty'].map((kind) => areas.filter(({ contents }) => contents === kind).length);
const hoards = (areas) => areas.filter(({ treasureGp }) => treasureGp > 0);
const gold = (areas) => areas.reduce((sum, { treasureGp }) => sum + treasureGp, 0);

test("six characters of level 3 and 30 areas give the source's ten hoards, the largest deepest", () => {
  const areas = stock({ areas: 30, party: 6, level: 3 });
  expect(hoards(areas).map(({ treasureGp }) => treasureGp)).toEqual([
    86, 86, 174, 347, 694, 1388, 2775, 5550, 11_100, 22_200,
  ]);
  expect(tally(areas)).toEqual([10, 5, 5, 10]);
  expect(tally(hoards(areas))).toEqual([5, 2, 1, 2]);
  expect(areas.at(-1)).toMatchObject({ boss: true, treasureGp: 22_200 });
});

test("the law of averages gives the source's example for 36 areas", () => {
  const areas = stock({ areas: 36, stocking: 'averages' });
  expect(tally(areas)).toEqual([12, 6, 6, 12]);
  expect(tally(hoards(areas))).toEqual([6, 2, 1, 2]);
});

test('thirds meets its quotas and its budget at every size, party and level', () => {
  const each = [1850, 3700, 7400, 14_800, 30_000, 60_000, 115_000, 230_000, 270_000];
  for (let size = 1; size <= 36; size++) {
    const [party, level] = [(size % 30) + 1, (size % 14) + 1];
    const areas = stock({ areas: size, party, level, seed: `quota ${size}` });
    expect(gold(areas)).toBe((party * each[Math.min(level, 9) - 1]) / (size < 24 ? 2 : 1));
    expect(hoards(areas)).toHaveLength(Math.max(1, Math.round(size / 3)));
    tally(areas).forEach((count, i) => expect(Math.abs(count - size / [3, 6, 6, 3][i])).toBeLessThan(1));
  }
});

test('past 36 areas each part has a full budget for a level more', () => {
  const areas = stock({ areas: 75, party: 1, level: 1 });
  expect([0, 25, 50].map((start) => gold(areas.slice(start, start + 25)))).toEqual([1850, 3700, 7400]);
});

test('the step budget is the XP between levels', () => {
  expect(gold(stock({ areas: 24, party: 2, level: 5, budget: 'step' }))).toBe(30_400);
});

test.each([
  ['dice', { monster: 100 / 3, trap: 100 / 6, special: 100 / 6, empty: 100 / 3 }, [3, 2, 1, 1]],
  ['rooms', { monster: 25, trap: 12.5, special: 12.5, empty: 50 }, [3, 2, 2, 1]],
])('the %s method matches its odds', (stocking, odds, inSix) => {
  const areas = Array.from({ length: 4 }, (_, i) => stock({ areas: 1000, stocking, seed: `odds ${i}` })).flat();
  expect(
    misfits(
      areas.map(({ contents }) => contents),
      odds,
    ),
  ).toEqual([]);
  Object.keys(odds).forEach((kind, i) => {
    const rich = areas.filter(({ contents }) => contents === kind).map(({ treasureGp }) => treasureGp > 0);
    expect(misfits(rich, { true: (inSix[i] * 100) / 6, false: 100 - (inSix[i] * 100) / 6 })).toEqual([]);
  });
});

test('every method itemises its hoards to the coin, with one boss', async () => {
  const options = fc.record({
    seed: fc.string(),
    areas: fc.integer({ min: 1, max: 45 }),
    party: fc.integer({ min: 1, max: 30 }),
    level: fc.integer({ min: 1, max: 14 }),
    stocking: fc.constantFrom('thirds', 'averages', 'dice', 'rooms'),
  });
  await fc.assert(
    fc.property(options, (chosen) => {
      expect(campaignFaults(stockPaperMap(chosen))).toEqual([]);
    }),
  );
});

test('what the referee places counts against the quotas, and keeps its room numbers', () => {
  const placed = new Map([
    [17, { contents: 'monster', text: 'Ogre king' }],
    [4, { contents: 'trap', text: 'A <pit> {of} doom' }],
  ]);
  const campaign = stockPaperMap({
    seed: 'x',
    areas: 30,
    party: 6,
    level: 3,
    order: [1, 4, 2],
    placed,
    greatHoard: 17,
  });
  const areas = all(campaign, 'area');
  const lair = areas.find(({ number }) => number === 17);
  const band = all(campaign, 'monsters').find(({ parent }) => parent === lair.id);
  expect(areas.slice(0, 5).map(({ number }) => number)).toEqual([1, 4, 2, 3, 5]);
  expect(tally(areas)).toEqual([10, 5, 5, 10]);
  expect(hoards(areas)).toHaveLength(10);
  expect(lair).toMatchObject({ boss: true, treasureGp: 22_200 });
  expect(campaign.entities[band.creature].name).toBe('Ogre king');
  expect(areas[1].feature).toEqual(['A <pit> {of} doom']);
});

test.each([
  [{ areas: 1001 }, /at most 1,000 areas/],
  [{ areas: 0 }, /whole number/],
  [{ areas: 6, party: 31 }, /at most 30/],
  [{ areas: 6, level: 15 }, /from 1 to 14/],
  [{ order: [1, 2, 1] }, /room 1 twice/],
  [{ areas: 3, order: [7] }, /does not fit/],
  [{ areas: 3, greatHoard: 9 }, /no area 9/],
])('%j is refused', (options, message) => {
  expect(() => stock(options)).toThrow(message);
});

test('shares add up, descend and are never under the least', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 925, max: 8_100_000 }), fc.integer({ min: 1, max: 36 }), (budget, count) => {
      const shares = sharesOf(budget, count, 10);
      expect(shares.reduce((sum, share) => sum + share)).toBe(budget);
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
      expect(shares.at(-1)).toBeGreaterThanOrEqual(10);
    }),
  );
});

test('largest remainders break ties in order, and pass over what is full', () => {
  expect(apportion(10, [3, 1, 1, 1])).toEqual([5, 2, 2, 1]);
  expect(apportion(3, [2, 1, 1, 2])).toEqual([1, 1, 0, 1]);
  expect(apportion(6, [3, 1, 1, 1], [1, 9, 9, 9])).toEqual([1, 2, 2, 1]);
});
