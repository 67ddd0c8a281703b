import { expect, test } from 'vitest';
import { grouped, listed, ordinal, plural, withArticle } from './english.ts';

test.each([
  ['dire wolf', 'dire wolves'],
  ['man-at-arms', 'men-at-arms'],
  ['washer at the ford', 'washers at the ford'],
  ['signet ring with the arms filed off', 'signet rings with the arms filed off'],
  ['locket holding a portrait', 'lockets holding a portrait'],
  ['coronet made to fit a hound', 'coronets made to fit a hound'],
  ['shaman', 'shamans'],
])('the plural of %s is %s', (one, many) => {
  expect(plural(one)).toBe(many);
});

test('the article goes by sound', () => {
  const phrases = ['an owl', 'a unicorn', 'an hour', 'a one-eyed dog', 'an 8-foot pole', 'an unmarked grave', 'a ewer'];
  expect(phrases.map((phrase) => withArticle(phrase.replace(/^\w+ /, '')))).toEqual(phrases);
});

test('numbers and lists read as English', () => {
  expect([grouped(1_234_567), grouped(999), ordinal(11), ordinal(22)]).toEqual(['1,234,567', '999', '11th', '22nd']);
  expect(listed(['a', 'b', 'c']).join('')).toBe('a, b and c');
});
