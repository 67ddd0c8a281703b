import { expect, test } from 'vitest';
import { builtInTables } from '../content/built-in.ts';
import { fractionText, probability } from '../dice/fraction.ts';
import { readTables } from '../tables/read/table-file.ts';
import { bossOdds } from './odds.ts';
import { themeTables } from './sections.ts';
import { themeNamed } from './theme.ts';

function oddsOf(encounters) {
  const tables = builtInTables(
    themeTables(readTables(`# T\n\n## Encounters\n\n${encounters}\n`, 't.md'), 't.md').tables,
  );
  return bossOdds(tables, themeNamed(tables, 'T'));
}

/** Tries every run of so many throws. */
function bruteForce(throws, bossAt, encounters) {
  let runs = [[]];
  for (let i = 0; i < encounters; i++) runs = runs.flatMap((run) => throws.map((shown) => [...run, shown]));
  const met = runs.filter((run) => run.some((shown, earlier) => shown + earlier >= bossAt));
  return fractionText({ ways: BigInt(met.length), outOf: BigInt(runs.length) });
}

test.each([
  ['d4', [1, 2, 3, 4], 7],
  ['d6', [1, 2, 3, 4, 5, 6], 5],
  ['2d2', [2, 3, 3, 4], 8],
])('the odds on %s are those of trying every run of throws', (dice, throws, bossAt) => {
  const odds = oddsOf(
    `| ${dice} | Creature |\n|---|---|\n| ${throws[0]}-${bossAt - 1} | goblin |\n| ${bossAt}+ | ogre |`,
  );
  expect(odds.map(fractionText)).toEqual(odds.map((_, i) => bruteForce(throws, bossAt, i + 1)));
  expect(odds.map(probability).indexOf(1)).toBe(odds.length - 1);
});

test('the default boss cannot come before the sixth encounter, or after the thirteenth', () => {
  const tables = builtInTables();
  const odds = bossOdds(tables, themeNamed(tables, 'Default')).map(fractionText);
  expect(odds.slice(4, 7)).toEqual(['0/1', '1/8', '11/32']);
  expect(odds).toHaveLength(13);
});

test('a lone encounter is the boss at once, and one out of all reach still has an end', () => {
  expect(oddsOf('- ogre').map(fractionText)).toEqual(['1/1']);
  expect(oddsOf('| d6 | Creature |\n|---|---|\n| 1-99999 | goblin |\n| 100000 | ogre |')).toHaveLength(1000);
});
