import { expect, test } from 'vitest';
import { Stream } from '../dice/stream.ts';
import { readTables } from './read/table-file.ts';
import { Roller } from './roller.ts';
import { TableSet } from './set.ts';

const FILE = `## Ford
| 2d6 | Water | Toll | Guarded |
|---|---|---|---|
| 2-6 | Shallow | 2-12 | 100% |
| 7-11 | Deep, {d4} feet, by Roll on "Tree" | 5 | 0% |
| 12 | Held by {{lord}} | | |

## Tree
- ash
- elm
- oak

## Bank
- {mud|sand|reeds}

## Rare
| d1000 | Result |
|---|---|
| 1-997 | dust |
| 998 | ring |
| 999-1000 | coin |
`;
const TABLES = new TableSet(readTables(FILE, 'notes.md').tables);

function rolling(seed = 'test') {
  const records = [];
  return { records, roller: new Roller(TABLES, new Stream(seed), (record) => records.push(record)) };
}
const many = (count, make) => Array.from({ length: count }, make);

test('the same seed gives the same results, recorded or not', () => {
  const [plain, { roller }] = [new Roller(TABLES, new Stream('test')), rolling()];
  expect(many(30, () => plain.print('Tree'))).toEqual(many(30, () => roller.print('Tree')));
});

test('a printed result has the total of its outermost dice, modifier included', () => {
  expect(rolling().roller.print('Ford', { dice: '5', modifier: 3, column: 'Water' }).total).toBe(8);
});

test("typed dice come before the modifier, and a cell's rolls are recorded against the same field", () => {
  const { roller, records } = rolling();
  roller.hand = { typed: [6, 2] };
  expect(roller.roll('crossing', 'Ford', { modifier: 1 }).plain()).toMatch(/^Deep, [1-4] feet, by elm$/);
  expect(records).toMatchObject([
    { field: 'crossing', table: 'Ford', dice: '2d6', modifier: 1, total: 7, row: { min: 7 }, manner: 'typed' },
    { field: 'crossing', table: 'Ford', dice: 'd4', row: undefined, manner: 'rolled' },
    { field: 'crossing', table: 'Tree', total: 2, manner: 'typed' },
  ]);
});

test('a typed total that the dice cannot show is refused', () => {
  const { roller } = rolling();
  roller.hand = { typed: [1] };
  expect(() => roller.roll('', 'Ford')).toThrow('"Ford" is rolled on 2d6, which cannot show 1');
});

test('a forced row is recorded as forced, and its variables stay text', () => {
  const { roller, records } = rolling();
  const result = roller.take('crossing', 'Ford', 'forced', ({ index }) => index === 2, { lord: '{d6}' });
  expect([result.plain(), records]).toMatchObject(['Held by {d6}', [{ total: 12, manner: 'forced' }]]);
  expect(roller.take('crossing', 'Ford', 'chosen', () => false)).toBeUndefined();
});

test('a limited roll keeps the odds among its rows, however rare they are', () => {
  const { roller, records } = rolling();
  const finds = many(600, () => roller.roll('', 'Rare', { where: (row) => row.cell() !== 'dust' }).plain());
  expect(new Set(finds)).toEqual(new Set(['ring', 'coin']));
  expect(finds.filter((find) => find === 'coin').length / 600).toBeCloseTo(2 / 3, 1);
  expect(new Set(records.map(({ manner }) => manner))).toEqual(new Set(['limited']));
});

test('when no row passes, roll gives any and among gives none', () => {
  const { roller } = rolling();
  expect(roller.among('', 'Tree', { where: () => false })).toBeUndefined();
  expect(roller.roll('', 'Tree', { where: () => false }).plain()).toMatch(/ash|elm|oak/);
});

test('a deck deals every row, or every option of a list, before any comes up again', () => {
  const [{ roller }, deck, options] = [rolling(), new Set(), new Set()];
  for (let round = 0; round < 10; round++) {
    expect(new Set(many(3, () => roller.roll('', 'Tree', { deck }).plain()))).toEqual(new Set(['ash', 'elm', 'oak']));
    const banks = roller.varied(options, () => many(3, () => roller.roll('', 'Bank').plain()));
    expect(new Set(banks)).toEqual(new Set(['mud', 'reeds', 'sand']));
  }
});

test('rows are looked up by name or number, and their cells read as dice and chances', () => {
  const { roller, records } = rolling();
  const [shallow, deep] = [roller.look('toll', 'Ford', 'shallow'), roller.look('toll', 'Ford', 9)];
  expect([shallow.dice('Toll').high, deep.amount('Toll'), records]).toEqual([12, 5, []]);
  expect([shallow, deep].map((row) => roller.percent('guard', row, 'Guarded'))).toEqual([true, false]);
  expect(() => roller.look('', 'Ford', 'Dry')).toThrow('has no row for "Dry"');
  expect(() => roller.look('', 'Ford', 12).amount('Toll')).toThrow('notes.md:6: This row of "Ford" needs a number');
});
