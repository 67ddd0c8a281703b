import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../input/error.ts';
import { asDice, parseDice } from './dice.ts';
import { distribution } from './distribution.ts';
import { CERTAIN, both, either, fractionText, NEVER, probability } from './fraction.ts';
import { diceForRange } from './ranges.ts';
import { Stream } from './stream.ts';

const odds = (notation) => {
  const { ways, outOf } = distribution(parseDice(notation));
  return Object.fromEntries([...ways].map(([total, count]) => [total, fractionText({ ways: count, outOf })]));
};

/** Rolls the dice once for every sequence of numbers that a stream could give. */
function bruteForce(notation) {
  const totals = new Map();
  const script = [];
  do {
    let [at, chance] = [0, CERTAIN];
    const int = (low, high) => {
      script[at] ??= { value: low, high };
      chance = both(chance, { ways: 1n, outOf: BigInt(high - low + 1) });
      return script[at++].value;
    };
    const total = parseDice(notation).roll({ int });
    totals.set(total, either(totals.get(total) ?? NEVER, chance));
    while (script.length > 0 && ++script.at(-1).value > script.at(-1).high) script.pop();
  } while (script.length > 0);
  return Object.fromEntries([...totals].map(([total, chance]) => [total, fractionText(chance)]));
}

test.each([
  ['3D6', 3, 18],
  ['d%', 1, 100],
  ['d00', 1, 100],
  ['d66', 11, 66],
  ['d666', 111, 666],
  ['4dF', -4, 4],
  ['2D', 2, 12],
  ['1D6x1,000', 1000, 6000],
  ['2d6 × 10', 20, 120],
  ['(1d4+5)*100', 600, 900],
  ['4d6-L', 3, 18],
  ['4d6 drop lowest', 3, 18],
  ['5d6, keep the highest 2', 2, 12],
  ['1d6-1', 0, 5],
  ['d6/2', 0, 3],
  ['9th-12th', 9, 12],
  ['1-66', 1, 66],
])('%s runs from %i to %i', (notation, low, high) => {
  const totals = [...distribution(parseDice(notation)).ways.keys()];
  expect([totals[0], totals.at(-1)]).toEqual([low, high]);
  expect(parseDice(notation)).toMatchObject({ low, high });
});

test.each([
  [2, 12, '2d6'],
  [2, 5, '1d4+1'],
  [3, 6, '1d4+2'],
  [3, 12, '3d4'],
  [4, 14, '2d6+2'],
  [10, 14, '1d5+9'],
  [20, 80, '2d4x10'],
  [600, 900, '(1d4+5)x100'],
  [1000, 6000, '1d6x1000'],
])('the range %i-%i stands for %s', (low, high, dice) => {
  expect(diceForRange(low, high)).toBe(dice);
});

test('well-known odds come out exactly', () => {
  expect(odds('2d6')[7]).toBe('1/6');
  expect(odds('4d6kh3')[18]).toBe('7/432');
  expect(odds('2d20kl1')[1]).toBe('39/400');
  expect(odds('d6!')).toMatchObject({ 5: '1/6', 7: '1/36', 13: '1/216' });
  expect(odds('d6ro1')).toMatchObject({ 1: '1/36', 2: '7/36' });
  expect(Object.keys(odds('d66'))).toHaveLength(36);
});

test('counted odds agree with rolling every possible way', async () => {
  const pool = fc
    .tuple(
      fc.constantFrom('2d3', '3d4', '2d6', '3dF', '4d3'),
      fc.constantFrom('', '', 'r1', 'ro1', 'ro<1', 'r>=1'),
      fc.constantFrom('', '', 'kh1', 'kl2', 'dl1', 'dh1', 'dl2'),
    )
    .filter(([dice, reroll]) => dice.endsWith('F') === /[<>]/.test(reroll))
    .map((parts) => parts.join(''));
  const tail = fc.constantFrom('', '+2', 'x10', '/2', '-d3', '*d2');
  await fc.assert(
    fc.property(pool, tail, (a, b) => {
      expect(odds(a + b)).toEqual(bruteForce(a + b));
    }),
  );
  for (const notation of ['d4!', '2d3!kh1', '2d3!', 'd4r1!']) expect(odds(notation)).toEqual(bruteForce(notation));
});

test.each(['3d6+2', '4d6kh3', '4d6dl1', '2d20kl1', '4dF', 'd%', '3d6r<3', '2d6!', '2d8ro=1'])(
  '%s has the mean that another library rolls',
  (notation) => {
    const { ways, outOf } = distribution(parseDice(notation));
    const moment = (power) =>
      [...ways].reduce((sum, [total, count]) => sum + total ** power * probability({ ways: count, outOf }), 0);
    NumberGenerator.generator.engine = NumberGenerator.engines.MersenneTwister19937.seed(1);
    const theirs = new DiceRoll(notation);
    let sum = 0;
    for (let i = 0; i < 2000; i++) sum += (theirs.roll(), theirs.total);
    expect(Math.abs(sum / 2000 - moment(1))).toBeLessThan(6 * Math.sqrt((moment(2) - moment(1) ** 2) / 2000));
  },
);

test.each([
  ['10001d6', /10,000 dice/],
  ['d0', /at least one face/],
  ['d1!', /every face/],
  ['d6r<7', /every face/],
  ['2d6kh3', /3 dice of 2/],
  ['6/(d2-1)', /divide by zero/],
  ['d999999999999999999999', /too large/],
  ['2d6+', /ends too soon/],
  ['2d6 goblins', /"goblins" is not understood/],
])('%s is refused', (notation, message) => {
  expect(() => parseDice(notation)).toThrow(message);
});

test('odds that are too many to count are refused, not estimated', () => {
  expect(() => distribution(parseDice('10000d1000'))).toThrow(/too many outcomes/);
});

test('any text is dice within their bounds, or a clear error', async () => {
  const soup = fc.array(fc.constantFrom(...'0 1 6 20 , d F % k h l r o ! < > = + - x / ( )'.split(' ')));
  await fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        soup.map((parts) => parts.join('')),
      ),
      (text) => {
        let dice;
        try {
          dice = asDice(text);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        const total = dice?.roll(new Stream(text));
        expect(!dice || (total >= dice.low && total <= dice.high)).toBe(true);
      },
    ),
    { numRuns: 5000 },
  );
});

test('a stream depends on every part of its name, and on nothing else', () => {
  const first = (...parts) => new Stream(...parts).int(1, 1e9);
  expect(first('x', 'area')).toBe(first('x', 'area'));
  expect(new Set([first('x', 'area'), first('x', 'are', 'a'), first('y', 'area')]).size).toBe(3);
});
