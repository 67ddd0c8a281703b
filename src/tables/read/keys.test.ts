import { expect, test } from 'vitest';
import { inferDice } from './die.ts';
import { parseKey, undated } from './keys.ts';

const ends = (key) => parseKey(key)?.flatMap(({ min, max }) => [min, max]);

test.each([
  ['01-04', [1, 4]],
  ['97-00', [97, 100]],
  ['00', [100, 100]],
  ['991–000', [991, 1000]],
  ['00-09', [1, 9, 100, 100]],
  ['01 - 05', [1, 5]],
  ['19+', [19, null]],
  ['3-6+', [3, null]],
  ['13 or more', [13, null]],
  ['>=4', [4, null]],
  ['1 or less', [null, 1]],
  ['2-', [null, 2]],
  ['<3', [null, 2]],
  ['−3 to -1', [-3, -1]],
  ['**7**', [7, 7]],
  ['7.', [7, 7]],
  ['1,3,5', [1, 1, 3, 3, 5, 5]],
  ['1,000-1,999', [1000, 1999]],
])('the key %s is read', (key, expected) => {
  expect(ends(key)).toEqual(expected);
});

test.each(['1,000 Credits', '2d6', '25%', '1/2', '0.5', '9th', '-', ''])('"%s" is not a key', (text) => {
  expect(parseKey(text)).toBeUndefined();
});

test('a range that a spreadsheet made into a date is recovered', () => {
  expect(['3-Jan', 'Jan-03', '1/3/2027', '3-Foo'].map(undated)).toEqual(['1-3', '1-3', '1-3', undefined]);
});

test.each([
  ['1-3 4-6', '1d6'],
  ['2 3-11 12', '2d6'],
  ['2- 3-11 12+', '2d6'],
  ['3-8 9-12 13-18', '3d6'],
  ['11-36 41-66', 'd66'],
  ['1-30 31-66', '1d066'],
  ['0 1-4', '1d5-1'],
])('the keys %s call for %s', (keys, dice) => {
  expect(inferDice(keys.split(' ').flatMap(parseKey))).toBe(dice);
});
