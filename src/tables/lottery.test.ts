import { expect, test } from 'vitest';
import { Lottery } from './lottery.ts';

const lottery = (dice, ...spans) =>
  new Lottery({ name: 'Test', dice, columns: [''], rows: spans.map(([min, max]) => ({ min, max, cells: [''] })) });
const rowsFrom = (table, low, high) => Array.from({ length: high - low + 1 }, (_, i) => table.rowAt(low + i)).join('');

test('a total past either end takes the end row', () => {
  expect(rowsFrom(lottery('d4', [1, 2], [3, 4]), -1, 6)).toBe('00001111');
  expect(rowsFrom(lottery('d4', [null, 1], [2, 2], [3, null]), -1, 5)).toBe('0001222');
});

test('a total in a gap takes the nearer row, and the lower when they are as near', () => {
  expect(rowsFrom(lottery('d8', [1, 1], [5, 5], [8, 8]), 1, 8)).toBe('00011122');
});

test('where rows overlap the one that starts first wins, in whatever order they are written', () => {
  expect(rowsFrom(lottery('d6', [3, 6], [1, 4], [2, 2]), 1, 6)).toBe('111100');
});

test('small and large totals are found alike, time after time', () => {
  const table = lottery('d1000', [1, 99], [100, 101], [102, 1000]);
  expect([rowsFrom(table, 98, 103), rowsFrom(table, 98, 103)]).toEqual(['001122', '001122']);
});

test('outcomes have the modifier in their totals, and leave out rows that are not allowed', () => {
  const table = lottery('2d2', [2, 3], [4, 4]);
  expect(table.outcomes({ dice: table.dice, modifier: 1, allowed: (row) => row === 1 })).toEqual([
    { total: 4, row: 1, ways: 2n },
    { total: 5, row: 1, ways: 1n },
  ]);
});

test('a table with no rows is refused by name', () => {
  expect(() => lottery('d6')).toThrow('"Test" has no rows');
});
